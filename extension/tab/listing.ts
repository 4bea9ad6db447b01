// Cuts a list of lines into pages that keep to a budget, losing and repeating nothing.
import { Failure } from '../../shared/failure.ts';
import { DEFAULT_BUDGET_TOKENS } from '../../shared/limits.ts';
import { type Note, note } from '../../shared/messages/index.ts';
import { withoutRefs } from '../../shared/text.ts';
import { estimateTokens, headWithin } from '../../shared/tokens.ts';
import { mayRead } from '../consent/sites.ts';
import { REF_MARK } from '../page/protocol.ts';
import type { Session } from '../worker/session.ts';
import type { Doc } from './doc.ts';
import type { Tab } from './tab.ts';

export interface Line {
  /** Whose ids its text holds. */
  doc?: Doc;
  text: string;
  onScreen?: boolean;
}

export interface Listing {
  lines: Line[];
  /** How many of the last lines lie above the screen. */
  above?: number;
  /** About how many lines are still to be read and added. */
  unread?: { below: number; above: number };
  /** It is prose, and not elements. */
  prose?: boolean;
}

/** The part of a listing that one result shows. */
export interface Page {
  listing: Listing;
  budget?: number;
  /** Where a cursor left off. */
  from?: { key: string; index: number; offset: number };
}

const LISTINGS_KEPT = 4;
/** For `text:`, `more:` and its cursor. */
const TAG_TOKENS = 30;
/** However small the budget, each page makes some headway. */
const LEAST_TOKENS = 20;
const LEAD = /^ *\p{Cc}\d+/u;
const GAP: Line = { text: '…' };

let lastKey = Math.floor(Math.random() * 1000);

const costOf = (text: string) => estimateTokens(text) + 1 + (text.includes(REF_MARK) ? 2 : 0);

function fits(lines: Line[], tokens: number): boolean {
  let left = tokens;
  return lines.every(({ text }) => {
    left -= costOf(text);
    return left >= 0;
  });
}

/** A page that fits whole stays in its own order. */
export const screenFirst = (lines: Line[], budget = DEFAULT_BUDGET_TOKENS): Listing =>
  !budget || fits(lines, budget - 200) ? { lines } : inScreenOrder(lines);

/** What is on screen, then what lies below it, then what lies above. `wanted` is asked in that order. */
export function inScreenOrder(lines: Line[], wanted?: (line: Line) => boolean): Listing {
  // A sticky bar or a side column is on screen too, so the reader's place is the longest run.
  let [place, longest, run] = [0, 0, 0];
  for (const [index, { onScreen }] of lines.entries()) {
    run = onScreen ? run + 1 : 0;
    if (run > longest) [place, longest] = [index, run];
  }
  const groups: number[][] = [[], [], []];
  for (const [index, { onScreen }] of lines.entries()) groups[onScreen ? 0 : index >= place ? 1 : 2]?.push(index);
  const ordered: Line[] = [];
  let [previous, turn] = [-1, 0];
  for (const group of groups) {
    turn = ordered.length;
    for (const index of group) {
      const line = lines[index];
      if (line && (!wanted || wanted(line))) ordered.push(...(index === previous + 1 ? [line] : [GAP, line]));
      previous = index;
    }
  }
  return { lines: ordered, above: ordered.length - turn };
}

export function pageAt(tab: Tab, cursor: string, budget?: number): Page {
  const [, key = '', index, offset] = /^(\w+)\.(\d+)(?:\.(\d+))?$/.exec(cursor.trim()) ?? [];
  const listing = tab.listings.get(key);
  if (!listing || Number(index) >= listing.lines.length) throw new Failure('invalid_argument', 'badCursor');
  return { listing, budget, from: { key, index: Number(index), offset: Number(offset ?? 0) } };
}

function keep(tab: Tab, listing: Listing): string {
  const key = `c${(++lastKey).toString(36)}`;
  tab.listings.set(key, listing);
  for (const oldest of tab.listings.keys()) if (tab.listings.size > LISTINGS_KEPT) tab.listings.delete(oldest);
  return key;
}

function moreNote({ lines, above = 0, prose, unread }: Listing, index: number, cursor: string): Note {
  const count = (from: number, to?: number) => lines.slice(from, to).filter((line) => line !== GAP).length;
  const turn = Math.max(index, lines.length - above);
  if (prose) return note('moreLines', { count: count(index), cursor });
  if (unread) {
    const below = `~${count(index) + unread.below}`;
    return unread.above
      ? note('moreAround', { below, above: `~${unread.above}`, cursor })
      : note('moreBelow', { count: below, cursor });
  }
  return above
    ? note('moreAround', { below: count(index, turn), above: count(turn), cursor })
    : note('moreBelow', { count: count(index), cursor });
}

/** The lines of a page, with their refs. `spent` tokens of its budget have gone on the rest of the result. */
export function linesOf(
  session: Session,
  tab: Tab | undefined,
  page: Page,
  spent: number,
): { lines: string[]; cursor?: string; more?: Note } {
  const { listing, budget = DEFAULT_BUDGET_TOKENS, from } = page;
  const room = budget ? Math.max(LEAST_TOKENS, budget - spent - TAG_TOKENS) : Number.POSITIVE_INFINITY;
  const lines: string[] = [];
  let { index, offset } = from ?? { index: 0, offset: 0 };
  for (let left = room, line = listing.lines[index]; line; offset = 0, line = listing.lines[++index]) {
    const { doc } = line;
    if (doc && !mayRead(session, doc.site)) continue;
    // Masked after the ids are in, a secret of digits could take a ref with it.
    const lead = LEAD.exec(line.text)?.[0] ?? '';
    const whole = session.secrets.any ? lead + session.secrets.masked(line.text.slice(lead.length)) : line.text;
    const text = offset ? withoutRefs(whole.slice(offset).trimStart()) : whole;
    const cost = budget ? costOf(text) : 0;
    if (cost > left && (lead ? lines.length : cost <= room || left < LEAST_TOKENS)) break;
    if (cost > left && !lead) {
      const part = headWithin(whole.slice(offset), left - 2);
      lines.push(withoutRefs(part));
      offset += part.length;
      if (offset < whole.length) break;
    } else lines.push(lead && doc ? doc.written(text) : text);
    left -= cost;
  }
  if ((index >= listing.lines.length && !listing.unread) || !tab) return { lines };
  const cursor = `${from?.key ?? keep(tab, listing)}.${index}${offset ? `.${offset}` : ''}`;
  return { lines, cursor, more: moreNote(listing, index, cursor) };
}
