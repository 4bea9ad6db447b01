// Chrome opens a page's new window as a background tab only while it handles a real Ctrl+click or Ctrl+Enter. So the
// opening is put off for a moment, until the worker has sent the release of such a key, which the page never hears.
import { BACKGROUND_EVENTS, type Link } from '../protocol.ts';
import { agentIsActing, ask } from './channel.ts';

/** The tracker counts a timer of up to this long as part of the action, so that its result waits for the new tab. */
const AWAITED_MS = 1000;
/** Should the key not come, the window must still open while the page has the right to open one. */
const LAST_CHANCE_MS = 2000;

const queue: (() => void)[] = [];
let timer: number | undefined;
let keysDue = 0;

/** Opens what waits. Without the key, that brings the new tab to the front. */
export function openQueued(): void {
  clearTimeout(timer);
  for (const open of queue.splice(0)) {
    try {
      open();
    } catch (error) {
      reportError(error);
    }
  }
}

function onKeyUp(event: KeyboardEvent): void {
  if (!keysDue || !event.isTrusted || event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  keysDue--;
  event.stopImmediatePropagation();
  openQueued();
}

/** Whether a window that is asked for now is the agent's doing, and the key would reach this frame. */
export const canQueue = () =>
  navigator.userActivation.isActive &&
  document.hasFocus() &&
  !document.activeElement?.matches('iframe, frame') &&
  agentIsActing();

/** With `link`, the worker may open that in its place. */
export function queueOpening(open: () => void, link?: Link): void {
  if (queue.push(open) > 1) return;
  keysDue++;
  timer = setTimeout(() => {
    timer = setTimeout(openQueued, LAST_CHANCE_MS);
  }, AWAITED_MS);
  ask(BACKGROUND_EVENTS.opening, link);
}

/** The worker opens the first in the queue itself, if that is still there. */
function giveUpLink(event: Event): void {
  if (!queue.shift()) return;
  event.preventDefault();
  keysDue--;
  clearTimeout(timer);
  for (const open of queue.splice(0)) queueOpening(open);
}

export function listenForWorker(): void {
  addEventListener(BACKGROUND_EVENTS.takeLink, giveUpLink);
  addEventListener('keyup', onKeyUp, true);
  // The page may be gone before the key comes.
  navigation.addEventListener('navigate', ({ destination }) => destination.sameDocument || openQueued());
}
