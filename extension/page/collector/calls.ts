// What the worker can ask of the collector.
import { askTracker } from '../causes/channel.ts';
import { type Collection, isPlaceholder, type Row, textOf } from './collection.ts';
import { type Candidate, nameOf, Survey } from './find.ts';
import { Neighbours } from './neighbours.ts';
import { page } from './page.ts';
import { controlsLike, likenessOf, namedPager, pagerOf } from './pager.ts';
import type { Found, Likeness, Position, Rows, RowsRequest, Stamp, Surroundings } from './protocol.ts';
import { drawn, keepsRoom, roomBelow, scrollersOf, scrollTo } from './scrolling.ts';
import { Walk } from './walk.ts';

const MOST_FOUND = 8;
const HEAD_ROWS = 30;

let walk: Walk | undefined;
/** Where the boxes stood before they were first scrolled. */
let scrolledFrom = new Map<Element, number>();

function findCollections(id?: number): { atTarget?: Found; isFrame: boolean; all: Found[] } {
  const survey = new Survey(id === undefined ? undefined : page.elementOf(id));
  const { atTarget } = survey;
  const found = ({ collection, count, score }: Candidate): Found => ({
    id: page.identify(collection.root),
    name: nameOf(collection),
    count,
    score,
    shape: survey.shapeOf(collection),
  });
  scrolledFrom = new Map();
  const listed = survey.ranked.filter(({ isFurniture }) => !isFurniture).slice(0, MOST_FOUND);
  return {
    atTarget: atTarget && found(atTarget),
    isFrame: Boolean(survey.target && page.isFrame(survey.target)),
    all: listed.map(found),
  };
}

function scrollersAround({ root }: Collection, rows: Row[]): [Element, ...Element[]] {
  const scrollers = scrollersOf(rows[0]?.parts[0] ?? root);
  for (const box of scrollers) if (!scrolledFrom.has(box)) scrolledFrom.set(box, box.scrollTop);
  return scrollers;
}

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

function headOf(rows: Row[]): number[] {
  const filled = rows.slice(0, HEAD_ROWS).filter((row) => textOf(row) && !isPlaceholder(row));
  return filled.map((row) => hashOf(page.withoutTimes(textOf(row))));
}

function surroundingsOf(collection: Collection, rows: Row[], survey: Survey, next?: Likeness): Surroundings {
  const near = new Neighbours(collection, rows, survey);
  const stated = near.position();
  const { page: current, ...pager } = pagerOf(near, stated);
  const named = next && controlsLike(next)[next.nth];
  return {
    pager: named ? { hasEarlier: pager.hasEarlier, ...namedPager(named) } : pager,
    position: { ...stated, page: current },
    markedTotal: collection.markedTotal(),
    loading: near.isLoading,
    mayScroll: scrollersAround(collection, rows).some((box) => roomBelow(box) + box.scrollTop > 1),
    undrawn: keepsRoom(rows, 'below'),
    empty: !headOf(rows).length,
    lost: false,
  };
}

/** Whether these rows are another page than the one that the worker has. */
function hasTurned({ stamp, pressed, have }: RowsRequest, known: Walk | undefined, rows: Row[], now: Stamp): boolean {
  if (!stamp) return true;
  if (!now.head.length || (known && !pressed)) return false;
  if (known && pressed === 'more' && known.placeOfLast(rows, true) !== undefined) return false;
  if (now.head.some((hash, at) => hash !== (stamp.head[at] ?? hash))) return true;
  // Two pages may read alike. But a pager that has moved on over the old rows has only failed to load the new.
  const placeOf = ({ from, page }: Position) => from ?? page;
  return pressed === 'next' && placeOf(now) !== placeOf(stamp) && rows.length <= have && !known?.lastRow?.isConnected;
}

async function unsent(current: Walk, have: number): Promise<Rows> {
  while (!current.acknowledge(have) && current.hasQueued) await current.read();
  return { ...current.unsent(), template: current.collection.template };
}

/** The rows that the worker does not have yet. Undefined if the collection is not here. */
async function readRows(request: RowsRequest): Promise<Rows | undefined> {
  const { job, shape, pressed, have } = request;
  const known = walk?.key === `${job} ${request.page}` ? walk : undefined;
  const rest = known?.hasQueued && !pressed ? await unsent(known, have) : undefined;
  if (known?.hasQueued && rest) return rest;
  const survey = new Survey();
  const kept = known?.collection;
  const collection = kept?.root.isConnected && kept.rows().length ? kept : survey.withShape(shape);
  if (!collection) return undefined;
  if (collection !== kept && shape.template) collection.template = kept?.template ?? shape.template;
  let rows = collection.rows();
  // A list that draws only what is in view is read from its top.
  const rewinds = (!known || pressed === 'next') && keepsRoom(rows, 'above');
  if (rewinds && scrollTo(scrollersAround(collection, rows)[0], { top: 0 })) {
    await drawn(4);
    rows = collection.rows();
  }
  const around = surroundingsOf(collection, rows, survey, request.next);
  const now = { ...around.position, head: headOf(rows) };
  const turned = hasTurned(request, known, rows, now);
  const current = known && !turned ? known : new Walk(`${job} ${request.page + Number(turned)}`, collection, request);
  walk = current;
  current.collection = collection;
  current.take();
  const batch = await unsent(current, turned ? 0 : have);
  // Rows that were scrolled to must be read before the page moves again.
  const isWhole = !current.hasQueued;
  return { ...batch, stamp: turned ? now : undefined, around: isWhole ? { ...around, lost: current.lost } : undefined };
}

export const collectorCalls = {
  findCollections,
  readRows,
  async scrollRows(ms: number): Promise<void> {
    page.beginInput();
    askTracker('claim');
    await walk?.scrollOn(ms).finally(() => askTracker('unclaim'));
    page.endInput();
  },
  /** Puts the page back where it stood. */
  scrollRowsBack(): void {
    for (const [box, top] of scrolledFrom) scrollTo(box, { top });
  },
  likenessOf(id: number): Likeness {
    const control = page.elementOf(id);
    const likeness = likenessOf(control);
    return { ...likeness, nth: Math.max(0, controlsLike(likeness).indexOf(control)) };
  },
};

export type CollectorCalls = typeof collectorCalls;
