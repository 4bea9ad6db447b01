// A tab's page as lines, with each frame's lines in its place.
import { LIMITS } from '../../shared/limits.ts';
import { note, noteText } from '../../shared/messages/index.ts';
import { mayRead } from '../consent/sites.ts';
import { FRAME_MARK } from '../page/protocol.ts';
import type { Call } from '../worker/call.ts';
import type { Doc } from './doc.ts';
import { inChild } from './documents.ts';
import { findListeners } from './listeners.ts';
import type { Line } from './listing.ts';

export interface OutlineOptions {
  /** Tell which lines are on screen. */
  screen: boolean;
  /** It follows an action, and should cost little. */
  brisk?: boolean;
  /** So many tokens of the top document will do. */
  enough?: number;
}

const FRAME_LINE = new RegExp(`^( *)${FRAME_MARK}(\\d+) `);

export async function ownLines(
  call: Call,
  doc: Doc,
  { screen, brisk, enough }: OutlineOptions,
  scope?: number,
): Promise<{ lines: Line[]; unread?: number }> {
  await findListeners(call, doc, brisk);
  const last = scope === undefined ? doc.lines : [];
  // Should the reply be lost, the page would have moved on from what is held here.
  if (scope === undefined) doc.lines = undefined;
  const { keepStart, keepEnd, lines, onScreen, unread } = await doc.ask(call, 'outline', {
    scope,
    screen,
    enough,
    whole: !last,
  });
  const texts = last?.length ? last.slice(0, keepStart).concat(lines, last.slice(last.length - keepEnd)) : lines;
  if (scope === undefined) doc.lines = unread ? last : texts;
  const shown = new Set(onScreen);
  return { lines: texts.map((text, index) => ({ doc, text, onScreen: shown.has(index) })), unread };
}

async function frameLines(call: Call, doc: Doc, line: Line, options: OutlineOptions): Promise<Line[]> {
  const [, indent = '', id] = FRAME_LINE.exec(line.text) ?? [];
  const remark = (words: Parameters<typeof noteText>[1]) => [
    { ...line, text: `${line.text} (${noteText(call.message.lang, words)})` },
  ];
  if (doc.chain.length > LIMITS.frameDepth) return remark(note('frameTooDeep'));
  const lines = await inChild(call, doc, Number(id), async (child) => {
    if (!mayRead(call.session, child.site)) return remark(note('frameWithheld', { site: child.site ?? '' }));
    const inner = await outlineOf(call, child, options);
    const placed = inner.map((one) => ({
      ...one,
      text: `${indent} ${one.text}`,
      onScreen: one.onScreen && line.onScreen,
    }));
    return [line, ...placed];
  });
  return lines ?? remark(note('frameSilent'));
}

export async function outlineOf(call: Call, doc: Doc, options: OutlineOptions, scope?: number): Promise<Line[]> {
  return withFrames(call, doc, (await ownLines(call, doc, options, scope)).lines, options);
}

export async function withFrames(call: Call, doc: Doc, lines: Line[], options: OutlineOptions): Promise<Line[]> {
  const frames = lines.filter(({ text }) => text.includes(FRAME_MARK));
  if (!frames.length) return lines;
  const inner = await Promise.all(frames.map((line) => frameLines(call, doc, line, options)));
  return lines.flatMap((line) => (line.text.includes(FRAME_MARK) ? (inner[frames.indexOf(line)] ?? []) : line));
}

/** Reads the whole page, and makes it what the next action's changes are told against. */
export async function wholeOutline(call: Call, top: Doc, options: OutlineOptions): Promise<Line[]> {
  const lines = await outlineOf(call, top, options);
  top.tab.baseline = { top, url: top.url, lines };
  return lines;
}
