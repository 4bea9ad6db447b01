// Chrome raises a tab for a popup and for `beforeunload`. This gives the person's back at once.
import browser from 'webextension-polyfill';
import { ignore } from '../../shared/async.ts';

const RAISE_MS = 700;
/** The shortest time that Chrome can be asked about. */
const IDLE_SECONDS = 15;

/** The active tab of each window, and the one before it. */
const active = new Map<number, { tabId: number; before?: number; at: number }>();
let focus = { windowId: -1, before: -1, at: 0 };
const unwanted = new Map<number, number>();

export async function noteActiveTabs(): Promise<void> {
  for (const { id, windowId } of await browser.tabs.query({ active: true }))
    if (id && windowId && !active.has(windowId)) active.set(windowId, { tabId: id, at: 0 });
}

function undoRaise(): void {
  for (const [tabId, at] of unwanted) if (Date.now() - at > RAISE_MS) unwanted.delete(tabId);
  for (const [windowId, raised] of active) {
    if (!unwanted.has(raised.tabId) || Date.now() - raised.at > RAISE_MS) continue;
    if (raised.before) browser.tabs.update(raised.before, { active: true }).catch(ignore);
    // A popup with a window of its own.
    else if (focus.windowId === windowId && focus.before >= 0)
      browser.windows.update(focus.before, { focused: true }).catch(ignore);
  }
}

export function onActivated(tabId: number, windowId: number): void {
  const before = active.get(windowId);
  active.set(windowId, {
    tabId,
    before: before && unwanted.has(before.tabId) ? before.before : before?.tabId,
    at: Date.now(),
  });
  undoRaise();
}

export function onWindowFocus(windowId: number): void {
  // Between two windows, Chrome says for a moment that none has the focus.
  if (windowId >= 0) focus = { windowId, before: focus.windowId, at: Date.now() };
  undoRaise();
}

export const onWindowRemoved = (windowId: number) => void active.delete(windowId);

/** Chrome has raised this tab, or is about to, and the person did not ask for that. */
export function giveFocusBack(raised: number): void {
  unwanted.set(raised, Date.now());
  undoRaise();
}

export async function bringToFront(tabId: number): Promise<void> {
  unwanted.delete(tabId);
  const { windowId } = await browser.tabs.update(tabId, { active: true });
  if (windowId) await browser.windows.update(windowId, { focused: true });
}

/** Brings a tab to the front, unless the person has just used a keyboard or a mouse, in any program. */
export async function bringToFrontIfIdle(tabId: number): Promise<void> {
  if ((await chrome.idle.queryState(IDLE_SECONDS)) !== 'active') await bringToFront(tabId);
}
