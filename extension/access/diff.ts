// What differs between two outlines of a page.
import { diffArrays } from 'diff';
import { cut } from '../../shared/text.ts';
import { REF_MARK } from '../page/protocol.ts';
import type { Line } from '../session/listing.ts';
import { withoutIds } from '../session/refs.ts';

/** Beyond this many lines changed, a snapshot says it better. */
const MOST_EDITS = 600;
const FLEETING_SHOWN = 3;

const same = (a?: Line, b?: Line) => a === b || (a?.doc === b?.doc && a?.text.trimStart() === b?.text.trimStart());
const elementIn = ({ doc, text }: Line) =>
  text.includes(REF_MARK) ? `${doc?.key} ${Number.parseInt(text.trimStart().slice(1), 10)}` : undefined;

/** Undefined when too much has changed to tell. */
export function difference(before: Line[], after: Line[]): { added: Line[]; gone: Line[] } | undefined {
  let start = 0;
  let end = 0;
  const shared = Math.min(before.length, after.length);
  while (start < shared && same(before[start], after[start])) start++;
  while (start + end < shared && same(before.at(-1 - end), after.at(-1 - end))) end++;
  const [was, is] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
  if (!was.length || !is.length) return { added: is, gone: was };
  const hunks = diffArrays(was, is, { comparator: same, maxEditLength: MOST_EDITS });
  if (!hunks) return undefined;
  const added = hunks.flatMap((hunk) => (hunk.added ? hunk.value : []));
  const stillThere = new Set(added.flatMap((line) => [elementIn(line), line.text.trim()]));
  const gone = hunks.flatMap((hunk, at) => {
    if (!hunk.removed) return [];
    // Text that gave way to as much other text has changed, and is shown as it now reads.
    const reworded = hunks[at + 1]?.added && hunks[at + 1]?.count === hunk.count;
    return hunk.value.filter(
      (line) => !stillThere.has(elementIn(line) ?? line.text.trim()) && (elementIn(line) || !reworded),
    );
  });
  return { added, gone };
}

/** Those of the lines seen in passing that the page has neither had before nor has now, such as a toast's. */
export function fleetingLines(glimpsed: string[], known: Line[]): string {
  if (!glimpsed.length) return '';
  const lasting = new Set(known.map(({ text }) => withoutIds(text)));
  const gone = new Set(glimpsed.map(withoutIds).filter((text) => !lasting.has(text)));
  return [...gone]
    .slice(0, FLEETING_SHOWN)
    .map((text) => cut(text, 150))
    .join('; ');
}

/** New controls that read alike each get the line of words before them, to tell them apart. */
export function withRows(added: Line[], all: Line[]): Line[] {
  const alike = Map.groupBy(added.filter(elementIn), ({ text }) => withoutIds(text));
  const twins = new Set([...alike.values()].flatMap((same) => (same.length > 1 ? same : [])));
  if (!twins.size) return added;
  const shown = new Set(added);
  for (const [at, line] of all.entries()) {
    const words = twins.has(line) && all.slice(Math.max(0, at - 4), at).findLast((one) => !elementIn(one));
    if (words) shown.add(words);
  }
  return all.filter((line) => shown.has(line));
}
