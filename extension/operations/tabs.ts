import browser from 'webextension-polyfill';
import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import { cut, oneLine, quote, shortTab } from '../../shared/text.ts';
import { requireNotHandedOver } from '../consent/controls.ts';
import { requireApproval, withdrawRequests } from '../consent/requests.ts';
import { claimOffered, unshare } from '../consent/sharing.ts';
import { mayRead } from '../consent/sites.ts';
import { showPage } from '../tab/changes.ts';
import { askToClose, openTab } from '../tab/ownership.ts';
import type { Tab } from '../tab/tab.ts';
import type { Call } from '../worker/call.ts';
import { endSession } from '../worker/lifetime.ts';
import { isDaily } from '../worker/link.ts';
import { addressOf } from '../worker/report.ts';
import { inTurn } from '../worker/turn.ts';
import { ignore } from '../worker/waiting.ts';
import { visit } from './navigation.ts';
import type { SessionOperation } from './operation.ts';

/** Shows a tab's page if that can be done at once, and without asking anyone. */
async function glance(call: Call, tab: Tab): Promise<void> {
  call.tab = tab;
  if (call.quiet || tab.dialogs.open || tab.handover !== undefined) return;
  await inTurn(call, tab, 'reads', async () => {
    const top = await tab.frames.top(call);
    if (mayRead(call.session, top.site)) await showPage(call, top, 'page');
    return undefined;
  }).catch((error) => {
    if (!(error instanceof Failure) || /^(stopped|paused|cancelled)$/.test(error.code)) throw error;
    call.notes.push(note('pageUnread', { code: error.code }));
  });
}

async function closeTab(call: Call, tab: Tab): Promise<void> {
  requireNotHandedOver(tab);
  if (tab.shared) {
    unshare(tab.tabId);
    call.notes.push(note('sharedLeftOpen'));
    call.applied = 'partly';
    return;
  }
  await call.race(askToClose(tab));
  call.applied = tab.closed ? 'yes' : tab.dialogs.open ? 'partly' : 'unknown';
}

async function requestTab(call: Call): Promise<void> {
  const { session } = call;
  if (!isDaily()) throw new Failure('invalid_argument', 'noPersonsTabs');
  if (await claimOffered(session)) withdrawRequests((request) => request.session === session && request.key === 'tab');
  else await requireApproval(call, { key: 'tab', question: { kind: 'tab' } });
  const tab = session.listed.findLast(({ shared }) => shared);
  if (!tab) throw new Failure('no_tab', 'tabClosed');
  session.switchTo(tab);
  call.applied = 'yes';
  await glance(call, tab);
}

export const tabs: SessionOperation<'tabs'> = {
  async inSession(call, { action, url }) {
    const { session, tab } = call;
    if (action === 'list') await claimOffered(session);
    else if (action === 'request') await requestTab(call);
    else if (action === 'open' && url !== undefined) await visit(call, undefined, url, openTab);
    else if (action === 'open') {
      call.tab = await openTab(session);
      call.applied = 'yes';
    } else if (!tab) throw new Failure('no_tab', 'noTab');
    else if (action === 'close') await closeTab(call, tab);
    else {
      session.switchTo(tab);
      if (!isDaily()) await browser.tabs.update(tab.tabId, { active: true }).catch(ignore);
      call.applied = 'yes';
      await glance(call, tab);
    }
    const current = call.message.pixels ? session.inFront : session.current;
    const all = await Promise.all(
      session.listed.map(async (one) => ({
        tab: one.id,
        ...(await addressOf(one, call)),
        current: one === current,
        shared: one.shared,
      })),
    );
    call.additions.tabs = all;
    const lines = all.map(({ tab, url, title, current, shared }) => ({
      text: [
        'tab',
        shortTab(tab),
        quote(cut(title, 80)),
        cut(oneLine(url), 200),
        current && 'current',
        shared && 'shared',
      ]
        .filter(Boolean)
        .join(' '),
    }));
    const page = call.content?.listing;
    call.content = { listing: { ...page, lines: [...lines, ...(page?.lines ?? [])] } };
    if (!all.length) call.notes.push(note('noTabs'));
  },
};

export const close: SessionOperation<'close'> = {
  async inSession(call, { keep_tabs = false }) {
    const stayed = await endSession(call.session, keep_tabs, call);
    call.endedSession = true;
    call.applied = stayed.length ? 'partly' : 'yes';
    call.notes.push(note('sessionEnded'));
    if (keep_tabs && !isDaily()) call.notes.push(note('isolatedTabsGone'));
    for (const tab of stayed)
      call.notes.push(note('tabStayed', { tab: shortTab(tab.id), url: (await addressOf(tab)).url }));
  },
};
