// Tabs that the person gives to an agent.
import browser from 'webextension-polyfill';
import { Failure } from '../../shared/failure.ts';
import { siteOf } from '../../shared/sites.ts';
import { adopt, release } from '../tab/ownership.ts';
import { changed } from '../worker/changes.ts';
import { saveSessions } from '../worker/lifetime.ts';
import { type Session, sessions, tabWithId } from '../worker/session.ts';
import { ignore } from '../worker/waiting.ts';
import { answerRequest, openRequests } from './requests.ts';
import { accessTo } from './sites.ts';

/** Tabs shared while it was not plain with whom, and the site that each showed then. */
export const offered = new Map<number, string>();

/** Grants that came with a shared tab, and go with the last such tab of their site. `before` then stands again. */
const grantsOfTabs = new Map<number, { site: string; before?: ReturnType<Session['grants']['get']> }>();

const lentFor = (session: Session, site: string) =>
  session.tabs.map(({ tabId }) => grantsOfTabs.get(tabId)).find((lent) => lent?.site === site);

async function give(session: Session, tabId: number, site: string): Promise<void> {
  offered.delete(tabId);
  const tab = await adopt(session, tabId, true).catch(ignore);
  if (!tab) return;
  const lent = accessTo(session, site) === 'act' ? lentFor(session, site) : { site, before: session.grants.get(site) };
  if (lent) {
    session.grants.set(site, 'act');
    grantsOfTabs.set(tabId, lent);
  }
  const request = openRequests().find((one) => one.session === session && one.question.kind === 'tab');
  if (request) {
    session.switchTo(tab);
    answerRequest(request.id, 'approve');
  } else session.events.push({ type: 'tab_opened', tab: tab.id, url: tab.known.url });
  saveSessions();
}

export async function share(tabId: number, sessionName?: string): Promise<void> {
  const site = siteOf((await browser.tabs.get(tabId).catch(ignore))?.url ?? '');
  if (!site || tabWithId(tabId)) return;
  const asking = openRequests().find(({ question }) => question.kind === 'tab')?.session;
  const session =
    sessions.get(sessionName ?? '') ?? asking ?? (sessions.size === 1 ? [...sessions.values()][0] : undefined);
  if (session) await give(session, tabId, site);
  else offered.set(tabId, site);
  changed();
}

/** Gives a session the tabs that wait for an agent. Says whether there were any. */
export async function claimOffered(session: Session): Promise<boolean> {
  const waiting = [...offered];
  for (const [tabId, site] of waiting) await give(session, tabId, site);
  return waiting.length > 0;
}

export function unshare(tabId: number): void {
  offered.delete(tabId);
  const tab = tabWithId(tabId);
  const lent = grantsOfTabs.get(tabId);
  grantsOfTabs.delete(tabId);
  if (tab?.shared) {
    if (lent && !lentFor(tab.session, lent.site)) {
      if (lent.before) tab.session.grants.set(lent.site, lent.before);
      else tab.session.grants.delete(lent.site);
    }
    tab.session.log('tab', 'no longer shared', { tab: tab.id, by: 'person' });
    tab.session.withdrawn.add(tab.id);
    release(tab, new Failure('tab_not_yours', 'tabUnshared'));
    saveSessions();
  }
  changed();
}

/** The web page that the person is looking at or, if they are in one of our own pages, last was. */
export async function tabInView(): Promise<browser.Tabs.Tab | undefined> {
  const [active] = await browser.tabs.query({ active: true, lastFocusedWindow: true, windowType: 'normal' });
  const ours = ({ url }: browser.Tabs.Tab) => url?.startsWith(location.origin);
  if (active && !ours(active)) return active;
  const others = (await browser.tabs.query({})).filter((tab) => siteOf(tab.url ?? '') && !tabWithId(tab.id));
  return others.sort((a, b) => Number(b.active) - Number(a.active) || (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0))[0];
}
