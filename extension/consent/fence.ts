// Rules that only the network can keep: `--allowed-domains`, refused sites, and forms that a script submits.
import type Protocol from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import { siteOf } from '../../shared/sites.ts';
import type { Tab } from '../tab/tab.ts';
import { type Call, runningCalls } from '../worker/call.ts';
import { isDaily } from '../worker/link.ts';
import { type Session, sessions } from '../worker/session.ts';
import { stored } from '../worker/stored.ts';
import { ignore, Queue } from '../worker/waiting.ts';
import { requireApproval } from './requests.ts';
import { accessTo } from './sites.ts';
import { asksOn, confirming } from './steps.ts';

const APPROVAL_MS = 10_000;

export const interceptsDocuments = (session: Session) =>
  Boolean(session.settings.allowedDomains) ||
  confirming(session) === 'submits' ||
  (isDaily() && (stored.rules.never.length > 0 || session.refused.size > 0));

/** Holds a post that no approved press or key accounts for, until the person has answered. */
async function permitPost(call: Call, tab: Tab, { url, postData = '' }: Protocol.Network.Request): Promise<boolean> {
  const { pathname } = new URL(url);
  const fields = postData.includes('\n') ? [] : [...new URLSearchParams(postData)].slice(0, 40);
  const values = fields.map(([name, value]) =>
    /pass|token|code|card|cvc|cvv|secret/i.test(name)
      ? { name, value: '', secret: true }
      : { name, value: value.slice(0, 500) },
  );
  const question = call.session.secrets.maskedIn({
    kind: 'step' as const,
    site: siteOf(url) ?? '',
    control: `form POST ${pathname}`,
    risk: 'submit' as const,
    values,
  });
  try {
    await requireApproval(call, {
      key: JSON.stringify(['post', url, postData.replace(/^--.*$/gm, '')]),
      question,
      tab,
    });
    return true;
  } catch (error) {
    call.applied = 'partly';
    if (error instanceof Failure) call.abort(error);
    return false;
  }
}

export async function onDocumentRequest(
  tab: Tab,
  { requestId, request, frameId }: Protocol.Fetch.RequestPausedEvent,
  sessionId?: string,
): Promise<void> {
  const { session } = tab;
  const call = [...runningCalls].find((one) => one.tab === tab && one.applied !== 'no' && !one.detached);
  const personsOwn =
    isDaily() &&
    !call &&
    (tab.handover !== undefined ||
      tab.personAt > tab.inputAt ||
      (tab.shared && Date.now() - tab.inputAt > APPROVAL_MS));
  const top = frameId === tab.navigations.mainFrame;
  const access = accessTo(session, siteOf(request.url));
  // A page may need a frame from a refused site, which stays closed to the agent.
  const refused = /^(never|denied)$/.test(access) && (top || (call !== undefined && request.method === 'POST'));
  let allowed = personsOwn || (access !== 'outside' && !refused);
  if (!allowed && top) tab.fencedOff = request.url;
  const unapproved =
    request.method === 'POST' && confirming(session) === 'submits' && Date.now() - tab.approvedAt > APPROVAL_MS;
  if (allowed && call && unapproved && asksOn(session, siteOf(request.url))) {
    call.held = permitPost(call, tab, request);
    allowed = await call.held;
  }
  // An aborted navigation leaves the page as it was.
  const reply = allowed
    ? tab.send('Fetch.continueRequest', { requestId }, sessionId)
    : tab.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }, sessionId);
  await reply.catch(ignore);
}

function urlPattern(site: string): string {
  const host = site.replace(/^\*\./, '').replace(/[.[\]]/g, '\\$&');
  return `^https?://${site.startsWith('*.') ? '([^/@]*\\.)?' : ''}${host}\\.?(:\\d+)?/`;
}

const updates = new Queue();
let fenced = false;

/**
 * A popup's first request goes out before the debugger can be there, so a rule blocks it for tabs that do not exist
 * yet. In a daily browser that rule could catch the person's new tabs, so it stands only while the agent acts.
 */
export function fencePopups(): Promise<void> {
  const acting = (session: Session) => [...runningCalls].some((call) => call.session === session && call.fencing);
  const lists = () =>
    [...sessions.values()].flatMap((session) =>
      session.settings.allowedDomains && (!isDaily() || acting(session)) ? [session.settings.allowedDomains] : [],
    );
  if (!fenced && !lists().length) return Promise.resolve();
  return updates.run(async () => {
    const sites = [...new Set(lists().flat())];
    const excludedTabIds = isDaily()
      ? (await chrome.tabs.query({})).flatMap(({ id }) => id ?? [])
      : [...sessions.values()].flatMap(({ tabs }) =>
          tabs.filter((tab) => tab.attachment.attached).map((tab) => tab.tabId),
        );
    const initiatorDomains = isDaily() ? sites.map((site) => site.replace(/^\*\.|:\d+$/g, '')) : undefined;
    const scope = {
      resourceTypes: ['main_frame', 'sub_frame'],
      excludedTabIds: excludedTabIds.length ? excludedTabIds : undefined,
      initiatorDomains,
    };
    const rules = [
      { priority: 1, action: { type: 'block' }, condition: { ...scope, regexFilter: '^https?:' } },
      ...sites.map((site) => ({
        priority: 2,
        action: { type: 'allow' },
        condition: { ...scope, regexFilter: urlPattern(site) },
      })),
    ];
    fenced = lists().length > 0;
    const removeRuleIds = (await chrome.declarativeNetRequest.getSessionRules()).map(({ id }) => id);
    const addRules = fenced
      ? (rules.map((rule, at) => ({ ...rule, id: at + 1 })) as chrome.declarativeNetRequest.Rule[])
      : [];
    await chrome.declarativeNetRequest.updateSessionRules({ removeRuleIds, addRules });
  });
}
