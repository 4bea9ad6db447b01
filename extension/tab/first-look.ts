// A long page is shown as soon as its first lines are known. The rest is read while the agent thinks.

import { Failure } from '../../shared/failure.ts';
import { DEFAULT_BUDGET_TOKENS } from '../../shared/limits.ts';
import type { Call } from '../worker/call.ts';
import { ignore } from '../worker/waiting.ts';
import type { Doc } from './doc.ts';
import { inScreenOrder, type Line, type Listing, screenFirst } from './listing.ts';
import { outlineOf, ownLines, withFrames } from './outline.ts';

/** Lets the result go out first. */
const HEAD_START_MS = 15;
const READING_SECONDS = 20;

/** Gives a test that holds for each of these lines once: a page may have many alike. */
function eachOnce(lines: Line[]): (line: Line) => boolean {
  const keyOf = ({ doc, text }: Line) => `${doc?.number} ${text}`;
  const left = Map.groupBy(lines, keyOf);
  return (line) => Boolean(left.get(keyOf(line))?.pop());
}

/** Completes the listing for its cursor, and gives the tab its baseline. */
async function readRest(call: Call, top: Doc, listing: Listing): Promise<void> {
  const { tab, url } = top;
  call.tab = tab;
  call.allow(READING_SECONDS);
  // What the page does after a dialog must not pass for what the agent has seen.
  call.onDialog = () => call.abort(new Failure('cancelled', 'cancelled'));
  await call.sleep(HEAD_START_MS);
  if (tab.dialogs.open) return;
  const all = await outlineOf(call, top, { screen: true, brisk: true });
  const wasListed = eachOnce(listing.lines);
  const unseen = new Set<Line>();
  const rest = inScreenOrder(all, (line) => !wasListed(line) && Boolean(!line.onScreen || unseen.add(line)));
  Object.assign(listing, { lines: listing.lines.concat(rest.lines), above: rest.above, unread: undefined });
  // What has come on screen since the first look is left for the next action to tell.
  tab.baseline ??= { top, url, lines: all.filter((line) => !unseen.has(line)) };
}

/** The page for a snapshot within `budget`. */
export async function firstLook(call: Call, top: Doc, budget = DEFAULT_BUDGET_TOKENS): Promise<Listing> {
  const { tab } = top;
  const { lines: own, unread } = await ownLines(call, top, { screen: true, enough: budget });
  const lines = await withFrames(call, top, own, { screen: true });
  tab.baseline = unread ? undefined : { top, url: top.url, lines };
  if (!unread) return screenFirst(lines, budget);
  const { lines: ordered, above = 0 } = inScreenOrder(lines);
  // What lies above goes after all that lies below, which is not known yet.
  const listing = { lines: ordered.slice(0, ordered.length - above), unread: { below: unread, above } };
  const reading = call.successor();
  tab.reading = readRest(reading, top, listing)
    .catch(ignore)
    .finally(() => reading.end());
  return listing;
}
