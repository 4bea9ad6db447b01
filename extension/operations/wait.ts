import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import { parseStatedTarget } from '../../shared/targets.ts';
import { cut, quote } from '../../shared/text.ts';
import type { Args } from '../../shared/tools/index.ts';
import { mayRead, withhold } from '../consent/sites.ts';
import { showPage } from '../tab/changes.ts';
import { inEachDoc, topDoc } from '../tab/documents.ts';
import { ignorePageChange, isPageChange } from '../tab/navigations.ts';
import { settle } from '../tab/settle.ts';
import type { Tab } from '../tab/tab.ts';
import { bestMatches, parsed, resolve } from '../tab/targets.ts';
import type { Call } from '../worker/call.ts';
import { addressOf } from '../worker/report.ts';
import type { PageOperation } from './operation.ts';

const POLL_MS = 50;

async function showsText(call: Call, tab: Tab, text: string): Promise<boolean> {
  return (await inEachDoc(call, await topDoc(call, tab, 'read'), (doc) => doc.ask(call, 'showsText', text))).some(
    ({ value }) => value,
  );
}

async function showsTarget(call: Call, tab: Tab, target: string | number): Promise<boolean> {
  const meaning = parsed(target);
  if (!('ref' in meaning)) return (await bestMatches(call, tab, meaning)).visible;
  const { doc, id } = await resolve(call, tab, target, 'read');
  return doc.ask(call, 'shows', id);
}

async function isGone(call: Call, tab: Tab, gone: string): Promise<boolean> {
  const target = parseStatedTarget(gone);
  // A bare number is a ref only if it is one of the session's.
  if (!target || ('ref' in target && target.ref > call.session.refs.last)) return !(await showsText(call, tab, gone));
  return showsTarget(call, tab, gone).then(
    (shows) => !shows,
    (error) => {
      if (error instanceof Failure && error.code === 'stale_ref' && !isPageChange(error)) return true;
      throw error;
    },
  );
}

/** Part of an address, in which `*` stands for anything. */
function matchesUrl(pattern: string, url: string): boolean {
  let from = 0;
  return pattern.split('*').every((part) => {
    const at = url.indexOf(part, from);
    from = at + part.length;
    return at >= 0;
  });
}

async function holds(call: Call, tab: Tab, { text, gone, target, url = '' }: Args<'wait'>): Promise<boolean> {
  if (text !== undefined) return showsText(call, tab, text);
  if (gone !== undefined) return isGone(call, tab, gone);
  if (target !== undefined) return showsTarget(call, tab, target);
  return matchesUrl(url, (await addressOf(tab)).url);
}

async function waitUntil(call: Call, tab: Tab, args: Args<'wait'>): Promise<void> {
  const { tab: _, timeout, ...condition } = args;
  const what = Object.entries(condition)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} ${quote(cut(String(value), 100))}`))
    .join();
  const overdue = new Failure('timeout', 'waitedInVain', { what });
  if (args.url === undefined) await topDoc(call, tab, 'read');
  for (;;) {
    const started = performance.now();
    const met = await call.awaiting(note('forTarget', { target: what }), overdue, async () => {
      const met = await holds(call, tab, args).catch(ignorePageChange);
      // On a large page, looking must not take up all of its time.
      if (!met) await call.sleep(Math.max(POLL_MS, Math.min(1000, 2 * (performance.now() - started))));
      return met;
    });
    if (met) return void (call.quiet || call.notes.push(note('waitMet', { what })));
  }
}

export const wait: PageOperation<'wait'> = {
  manner: 'reads',
  async inPage(call, tab, args) {
    const { seconds } = args;
    if (seconds === undefined) await waitUntil(call, tab, args);
    else
      await call.awaiting(
        note('forSeconds', { seconds }),
        new Failure('timeout', 'waitedInVain', { what: `seconds ${seconds}` }),
        () => call.sleep(seconds * 1000),
      );
    if (call.quiet) return undefined;
    try {
      if (!tab.navigations.leaving.aborted && !(await tab.frames.top(call)).settled) await settle(call, tab);
      if (tab.navigations.leaving.aborted) return void call.notes.push(note('busyLoading'));
      const top = await tab.frames.top(call);
      if (mayRead(call.session, top.site)) await showPage(call, top, 'changes');
      else withhold(call, top.site ?? '');
    } catch (error) {
      // The wait is over, and must not be made again for the sake of its report.
      if (!isPageChange(error)) throw error;
      call.notes.push(note('busyLoading'));
    }
    return undefined;
  },
};
