import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import { parseSitePattern, siteOf } from '../../shared/sites.ts';
import { cut, quote } from '../../shared/text.ts';
import { loginsFor } from '../consent/logins.ts';
import { addressFrom, isOpenable, refusalOf, requestSites, requireSite } from '../consent/sites.ts';
import { permitRepost } from '../consent/steps.ts';
import { showPage } from '../tab/changes.ts';
import { topDoc } from '../tab/documents.ts';
import { isPageChange } from '../tab/navigations.ts';
import { firstTab } from '../tab/ownership.ts';
import { endAction, settle } from '../tab/settle.ts';
import { leaveIfStuck } from '../tab/stuck.ts';
import type { Tab } from '../tab/tab.ts';
import type { Call } from '../worker/call.ts';
import { inTurn } from '../worker/turn.ts';
import { ignore, unless } from '../worker/waiting.ts';
import type { PageOperation, SessionOperation } from './operation.ts';

/** Waits for the page that a navigation has brought, and shows it once the person allows where it landed. */
async function arrive(call: Call, tab: Tab): Promise<undefined> {
  for (let attempt = 0; attempt < 5; attempt++) {
    call.waiting = await settle(call, tab);
    call.settled = !call.waiting;
    endAction(tab);
    const fenced = tab.fencedOff && refusalOf(call.session, siteOf(tab.fencedOff) ?? '');
    if (fenced) throw fenced;
    if (call.detached || call.waiting?.key === 'busyScript' || (call.waiting && tab.navigations.leaving.aborted))
      return;
    try {
      const top = await topDoc(call, tab, 'read');
      const reading = Promise.all([top.ask(call, 'viewport'), call.quiet || showPage(call, top, 'page')]);
      call.additions.status = (await unless(reading, tab.navigations.leaving))[0].status;
      return;
    } catch (error) {
      if (!isPageChange(error)) throw error;
    }
  }
  Object.assign(call, { settled: false, waiting: note('busyLoading') });
}

/** Sends a command that starts a navigation. If no answer has come by the deadline, the page is left where it was. */
async function depart<T>(call: Call, tab: Tab, url: string, start: () => Promise<T>): Promise<T> {
  const site = siteOf(url) ?? url;
  call.subject = site;
  const stop = () => {
    if (call.detached || tab.navigations.heading() === undefined) return;
    tab.send('Page.stopLoading').catch(ignore);
    tab.navigations.over();
    call.applied = 'no';
  };
  call.signal.addEventListener('abort', stop);
  try {
    tab.navigations.expect(url);
    return await call.awaiting(
      note('busyNavigation', { url: site }),
      new Failure('timeout', 'noAnswer', { site }),
      () => call.apply('yes', start),
    );
  } finally {
    call.signal.removeEventListener('abort', stop);
  }
}

async function goTo(call: Call, tab: Tab, url: string): Promise<undefined> {
  const { errorText, isDownload, loaderId } = await depart(call, tab, url, () =>
    tab.command(call, 'Page.navigate', { url }),
  );
  if (!loaderId) tab.navigations.over();
  if (isDownload) {
    call.waiting = await settle(call, tab);
    call.settled = !call.waiting;
    return void call.notes.push(note('wasDownload'));
  }
  // The second is an error status with an empty body, for which Chrome shows a page of its own.
  if (!errorText || errorText === 'net::ERR_HTTP_RESPONSE_CODE_FAILURE') return arrive(call, tab);
  call.applied = 'no';
  if (errorText === 'net::ERR_ABORTED') tab.navigations.over();
  else await settle(call, tab);
  const fenced = tab.fencedOff && refusalOf(call.session, siteOf(tab.fencedOff) ?? '');
  throw fenced || new Failure('navigation_failed', 'navigationFailed', { url: cut(url, 200), reason: errorText });
}

/** Goes to an address in a tab, or in a new one. Nothing is opened or requested before its site is allowed. */
export async function visit(call: Call, tab: Tab | undefined, written: string, newTab = firstTab): Promise<void> {
  const url = addressFrom(call.session, written);
  call.subject = siteOf(url) ?? url;
  if (!tab?.dialogs.open) await requireSite(call, siteOf(url), 'read');
  const where = tab ?? (await newTab(call.session));
  await inTurn(call, where, 'leaves', async () => {
    await requireSite(call, siteOf(url), 'read');
    await leaveIfStuck(call, where);
    return goTo(call, where, url);
  });
}

export const navigate: SessionOperation<'navigate'> = { inSession: (call, { url }) => visit(call, call.tab, url) };

function patternOf(written: string): string {
  const pattern = parseSitePattern(written);
  // A wildcard over a whole top-level domain is more than anyone means to ask for.
  if (!pattern || /^\*\.[^.]+$/.test(pattern.replace(/\.(test|localhost)$/, '.x.$1')))
    throw new Failure('invalid_argument', 'badSite', { site: quote(cut(written, 100)) });
  return pattern;
}

export const open: SessionOperation<'open'> = {
  async inSession(call, { url, sites = [] }) {
    const { session } = call;
    const first = url === undefined ? undefined : siteOf(addressFrom(session, url));
    const asked = sites.map(patternOf);
    if (asked.length) await requestSites(call, first ? [first, ...asked] : asked, asked);
    if (url !== undefined) await visit(call, call.tab, url);
    else {
      const tab = call.tab ?? (await firstTab(session));
      if (!call.tab) call.applied = 'yes';
      await inTurn(
        call,
        tab,
        'reads',
        async () => void (await showPage(call, await topDoc(call, tab, 'read'), 'page')),
      );
    }
    const logins = await loginsFor(session);
    call.additions.logins = logins;
    for (const { site, account, cookies } of logins.slice(0, 20))
      call.notes.push(
        note(cookies ? 'loginPresent' : 'loginLapsed', { site: account ? `${site} (${account})` : site }),
      );
  },
};

export const history: PageOperation<'history'> = {
  manner: 'leaves',
  async inPage(call, tab, { direction }) {
    const { currentIndex, entries } = await tab.command(call, 'Page.getNavigationHistory');
    const entry = entries[currentIndex + { back: -1, forward: 1, reload: 0 }[direction]];
    if (!entry) return void call.notes.push(note(direction === 'back' ? 'historyStart' : 'historyEnd'));
    if (!isOpenable(call.session, entry.url)) throw new Failure('restricted_page', 'restrictedTab');
    await requireSite(call, siteOf(entry.url), 'read');
    if (direction === 'reload' && tab.navigations.posted) await permitRepost(call, tab, entry.url);
    const left = await leaveIfStuck(call, tab);
    // The blank page has taken the place of all that lay ahead.
    if (left && direction === 'forward') return goTo(call, tab, entry.url);
    await depart(call, tab, entry.url, async () => {
      await (direction === 'reload' && !left
        ? tab.command(call, 'Page.reload')
        : tab.command(call, 'Page.navigateToHistoryEntry', { entryId: entry.id }));
      while (tab.navigations.heading() !== undefined) await call.sleep(5);
    });
    await arrive(call, tab);
    if (!tab.frames.unreachable || call.additions.status) return undefined;
    throw new Failure('navigation_failed', 'navigationFailed', { url: cut(entry.url, 200), reason: 'net::ERR_FAILED' });
  },
};
