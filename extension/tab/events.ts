// Hands each of the debugger's events to the part of a tab that it concerns.
import { Failure } from '../../shared/failure.ts';
import { onDocumentRequest } from '../consent/fence.ts';
import { withdrawRequests } from '../consent/requests.ts';
import { abortCalls } from '../worker/call.ts';
import { ignore } from '../worker/waiting.ts';
import type { CdpEvent } from './cdp.ts';
import { expectDownload } from './downloads.ts';
import type { Tab } from './tab.ts';

/** Whoever waits for one event of a tab. */
export const eventWatchers = new Set<(tab: Tab, event: CdpEvent) => void>();

function onChooser(tab: Tab, { params, sessionId }: Extract<CdpEvent, { method: 'Page.fileChooserOpened' }>): void {
  const { mode, frameId, backendNodeId } = params;
  tab.chooser = { multiple: mode === 'selectMultiple', frameId, backendNodeId, sessionId };
}

export function onCdpEvent(tab: Tab, event: CdpEvent): void {
  tab.frames.onEvent(event);
  tab.navigations.onEvent(event);
  tab.recording?.onEvent(event);
  for (const watcher of eventWatchers) watcher(tab, event);
  const { method, params } = event;
  switch (method) {
    case 'Page.frameNavigated':
      if (params.frame.parentId) break;
      tab.crashed = false;
      withdrawRequests((request) => request.tab === tab && request.question.kind === 'step');
      break;
    case 'Page.javascriptDialogOpening':
      tab.dialogs.onOpening(params);
      break;
    case 'Page.javascriptDialogClosed':
      tab.dialogs.onClosed(params);
      break;
    case 'Page.fileChooserOpened':
      onChooser(tab, event);
      break;
    case 'Page.downloadWillBegin':
      expectDownload(tab, params.url, true);
      break;
    case 'Page.windowOpen':
      if (params.userGesture) tab.coming++;
      break;
    case 'Page.screencastFrame':
      tab.send('Page.screencastFrameAck', { sessionId: params.sessionId }).catch(ignore);
      break;
    case 'Target.attachedToTarget':
      tab.attachment.onChild(params.targetInfo.targetId, params.sessionId);
      break;
    case 'Target.detachedFromTarget':
      for (const [frameId, { sessionId }] of tab.attachment.children)
        if (sessionId === params.sessionId) tab.attachment.children.delete(frameId);
      break;
    case 'Fetch.requestPaused':
      void onDocumentRequest(tab, params, event.sessionId);
      break;
    case 'Network.requestWillBeSent':
      tab.requested ||= params.type === 'Fetch' || params.type === 'XHR';
      if (params.type === 'Script' && tab.touched.size && tab.scripts.size < 500)
        tab.scripts.set(params.requestId, true);
      break;
    case 'Network.loadingFinished':
    case 'Network.loadingFailed':
      if (tab.scripts.has(params.requestId)) tab.scripts.set(params.requestId, false);
      break;
    case 'Inspector.targetCrashed':
      if (event.sessionId) break;
      tab.crashed = true;
      abortCalls(new Failure('page_crashed', 'crashed'), (call) => call.tab === tab);
      tab.frames.dropAll();
      tab.navigations.clear();
      tab.dialogs.forget();
  }
}
