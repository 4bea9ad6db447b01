import type Protocol from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import { requireSite } from '../consent/sites.ts';
import type { Point } from '../page/protocol.ts';
import type { CdpEvent } from '../tab/cdp.ts';
import { eventWatchers } from '../tab/events.ts';
import { aimAt, aimToPress, endInput, mouse, type Place } from '../tab/mouse.ts';
import type { Tab } from '../tab/tab.ts';
import type { Call } from '../worker/call.ts';
import { ignore } from '../worker/waiting.ts';
import type { PageOperation } from './operation.ts';
import { placeOf } from './pointer.ts';

/** Pages take a press for a drag only once it has moved this far. */
const START_PIXELS = 8;
/** Sortable lists look at the pointer on a timer, and ignore it while their items are moving. */
const DWELL_MS = 70;

function toward(from: Point, to: Point, pixels: number): Point {
  const share = Math.min(1, pixels / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A held button, and the native drag that it may turn into. */
class Drag {
  private data?: Protocol.Input.DragData;
  private entered = false;
  private at: Point;

  constructor(
    private readonly call: Call,
    private readonly tab: Tab,
    start: Point,
  ) {
    this.at = start;
  }

  readonly watcher = (tab: Tab, { method, params }: CdpEvent) => {
    if (tab === this.tab && method === 'Input.dragIntercepted') this.data = params.data;
  };

  async moveTo(point: Point): Promise<void> {
    const { call, tab, data } = this;
    this.at = point;
    if (!data) await mouse(call, tab, { type: 'mouseMoved', ...point, button: 'left', buttons: 1, force: 0.5 });
    else {
      if (!this.entered) await tab.command(call, 'Input.dispatchDragEvent', { type: 'dragEnter', ...point, data });
      this.entered = true;
      await tab.command(call, 'Input.dispatchDragEvent', { type: 'dragOver', ...point, data });
    }
  }

  /** Sent past the call, which may have been aborted: a button must never stay down. */
  release(drop: boolean): Promise<unknown> {
    const { tab, data, at } = this;
    if (data) return tab.send('Input.dispatchDragEvent', { type: drop ? 'drop' : 'dragCancel', ...at, data });
    return tab.send('Input.dispatchMouseEvent', {
      type: 'mouseReleased',
      ...at,
      button: 'left',
      buttons: 0,
      clickCount: 1,
    });
  }
}

async function carry(
  call: Call,
  tab: Tab,
  drag: Drag,
  start: Point,
  planned: Point | undefined,
  to: Place,
): Promise<void> {
  const heading = planned ?? { x: start.x, y: start.y + START_PIXELS };
  for (const pixels of [START_PIXELS / 2, START_PIXELS]) await drag.moveTo(toward(start, heading, pixels));
  await call.sleep(DWELL_MS);
  const end = planned ?? (await aimAt(call, tab, to, { press: false, judge: false })).point;
  for (const pixels of [START_PIXELS, START_PIXELS / 2, 0]) await drag.moveTo(toward(end, start, pixels));
  await call.sleep(DWELL_MS);
  await drag.moveTo(end);
}

export const drag: PageOperation<'drag'> = {
  manner: 'input',
  async inPage(call, tab, args) {
    const place = (end: typeof args.from) => placeOf(call, tab, typeof end === 'object' ? end : { target: end });
    const [from, to] = [await place(args.from), await place(args.to)];
    const goal = await aimToPress(call, tab, to, { dropping: true });
    await endInput(call, goal.doc);
    await requireSite(call, goal.doc.site, 'act');
    call.subject = '';
    const start = await aimToPress(call, tab, from);
    await requireSite(call, start.doc.site, 'act');
    const whereItIs = async () => 'doc' in from && from.doc.ask(call, 'placeInList', from.id).catch(ignore);
    const origin = await whereItIs();
    const moving = new Drag(call, tab, start.point);
    eventWatchers.add(moving.watcher);
    let dropped = false;
    try {
      // Otherwise the system would run the drag, and the debugger's events would not reach it.
      await tab.command(call, 'Input.setInterceptDrags', { enabled: true });
      const press = {
        type: 'mousePressed',
        ...start.point,
        button: 'left',
        buttons: 1,
        clickCount: 1,
        force: 0.5,
      } as const;
      await call.apply('partly', () =>
        Promise.all([mouse(call, tab, { type: 'mouseMoved', ...start.point }), mouse(call, tab, press)]),
      );
      if ((await endInput(call, start.doc)) === 'blocked') {
        call.applied = 'no';
        throw new Failure('not_actionable', 'keepsMoving', { target: call.subject });
      }
      // If bringing the start into view moved the end, it is found again with the button held.
      await call.apply('partly', () =>
        carry(call, tab, moving, start.point, start.scrolled && 'doc' in to ? undefined : goal.point, to),
      );
      dropped = true;
      await call.apply('yes', () => moving.release(true));
    } finally {
      if (!dropped) moving.release(false).catch(ignore);
      eventWatchers.delete(moving.watcher);
      tab.send('Input.setInterceptDrags', { enabled: false }).catch(ignore);
    }
    if (await goal.doc.ask(call, 'dropRefused').catch(ignore)) {
      call.applied = 'partly';
      call.notes.push(note('dropRefused'));
    }
    // The last of one list and the first of the next are the same line of a snapshot.
    const now = await whereItIs();
    if (origin && now && (now.list !== origin.list || now.place !== origin.place))
      call.notes.push(note('landed', { place: now.place, count: now.count }));
    return 'changes';
  },
};
