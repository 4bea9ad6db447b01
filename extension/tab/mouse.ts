// The one way by which the pointer reaches a page.
import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import { accessTo, type Need, requireSite } from '../consent/sites.ts';
import { judges, permitStep } from '../consent/steps.ts';
import type { Aim, AimOptions } from '../page/acting/pointer.ts';
import type { Point } from '../page/protocol.ts';
import type { Call } from '../worker/call.ts';
import { isDaily, link } from '../worker/link.ts';
import { type Handle, unmarked } from '../worker/refs.ts';
import { ignore, unless } from '../worker/waiting.ts';
import type { Params } from './cdp.ts';
import type { Doc } from './doc.ts';
import { topDoc } from './documents.ts';
import { ignorePageChange, isPageChange } from './navigations.ts';
import { pixelScale } from './screenshot.ts';
import type { Tab } from './tab.ts';

export type Place = Handle | Point;
export type Button = 'left' | 'right' | 'middle';

/** An aim whose `point` is in the tab's viewport. */
export type Aimed = Aim & { doc: Doc /** In `doc`'s own viewport. */; local: Point };

const BUTTON_BITS = { left: 1, right: 2, middle: 4 };
const ATTEMPTS = 3;

/** A point of a screenshot, in CSS pixels. */
export async function fromScreenshot(call: Call, tab: Tab, { x, y }: Point): Promise<Point> {
  const scale = pixelScale(await (await topDoc(call, tab, 'read')).ask(call, 'viewport'));
  return { x: x / scale, y: y / scale };
}

const forDoc = ({ session }: Call, { site }: Doc, options: AimOptions): AimOptions => ({
  ...options,
  unheard: accessTo(session, site) !== 'act',
});

async function aimAtElement(call: Call, { doc, id }: Handle, options: AimOptions): Promise<Aimed> {
  for (const one of doc.chain) doc.tab.touched.add(one);
  const aim = await doc.ask(call, 'aim', id, forDoc(call, doc, options));
  let { point, scrolled } = aim;
  // A frame's scrolling reaches the frames around it a little later.
  if (doc.outer && (scrolled || options.waitForStable)) await doc.chain.at(-1)?.ask(call, 'nextFrame');
  for (let outer = doc.outer; outer; outer = outer.doc.outer) {
    const next = await outer.doc.ask(call, 'through', outer.id, point, options.press);
    point = next.point;
    scrolled ||= next.scrolled;
  }
  // Chrome routes a press to a cross-process frame by what it last drew.
  if (doc.outer && scrolled) await doc.chain.at(-1)?.ask(call, 'nextFrame');
  return { ...aim, point, doc, local: aim.point };
}

async function aimAtPoint(call: Call, tab: Tab, point: Point, options: AimOptions, need: Need): Promise<Aimed> {
  let doc = await topDoc(call, tab, 'read');
  for (let local = point; ; ) {
    tab.touched.add(doc);
    const found = await doc.ask(call, 'aimAtPoint', local, forDoc(call, doc, options));
    if (!('frame' in found)) {
      await requireSite(call, doc.site, need);
      return { ...found, point, doc, local };
    }
    local = found.point;
    doc = await tab.frames.child(call, doc, found.frame);
    await requireSite(call, doc.site, 'read');
  }
}

export async function aimAt(
  call: Call,
  tab: Tab,
  place: Place,
  options: AimOptions,
  need: Need = 'read',
): Promise<Aimed> {
  const aimed = await ('doc' in place
    ? aimAtElement(call, place, options)
    : aimAtPoint(call, tab, place, options, need));
  call.subject ||= unmarked(aimed.label);
  return aimed;
}

/** Ends the guards in a document and those around it, and says what became of the press. */
export async function endInput(call: Call, doc: Doc) {
  const asking = Promise.all(doc.chain.map((one) => one.ask(call, 'endInput')));
  const verdicts = await unless(asking, doc.tab.navigations.leaving).catch((error) => {
    if (!isPageChange(error)) throw error;
    // Nothing but the press can have set that off.
    return ['hit'] as Awaited<typeof asking>;
  });
  return verdicts.includes('blocked') ? 'blocked' : verdicts[0];
}

export function mouse(call: Call, tab: Tab, params: Params<'Input.dispatchMouseEvent'>): Promise<unknown> {
  if (params.type === 'mouseMoved') {
    call.session.pointer = { x: params.x, y: params.y };
    if (isDaily() || !link.headless) tab.frames.known(tab.navigations.mainFrame)?.tell('pointAt', call.session.pointer);
  }
  return tab.command(call, 'Input.dispatchMouseEvent', params);
}

/** Aims for a press, and has it permitted. Asking the person takes time, so the aim is then taken again. */
export async function aimToPress(
  call: Call,
  tab: Tab,
  place: Place,
  how: Click = {},
  waitForStable = false,
): Promise<Aimed> {
  for (let asked = 0; asked <= ATTEMPTS; asked++) {
    const aimed = await aimAt(call, tab, place, { press: !how.dropping, judge: judges(call), waitForStable });
    if (how.pastes && !aimed.facts?.activates) throw new Failure('secret_field', 'clipboard');
    const question = await permitStep(call, aimed.doc, aimed.facts, how);
    if (!question) return aimed;
    await endInput(call, aimed.doc);
    await question();
  }
  throw new Failure('not_actionable', 'keepsChanging', { target: call.subject });
}

export interface Click {
  button?: Button;
  count?: number;
  modifiers?: number;
  /** On Linux the middle button pastes what the person last selected. */
  pastes?: boolean;
  /** It is the end of a drag, which may well be over some control inside its target. */
  dropping?: boolean;
}

/** Presses, and lets go on the element wherever the page has put it meanwhile. */
async function pressAndFollow(
  call: Call,
  { doc, point, local }: Aimed,
  id: number,
  modifiers: number,
  outcome: 'yes' | 'partly',
): Promise<void> {
  const { tab } = doc;
  const left = { modifiers, button: 'left', clickCount: 1 } as const;
  const shift = await call
    .apply('partly', async () => {
      await Promise.all([
        mouse(call, tab, { type: 'mouseMoved', ...point, modifiers }),
        mouse(call, tab, { type: 'mousePressed', ...point, ...left, buttons: 1, force: 0.5 }),
      ]);
      return unless(doc.ask(call, 'shiftOf', id, local), tab.navigations.leaving).catch(ignorePageChange);
    })
    .catch((error) => {
      // A button must never stay down. Outside the page, its release clicks nothing.
      tab.send('Input.dispatchMouseEvent', { type: 'mouseReleased', x: -1, y: -1, ...left }).catch(ignore);
      throw error;
    });
  const end = { x: point.x + (shift?.x ?? 0), y: point.y + (shift?.y ?? 0) };
  await call.apply(outcome, () => mouse(call, tab, { type: 'mouseReleased', ...end, ...left, buttons: 0 }));
}

/** Clicks, and makes sure that the click reached what it was meant for. */
export async function click(
  call: Call,
  tab: Tab,
  place: Place,
  outcome: 'yes' | 'partly',
  { button = 'left', count = 1, modifiers = 0, pastes }: Click = {},
): Promise<void> {
  const before = call.applied;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const aimed = await aimToPress(call, tab, place, { button, count, pastes }, attempt > 0);
    const { doc, point, label, options } = aimed;
    const at = { ...point, modifiers };
    // Sent together: waiting for each event's answer would cost a frame.
    const presses = () =>
      Array.from({ length: count }, (_, index) => [
        mouse(call, tab, {
          type: 'mousePressed',
          ...at,
          button,
          buttons: BUTTON_BITS[button],
          clickCount: index + 1,
          force: 0.5,
        }),
        mouse(call, tab, { type: 'mouseReleased', ...at, button, buttons: 0, clickCount: index + 1 }),
      ]);
    if (aimed.leavesField && 'id' in place && button === 'left' && count === 1)
      await pressAndFollow(call, aimed, place.id, modifiers, outcome);
    else
      await call.apply(outcome, () =>
        Promise.all([mouse(call, tab, { type: 'mouseMoved', ...at }), ...presses().flat()]),
      );
    const verdict = await endInput(call, doc);
    if (verdict === 'blocked') {
      call.applied = before;
      continue;
    }
    if (verdict === 'slipped') {
      call.applied = 'partly';
      throw new Failure('not_actionable', 'slipped', { target: doc.written(label) });
    }
    call.inDoubt = verdict === 'unseen';
    if (call.inDoubt) call.notes.push(note('pressUnseen', { target: doc.written(label) }));
    if (options) call.notes.push(note('selectClicked', { options }));
    return;
  }
  throw new Failure('not_actionable', 'keepsMoving', { target: call.subject });
}
