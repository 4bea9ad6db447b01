// How tabs come into a session and leave it.
import browser from 'webextension-polyfill';
import { Failure } from '../../shared/failure.ts';
import { siteOf } from '../../shared/sites.ts';
import { hideBanner } from '../consent/banner.ts';
import { fencePopups } from '../consent/fence.ts';
import { withdrawRequests } from '../consent/requests.ts';
import { accessTo, visibleAddress } from '../consent/sites.ts';
import { abortCalls } from '../worker/call.ts';
import { changed } from '../worker/changes.ts';
import { isDaily } from '../worker/link.ts';
import { allTabs, type Session, sessions, tabWithId } from '../worker/session.ts';
import { ignore, Queue, sleep, within } from '../worker/waiting.ts';
import { expectDownload } from './downloads.ts';
import { giveFocusBack, isAgentsDoing } from './focus.ts';
import { Tab } from './tab.ts';

const TABS_A_SESSION = 50;
const CLOSE_MS = 2000;
/** For a new tab to show whether it is a page or a download. */
const ARRIVAL_MS = 1000;

/** Makes a tab the session's, behind its current one. */
export async function adopt(session: Session, tabId: number, shared = false): Promise<Tab> {
  const target = (await chrome.debugger.getTargets()).find((one) => one.tabId === tabId);
  if (!target || tabWithId(tabId) || sessions.get(session.name) !== session) throw new Failure('no_tab', 'tabClosed');
  const tab = Object.assign(new Tab(session, tabId, target.id), {
    shared,
    known: { url: target.url, title: target.title },
  });
  session.tabs.unshift(tab);
  session.log('tab', shared ? `shared by the person: ${siteOf(target.url)}` : 'opened', { tab: tab.id });
  changed();
  await fencePopups();
  return tab;
}

/** A blank tab, so that the debugger is there before any page can open a dialog. */
async function blankTab(): Promise<number | undefined> {
  if (!isDaily()) {
    const spare = (await browser.tabs.query({})).find(
      ({ id, url, pendingUrl }) => (url || pendingUrl) === 'about:blank' && !tabWithId(id),
    );
    if (spare && !allTabs().length) return spare.id;
  }
  const windows = await browser.windows.getAll({ windowTypes: ['normal'] });
  const window =
    windows.find(({ focused, incognito }) => focused && !incognito) ?? windows.find(({ incognito }) => !incognito);
  if (window) return (await browser.tabs.create({ url: 'about:blank', active: !isDaily(), windowId: window.id })).id;
  return (await browser.windows.create({ url: 'about:blank', focused: false })).tabs?.[0]?.id;
}

async function addTab(session: Session): Promise<Tab> {
  if (session.tabs.length >= TABS_A_SESSION)
    throw new Failure('limit_reached', 'tooManyTabs', { limit: TABS_A_SESSION });
  const tab = await adopt(session, (await blankTab()) ?? -1);
  if (isDaily()) browser.tabs.update(tab.tabId, { autoDiscardable: false }).catch(ignore);
  session.switchTo(tab);
  return tab;
}

/** One at a time, so that two calls never take the same blank tab. */
const opening = new Queue();

export const openTab = (session: Session) => opening.run(() => addTab(session));

/** For a call that found no tab. Another may have opened one since. */
export const firstTab = (session: Session) => opening.run(async () => session.current ?? addTab(session));

/** A page has opened another tab. It joins the session, unless it was the person who opened it. */
export async function onPopup(source: Tab, tabId: number, url: string): Promise<void> {
  const { session } = source;
  const personsOwn =
    isDaily() &&
    !isAgentsDoing(source) &&
    (source.shared || source.handover !== undefined || source.personAt > source.inputAt);
  if (personsOwn) return;
  giveFocusBack(source, tabId);
  source.coming = Math.max(source.coming, 1);
  try {
    const barred = /^(outside|never)$/.test(accessTo(session, siteOf(url)));
    if (barred) source.fencedOff = url;
    if (barred || session.tabs.length >= TABS_A_SESSION) return await browser.tabs.remove(tabId);
    expectDownload(source, url);
    const tab = await adopt(session, tabId);
    // Others may have been on their way in at the same time.
    if (session.tabs.slice(session.tabs.indexOf(tab)).length > TABS_A_SESSION) {
      release(tab);
      return await browser.tabs.remove(tabId);
    }
    tab.inputAt = source.inputAt;
    session.front = tab;
    source.tell({ type: 'tab_opened', tab: tab.id, url: visibleAddress(session, url || 'about:blank') });
    await tab.attachment.attach();
    const undecided = async () => Boolean((await browser.tabs.get(tabId)).pendingUrl);
    for (let waited = 0; waited < ARRIVAL_MS && (await undecided()); waited += 20) await sleep(20);
  } catch {
    // It has closed already, as a tab that was opened for a download does. Word of that is on its way.
    await sleep(100);
  } finally {
    source.coming--;
  }
}

/** Takes a tab out of its session, and leaves it open. */
export function release(tab: Tab, reason: Failure = new Failure('no_tab', 'tabClosed')): void {
  const { session } = tab;
  session.tabs = session.tabs.filter((other) => other !== tab);
  if (session.front === tab) session.front = undefined;
  abortCalls(reason, (call) => call.tab === tab && !/^(close|tabs)$/.test(call.message.tool));
  withdrawRequests((request) => request.tab === tab);
  tab.attachment.letGo();
  tab.frames.dropAll();
  if (!tab.closed) hideBanner(tab.tabId);
  if (!tab.closed && !tab.shared) browser.tabs.update(tab.tabId, { autoDiscardable: true }).catch(ignore);
  changed();
}

export function onClosed(tab: Tab): void {
  const { session } = tab;
  tab.closed = true;
  session.events = [...session.events, ...tab.events.splice(0), { type: 'tab_closed' as const, tab: tab.id }].slice(
    -100,
  );
  session.log('tab', 'closed', { tab: tab.id });
  release(tab);
}

/** Asks Chrome to close a tab. Ends when it has closed or has asked to stay, for then the promise would stay pending. */
export async function askToClose(tab: Tab): Promise<void> {
  // A browser ends with its last tab.
  if ((await browser.tabs.query({})).length === 1)
    await browser.tabs.create({ url: isDaily() ? undefined : 'about:blank' });
  await within(CLOSE_MS, tab.attachment.attach().catch(ignore));
  tab.inputAt = Date.now();
  browser.tabs.remove(tab.tabId).catch(ignore);
  for (let waited = 0; !tab.closed && tab.dialogs.open?.type !== 'beforeunload' && waited < CLOSE_MS; waited += 10)
    await sleep(10);
}

/** Closes a tab unless it asks to stay. Says whether it closed. */
export async function closeQuietly(tab: Tab): Promise<boolean> {
  await askToClose(tab);
  const { open } = tab.dialogs;
  if (open && !tab.closed) await tab.dialogs.answer(open, 'agent', false);
  return tab.closed;
}
