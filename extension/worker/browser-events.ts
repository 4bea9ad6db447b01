// What the browser and the person do to a session's tabs.
import * as z from 'zod/mini';
import { siteOf } from '../../shared/sites.ts';
import { renewBanner } from '../consent/banner.ts';
import { onTouched, setPaused, stopAll } from '../consent/controls.ts';
import { onSigningIn } from '../consent/handover.ts';
import { offered } from '../consent/sharing.ts';
import type { TabMessage } from '../page/protocol.ts';
import type { CdpEvent } from '../tab/cdp.ts';
import { onDownload } from '../tab/downloads.ts';
import { onCdpEvent } from '../tab/events.ts';
import { onActivated, onWindowFocus, onWindowRemoved } from '../tab/focus.ts';
import { onClosed, onPopup } from '../tab/ownership.ts';
import type { Tab } from '../tab/tab.ts';
import { changed } from './changes.ts';
import { saveSessions } from './lifetime.ts';
import { tabWithId } from './session.ts';

const tabMessageSchema: z.ZodMiniType<TabMessage> = z.union([
  z.object({ do: z.enum(['stop', 'pause', 'wake']) }),
  z.object({ do: z.literal('touched'), at: z.number() }),
  z.object({ do: z.literal('signing_in'), account: z.optional(z.string()), password: z.boolean() }),
]);

function onTabMessage(tab: Tab, received: unknown, url = ''): void {
  const message = tabMessageSchema.safeParse(received).data;
  if (message?.do === 'stop') stopAll();
  else if (message?.do === 'pause') setPaused(tab.session, true);
  else if (message?.do === 'touched') onTouched(tab, message.at);
  else if (message?.do === 'signing_in') onSigningIn(tab, message.account, message.password ? siteOf(url) : undefined);
}

/** Adds the listeners. `ready` settles when the sessions have been restored. */
export function followBrowser(ready: Promise<unknown>): void {
  const withTab = (tabId: number | undefined, handle: (tab: Tab) => unknown) =>
    void ready.then(() => {
      const tab = tabWithId(tabId);
      if (tab) handle(tab);
    });

  // Not put off until `ready`, so that an event is never handled after the answer to a later command.
  chrome.debugger.onEvent.addListener(({ tabId, sessionId }, method, params) => {
    const tab = tabWithId(tabId);
    if (tab?.attachment.attached) onCdpEvent(tab, { method, params, sessionId } as CdpEvent);
  });
  chrome.debugger.onDetach.addListener(({ tabId }, reason) =>
    withTab(tabId, (tab) => {
      tab.attachment.onDetached();
      if (reason === 'canceled_by_user') stopAll();
    }),
  );
  chrome.runtime.onMessage.addListener((received: unknown, { tab, url }) =>
    withTab(tab?.id, (ours) => onTabMessage(ours, received, url)),
  );

  chrome.tabs.onRemoved.addListener((tabId) => {
    offered.delete(tabId);
    withTab(tabId, (tab) => {
      onClosed(tab);
      saveSessions();
    });
  });
  chrome.tabs.onReplaced.addListener((added, removed) =>
    withTab(removed, (tab) => {
      tab.tabId = added;
      tab.attachment.onDetached();
      tab.frames.dropAll();
      saveSessions();
    }),
  );
  chrome.tabs.onUpdated.addListener((tabId, change, { url, title = '', active }) => {
    // The popup offers to share the tab in view.
    if (active || tabWithId(tabId)) changed();
    withTab(tabId, (tab) => {
      tab.known = { url: url || 'about:blank', title };
      if (change.discarded) tab.frames.dropAll();
    });
  });
  chrome.tabs.onActivated.addListener(({ tabId, windowId }) => {
    onActivated(tabId, windowId);
    changed();
  });
  chrome.windows.onFocusChanged.addListener(onWindowFocus);
  chrome.windows.onRemoved.addListener(onWindowRemoved);

  // `openerTabId` is wrong for a popup from a background tab. This names the right source.
  chrome.webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId, url }) =>
    withTab(sourceTabId, (source) => onPopup(source, tabId, url)),
  );
  chrome.webNavigation.onCommitted.addListener(({ tabId, frameId, url }) =>
    withTab(frameId === 0 ? tabId : undefined, (tab) => {
      tab.navigations.onCommitted();
      tab.known.url = url;
      tab.crashed = false;
      if (!tab.attachment.attached) tab.frames.dropAll();
      renewBanner(tab);
    }),
  );
  chrome.webNavigation.onErrorOccurred.addListener(({ tabId, frameId, url, error }) =>
    withTab(
      frameId === 0 && error === 'net::ERR_ABORTED' ? tabId : undefined,
      (tab) => tab.navigations.heading() === url && tab.navigations.over(),
    ),
  );
  chrome.downloads.onCreated.addListener((item) => void ready.then(() => onDownload(item)));
}
