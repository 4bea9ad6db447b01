// The service worker. Chrome wakes it only for listeners that are added here, at once.
import './no-eval.ts';
import { Failure } from '../../shared/failure.ts';
import { PANEL_PORT } from '../../shared/panel.ts';
import type { HostToWorker, Status } from '../../shared/wire.ts';
import { refreshAttention, showRequests } from '../consent/attention.ts';
import { refreshBanners } from '../consent/banner.ts';
import { stopAll } from '../consent/controls.ts';
import { handoverOf } from '../consent/handover.ts';
import { answerRequest, putUp, views } from '../consent/requests.ts';
import { noteActiveTabs } from '../tab/focus.ts';
import { followBrowser } from './browser-events.ts';
import { abortCalls } from './call.ts';
import { changed, viewers } from './changes.ts';
import { serveCall } from './dispatcher.ts';
import { announceEnd, endSession, restoreSessions } from './lifetime.ts';
import { connect, isDaily, link, send, startLink } from './link.ts';
import { follow, obey, servePanel } from './panel.ts';
import { allTabs, sessions } from './session.ts';
import { damaged, loadStored, store, stored } from './stored.ts';

/** Live views, by the id of their `watch`. */
const watching = new Map<number, () => void>();

function stopWatching(id: number): void {
  watching.get(id)?.();
  watching.delete(id);
  views.open = watching.size;
}

const status = (): Status => ({
  version: chrome.runtime.getManifest().version,
  mode: link.mode,
  profile: stored.profile,
  stopped: stored.stopped,
  damaged,
  sessions: [...sessions.values()].map(({ name, agent, tabs, paused }) => ({ name, agent, tabs: tabs.length, paused })),
  logins: stored.logins,
});

async function onMessage(message: Exclude<HostToWorker, { type: 'reply' }>): Promise<unknown> {
  switch (message.type) {
    case 'hello':
      // A stop that a kept profile remembers from an earlier launch could never be undone without a window.
      if (!isDaily() && !sessions.size && stored.stopped) await store('stopped', false);
      return changed();
    case 'call':
      return serveCall(message);
    case 'cancel':
      stopWatching(message.id);
      return abortCalls(
        new Failure('cancelled', 'cancelled'),
        (call) => call.message.id === message.id && !call.detached,
      );
    case 'get_status':
      return send({ type: 'status', id: message.id, status: status() });
    case 'leave': {
      const session = sessions.get(message.session);
      return session && endSession(session, false).then(() => announceEnd(session));
    }
  }
  // The rest would let a client answer for the person, who in a daily browser answers in our own pages only.
  if (isDaily()) return;
  if (message.type === 'answer') return answerRequest(message.request, message.answer);
  if (message.type === 'command') return obey(message.command);
  watching.set(
    message.id,
    follow((state) => send({ type: 'panel', id: message.id, state })),
  );
  views.open = watching.size;
}

function onDown(): void {
  abortCalls(new Failure('cancelled', 'cancelled'), (call) => !call.detached);
  for (const id of watching.keys()) stopWatching(id);
}

const ready = Promise.all([loadStored(), restoreSessions()]).then(() => {
  for (const tab of allTabs()) if (tab.handover !== undefined) putUp(tab.session, handoverOf(tab, tab.handover));
  startLink({ onMessage, onDown });
  viewers.add(refreshAttention).add(refreshBanners);
  void noteActiveTabs();
  void chrome.alarms.create('reconnect', { periodInMinutes: 0.5 });
});

followBrowser(ready);
chrome.runtime.onStartup.addListener(connect);
chrome.alarms.onAlarm.addListener(connect);
chrome.runtime.onConnect.addListener((port) => {
  if (port.name === PANEL_PORT) servePanel(port, ready);
  // A lifeline is only held. It breaks when its page goes, which is no error.
  else port.onDisconnect.addListener(() => void chrome.runtime.lastError);
});
chrome.commands.onCommand.addListener(() => void ready.then(stopAll));
chrome.notifications.onClicked.addListener(() => void showRequests());
