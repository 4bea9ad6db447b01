// The person's side of the worker: what the popup, options page and live view show, and what they may do.
import browser from 'webextension-polyfill';
import { type PanelCommand, type PanelState, panelCommandSchema } from '../../shared/panel.ts';
import { parseSitePattern, siteOf } from '../../shared/sites.ts';
import { oneLine } from '../../shared/text.ts';
import { resumeAll, setPaused, stopAll } from '../consent/controls.ts';
import { forgetLogin } from '../consent/logins.ts';
import { answerRequest, openRequests } from '../consent/requests.ts';
import { offered, share, tabInView, unshare } from '../consent/sharing.ts';
import { raise } from '../tab/focus.ts';
import { changed, viewers } from './changes.ts';
import { saveSessions } from './lifetime.ts';
import { connect, greet, link } from './link.ts';
import { allTabs, type Session, sessions, tabWithId } from './session.ts';
import { damaged, store, stored } from './stored.ts';
import { ignore } from './waiting.ts';

const brief = (tabId: number, { title = '', url = '' }: { title?: string; url?: string }) => ({
  tabId,
  title,
  site: siteOf(url) ?? '',
});

function sessionView(session: Session): PanelState['sessions'][number] {
  const { name, agent, paused, steps, pointer } = session;
  const tabs = session.listed.map((tab) => ({
    ...brief(tab.tabId, tab.known),
    tab: tab.id,
    url: session.secrets.masked(tab.known.url),
    current: tab === (session.tabs.find((one) => one.handover !== undefined) ?? session.current),
    shared: tab.shared,
  }));
  const grants = [...session.grants].flatMap(([site, level]) => (level === 'denied' ? [] : [{ site, level }]));
  return { name, agent, paused, steps, pointer, tabs, grants };
}

async function panelState(): Promise<PanelState> {
  const inView = await tabInView();
  const waiting = await Promise.all(
    [...offered.keys()].map((tabId) =>
      browser.tabs.get(tabId).then(
        (tab) => [brief(tabId, tab)],
        () => [],
      ),
    ),
  );
  const shareable = inView?.id && siteOf(inView.url ?? '') && !tabWithId(inView.id) && !offered.has(inView.id);
  return {
    link: link.state,
    profileName: stored.profile.name,
    stopped: stored.stopped,
    damaged,
    requests: openRequests().map(({ id, session, question }) => ({
      id,
      session: session.name,
      agent: session.agent,
      question,
    })),
    dialogs: allTabs().flatMap((tab) => tab.dialogs.card ?? []),
    sessions: [...sessions.values()].map(sessionView),
    shared: [
      ...allTabs().flatMap((tab) => (tab.shared ? { ...brief(tab.tabId, tab.known), session: tab.session.name } : [])),
      ...waiting.flat(),
    ],
    shareable: shareable ? brief(inView.id ?? 0, inView) : undefined,
    rules: stored.rules,
    logins: stored.logins,
  };
}

const patterns = (written: string[]) => [...new Set(written.flatMap((one) => parseSitePattern(one) ?? []))];

export async function obey(command: PanelCommand): Promise<unknown> {
  const session = 'session' in command ? sessions.get(command.session ?? '') : undefined;
  switch (command.do) {
    case 'answer':
      return answerRequest(command.id, command.answer);
    case 'answer_dialog': {
      const dialogs = allTabs().find((tab) => tab.dialogs.open?.id === command.id)?.dialogs;
      return dialogs?.open && dialogs.answer(dialogs.open, 'person', command.accept, command.text);
    }
    case 'stop':
      return stopAll();
    case 'pause':
      return session && setPaused(session, true);
    case 'resume':
      return command.session === undefined ? resumeAll() : session && setPaused(session, false);
    case 'share':
      return share(command.tabId, command.session);
    case 'unshare':
      return unshare(command.tabId);
    case 'show_tab':
      return raise(command.tabId);
    case 'revoke':
      session?.grants.delete(command.site);
      saveSessions();
      return changed();
    case 'set_rules':
      return store('rules', {
        ...command.rules,
        always: patterns(command.rules.always),
        never: patterns(command.rules.never),
      });
    case 'rename_profile':
      return store('profile', { ...stored.profile, name: oneLine(command.name) || stored.profile.name }).then(greet);
    case 'forget_login':
      return forgetLogin(command.site);
    case 'reconnect':
      return connect();
  }
}

/** Gives `show` the state now and after each change, until the function that this gives is called. */
export function follow(show: (state: PanelState) => void): () => void {
  const refresh = () => void panelState().then((state) => viewers.has(refresh) && show(state), ignore);
  viewers.add(refresh);
  refresh();
  return () => viewers.delete(refresh);
}

export function servePanel(port: chrome.runtime.Port, ready: Promise<unknown>): void {
  // A content script has our id too, but a web page's origin.
  if (port.sender?.origin !== location.origin) return;
  const following = ready.then(() => {
    connect();
    return follow((state) => port.postMessage(state));
  });
  port.onDisconnect.addListener(() => void following.then((stop) => stop()));
  port.onMessage.addListener((received: unknown) => {
    const command = panelCommandSchema.safeParse(received).data;
    if (command) ready.then(() => obey(command)).catch(ignore);
  });
}
