// Tells an administrator's policy from Chrome's other reasons to keep the debugger out.
import { messageOf, withTimeout } from '../../shared/async.ts';
import { metWarningPage } from './cdp.ts';

const SCRIPT_MS = 500;

/** The policies that Chrome's own words give away. */
const NAMED: [words: RegExp, policy: string][] = [
  [/Host access is restricted|ExtensionsSettings policy/, 'ExtensionSettings'],
  [/Screenshot capture is restricted/, 'DisableScreenshots, DLP'],
];

const namedIn = (words: string) => NAMED.flatMap(([pattern, policy]) => (pattern.test(words) ? { policy } : []))[0];

/** Chrome will not send a tab that is being debugged to a host that a policy closes to extensions. */
export const policyAgainstAddress = (error: unknown) =>
  messageOf(error).includes('Not allowed') ? 'ExtensionSettings' : undefined;

interface RefusedTab {
  tabId: number;
  url: string;
  /** Attaches again, and gives Chrome's complaint if it has one. */
  retry(): Promise<string | undefined>;
}

/** `gone` means that the debugger is attached after all. */
export async function policyBehind(
  problem: string,
  { tabId, url, retry }: RefusedTab,
): Promise<{ policy: string } | 'gone' | undefined> {
  // With developer tools turned off, or a host blocked, Chrome uses the same words as for a warning page.
  if (!metWarningPage(problem)) return namedIn(problem);
  if (url !== 'about:blank') {
    if (!/^https?:/.test(url)) return undefined;
    // A warning page takes no script.
    const trial = chrome.scripting.executeScript({ target: { tabId }, func: () => {}, injectImmediately: true });
    const refusal = await withTimeout(
      SCRIPT_MS,
      trial.then(() => '', messageOf),
    );
    if (refusal !== '') return namedIn(refusal ?? '');
  }
  // The tab may have left a warning page only just now.
  const again = await retry();
  if (!again) return 'gone';
  return metWarningPage(again) ? { policy: 'DeveloperToolsAvailability' } : undefined;
}
