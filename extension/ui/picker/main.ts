// Lets the person point at one element. It runs in every frame of the tab, and keeps their input from the page.
import type { TabMessage } from '../../page/protocol.ts';
import { ignoreRestOfClick } from '../second-click.ts';
import { nextTo, pickableAt } from './elements.ts';
import { createHighlight } from './highlight.ts';

const POINTER_EVENTS = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'auxclick', 'dblclick'];
const TOUCH_EVENTS = ['touchstart', 'touchend'];
const STEPS: Record<string, 1 | -1> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
/** Keys that only move about, or are the browser's. */
const PASSED_KEYS = /^(Tab|Page(Up|Down)|F\d+)$/;

function start() {
  const listening = new AbortController();
  const highlight = createHighlight();
  let current: Element | undefined;
  let answered = false;

  function stop() {
    listening.abort();
    highlight.remove();
    globalThis.tabreinStopPicker = undefined;
  }

  function answer(element: Element | undefined) {
    if (answered) return;
    answered = true;
    globalThis.tabreinPicked = element;
    // The rest of this click comes first.
    setTimeout(stop);
    void chrome.runtime.sendMessage({ do: element ? 'picked' : 'cancel_pick' } satisfies TabMessage).catch(() => {});
  }

  function moveTo(element: Element | undefined) {
    current = element;
    highlight.show(element);
  }

  function on<Kind extends Event>(types: string[], handle: (event: Kind) => void) {
    const isForBanner = (event: Event) => event.target === globalThis.tabreinOverlay?.host;
    const listener = (event: Event) => event.isTrusted && !isForBanner(event) && handle(event as Kind);
    for (const type of types) addEventListener(type, listener, { capture: true, signal: listening.signal });
  }

  on<MouseEvent>(POINTER_EVENTS, (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    // A disabled control gets no click, only this.
    if (event.type !== 'pointerup' || event.button !== 0) return;
    ignoreRestOfClick();
    answer(pickableAt(event));
  });
  on(TOUCH_EVENTS, (event) => event.stopImmediatePropagation());
  on(['pointermove', 'focusin'], (event) => moveTo(pickableAt(event)));
  on(['pointerout'], () => moveTo(undefined));
  on(['blur'], ({ target }) => target === window && moveTo(undefined));
  on(['scroll', 'resize'], () => highlight.show(current));
  on(['keyup'], (event) => event.stopImmediatePropagation());
  on<KeyboardEvent>(['keydown'], (event) => {
    const { key } = event;
    event.stopImmediatePropagation();
    if (PASSED_KEYS.test(key)) return;
    event.preventDefault();
    const step = STEPS[key];
    const next = step && nextTo(current, step);
    if (next instanceof HTMLIFrameElement) next.contentWindow?.focus();
    else if (next) {
      next.scrollIntoView({ block: 'nearest' });
      moveTo(next);
    } else if (key === 'Escape') answer(undefined);
    else if (current && (key === 'Enter' || key === ' ')) answer(current);
  });

  globalThis.tabreinPicked = undefined;
  globalThis.tabreinStopPicker = stop;
}

if (!globalThis.tabreinStopPicker) start();
