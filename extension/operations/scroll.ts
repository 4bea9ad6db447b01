import { note } from '../../shared/messages/index.ts';
import { requireSite } from '../consent/sites.ts';
import type { Direction } from '../page/acting/scrolling.ts';
import type { Point } from '../page/protocol.ts';
import type { Doc } from '../tab/doc.ts';
import { topDoc } from '../tab/documents.ts';
import { aimAt, mouse, type Place } from '../tab/mouse.ts';
import type { Tab } from '../tab/tab.ts';
import type { Call } from '../worker/call.ts';
import type { PageOperation } from './operation.ts';
import { placeOf } from './pointer.ts';

const WHEEL_PIXELS = 500;

/** For what has no scroll bar and answers to the wheel: a map, a canvas, a code editor. */
async function turnWheel(
  call: Call,
  tab: Tab,
  place: Place,
  direction: Direction,
  amount = WHEEL_PIXELS,
): Promise<void> {
  const { point } = await aimAt(call, tab, place, { press: false, judge: false });
  const delta = (back: Direction, on: Direction) => (direction === on ? amount : direction === back ? -amount : 0);
  const wheel = { type: 'mouseWheel', ...point, deltaX: delta('left', 'right'), deltaY: delta('up', 'down') } as const;
  await call.apply('yes', () =>
    Promise.all([mouse(call, tab, { type: 'mouseMoved', ...point }), mouse(call, tab, wheel)]),
  );
  call.notes.push(note('wheelTurned'));
}

/** Scrolls the box at a place, going into frames. Says whether there was one. */
async function scrollIn(
  call: Call,
  doc: Doc,
  place: number | Point | undefined,
  direction: Direction,
  amount?: number,
): Promise<boolean> {
  doc.tab.touched.add(doc);
  const scrolled = await doc.ask(call, 'scrollBox', place, direction, amount);
  if (!scrolled) return false;
  if ('frame' in scrolled) {
    const child = await doc.tab.frames.child(call, doc, scrolled.frame);
    await requireSite(call, child.site, 'read');
    if (await scrollIn(call, child, scrolled.point, direction, amount)) return true;
    return place !== undefined && scrollIn(call, doc, undefined, direction, amount);
  }
  const { moved, left, label } = scrolled;
  call.applied = moved ? 'yes' : 'no';
  const box = label ? doc.written(label) : 'page';
  call.notes.push(moved ? note('scrolled', { box, moved, left }) : note('scrollAtEnd', { box }));
  return true;
}

export const scroll: PageOperation<'scroll'> = {
  manner: 'input',
  async inPage(call, tab, { direction, amount, ...where }) {
    const place = where.target === undefined && where.x === undefined ? undefined : await placeOf(call, tab, where);
    const element = place && 'doc' in place ? place : undefined;
    if (!direction) {
      if (element) tab.touched.add(element.doc);
      call.applied = (await element?.doc.ask(call, 'reveal', element.id)) ? 'yes' : 'no';
      return 'screen';
    }
    const doc = element?.doc ?? (await topDoc(call, tab, 'read'));
    if (await scrollIn(call, doc, place && ('doc' in place ? place.id : place), direction, amount))
      return call.applied === 'no' ? 'changes' : 'screen';
    if (place) await turnWheel(call, tab, place, direction, amount);
    else call.notes.push(note('nothingScrolls'));
    return 'changes';
  },
};
