// Waits for what an action set off, and for nothing else.
import { type Note, note } from '../../shared/messages/index.ts';
import { cut } from '../../shared/text.ts';
import { mayRead, withhold } from '../consent/sites.ts';
import type { Busy } from '../page/acting/settle.ts';
import type { Call } from '../worker/call.ts';
import { ignore, unless, within } from '../worker/waiting.ts';
import { type Showing, showPage } from './changes.ts';
import type { Doc } from './doc.ts';
import { inEachDoc } from './documents.ts';
import { isPageChange } from './navigations.ts';
import type { Tab } from './tab.ts';

const SETTLE_MS = 5000;
/** For a child frame to load, and for a new tab or a download to appear. */
const SIDE_MS = 1500;
/** Kept back from the deadline, to read the page in. */
const REPORT_MS = 300;
const POLL_MS = 5;

/** An action is about to send its first input. */
export function beginAction(tab: Tab): void {
  tab.attachment.interceptChoosers(true);
  tab.navigations.forgetChildren();
  tab.scripts.clear();
  tab.fencedOff = undefined;
  tab.coming = 0;
  tab.approvedAt = 0;
  tab.attachment.interceptDocuments();
  tab.requested = false;
}

/** The tracker cannot see scripts being loaded, as a route's code often is. `Network` can, but slows a page load. */
export function watchScripts(tab: Tab, on: boolean): void {
  if (!tab.recording)
    tab.send(on ? 'Network.enable' : 'Network.disable', on ? { maxTotalBufferSize: 0 } : undefined).catch(ignore);
}

/** Gives the page back to its own devices, whether the action got to its end or not. */
export function endAction(tab: Tab): void {
  tab.attachment.interceptChoosers(false);
  for (const doc of tab.touched) doc.tell('endAction');
  tab.touched.clear();
}

async function until(call: Call, end: number, done: () => boolean): Promise<boolean> {
  while (!done() && performance.now() < end) await call.sleep(POLL_MS);
  return done();
}

const busyNote = (busy: Busy): Note =>
  busy.on === 'request'
    ? note('busyRequest', { url: cut(busy.url, 120) })
    : note(busy.on === 'loading' ? 'busyLoading' : 'busyTimer');

async function settleDoc(call: Call, doc: Doc, end: number, adopt: boolean): Promise<Note | undefined> {
  const limitMs = Math.max(0, end - performance.now());
  doc.tab.touched.add(doc);
  const asking = unless(doc.ask(call, 'settle', { limitMs, fresh: !doc.settled, adopt }), doc.tab.navigations.leaving);
  const state = await within(limitMs + SIDE_MS, asking);
  if (!state) return note('busyScript');
  doc.settled = true;
  doc.listeners.grown ||= state.grown;
  if (mayRead(call.session, doc.site)) {
    call.glimpsed.push(...state.glimpsed);
    const told = call.message.tool === 'fill' || call.notes.some(({ key }) => key === 'formHeld');
    if (state.invalid && !told) call.notes.push(note('formHeld', { field: doc.written(state.invalid) }));
  }
  return state.busy && busyNote(mayRead(call.session, doc.site) ? state.busy : { on: 'loading' });
}

/** Goes through all that may be busy once. Gives what still is, or `again` if that set off more. */
async function round(call: Call, tab: Tab, end: number): Promise<Note | 'again' | undefined> {
  const { navigations, scripts } = tab;
  const moving = () =>
    [undefined, ...[...tab.touched].map(({ frameId }) => frameId)]
      .map((frameId) => navigations.heading(frameId))
      .find((url) => url !== undefined);
  if (!(await until(call, end, () => moving() === undefined)))
    return note('busyNavigation', { url: cut(moving()?.replace(/[?#].*/, '') ?? '', 120) });
  const top = await tab.frames.top(call);
  const adopt = top.settled && scripts.size > 0;
  if (adopt && !(await until(call, end, () => ![...scripts.values()].includes(true)))) return note('busyLoading');
  scripts.clear();
  const fresh = !top.settled;
  let busy: Note | undefined;
  for (const doc of [...[...tab.touched].filter((one) => one !== top), top])
    busy ??= await settleDoc(call, doc, end, adopt);
  if (busy) return busy;
  if (moving() !== undefined || (!fresh && scripts.size)) return 'again';
  const sideEnd = Math.min(end, performance.now() + SIDE_MS);
  await until(call, sideEnd, () => tab.coming <= 0 && (fresh || !navigations.childrenPending));
  if (navigations.childMoved && !fresh && mayRead(call.session, top.site)) {
    await inEachDoc(call, top, async (doc) => doc.settled || settleDoc(call, doc, sideEnd, false));
  }
  return undefined;
}

/** Gives what the page is still busy with, after some five seconds at most. */
export async function settle(call: Call, tab: Tab): Promise<Note | undefined> {
  const end = performance.now() + Math.min(SETTLE_MS, call.remaining - Math.min(REPORT_MS, call.remaining / 3));
  call.waitingFor = note('busyLoading');
  for (;;) {
    const state = await round(call, tab, end).catch((error) => {
      if (!isPageChange(error)) throw error;
      return 'again' as const;
    });
    if (state !== 'again') return state;
    if (performance.now() > end) return note('busyLoading');
    await call.sleep(0);
  }
}

/** Ends an action: waits for the page, then puts what it shows in the result. */
export async function conclude(call: Call, tab: Tab, showing?: Showing): Promise<void> {
  for (let attempt = 0; attempt < 3; attempt++) {
    call.waiting = call.alreadySettled ? call.alreadySettled.waiting : await settle(call, tab);
    call.alreadySettled = undefined;
    if (call.held) {
      await call.race(call.held);
      call.held = undefined;
      continue;
    }
    call.settled = !call.waiting;
    tab.suspect = call.waiting?.key === 'busyScript';
    endAction(tab);
    if (tab.suspect || call.detached || (call.waiting && tab.navigations.leaving.aborted)) return;
    try {
      const top = await tab.frames.top(call);
      if (!mayRead(call.session, top.site)) return withhold(call, top.site ?? '');
      if (showing) await unless(showPage(call, top, showing), tab.navigations.leaving);
      return;
    } catch (error) {
      if (!isPageChange(error)) throw error;
    }
  }
  call.settled = false;
  call.waiting = note('busyLoading');
}
