import { note } from '../../shared/messages/index.ts';
import { parseStatedTarget } from '../../shared/targets.ts';
import { safeLines } from '../../shared/text.ts';
import { mayRead } from '../consent/sites.ts';
import { FRAME_MARK, REF_MARK } from '../page/protocol.ts';
import { sourceOf } from '../tab/cdp.ts';
import type { Doc } from '../tab/doc.ts';
import { inChild, inEachDoc, topDoc } from '../tab/documents.ts';
import { firstLook } from '../tab/first-look.ts';
import { findListeners } from '../tab/listeners.ts';
import { type Line, pageAt, screenFirst } from '../tab/listing.ts';
import { outlineOf, wholeOutline } from '../tab/outline.ts';
import { resolve } from '../tab/targets.ts';
import type { Call } from '../worker/call.ts';
import type { PageOperation } from './operation.ts';

const MATCHES_SHOWN = 20;

/** Controls, and the few lines without which they would mislead. */
const isInteractive = ({ text }: Line) =>
  text.includes(REF_MARK) ||
  text.includes(FRAME_MARK) ||
  /^ *((alert)?dialog( "|$)|covered by (alert)?dialog)/.test(text);

export const snapshot: PageOperation<'snapshot'> = {
  manner: 'reads',
  async inPage(call, tab, { target, interactive, on_screen, budget, cursor }) {
    const top = await topDoc(call, tab, 'read');
    if (cursor) {
      call.content = pageAt(tab, cursor, budget);
      return undefined;
    }
    if (target === undefined && !interactive && !on_screen && budget !== 0) {
      call.content = { listing: await firstLook(call, top, budget), budget };
      if (!call.content.listing.lines.length) call.notes.push(note('nothingShown'));
      return undefined;
    }
    const scope = target === undefined ? undefined : await resolve(call, tab, target, 'read');
    const options = { screen: budget !== 0 || Boolean(on_screen) };
    const all = await (scope ? outlineOf(call, scope.doc, options, scope.id) : wholeOutline(call, top, options));
    const placed = on_screen ? all.filter(({ onScreen }) => onScreen) : all;
    const lines = interactive
      ? placed.filter(isInteractive).map((line) => ({ ...line, text: line.text.trimStart() }))
      : placed;
    call.content = { listing: screenFirst(lines, budget), budget };
    if (!lines.length) call.notes.push(note('nothingShown'));
    return undefined;
  },
};

export const find: PageOperation<'find'> = {
  manner: 'reads',
  async inPage(call, tab, { query }) {
    const target = parseStatedTarget(query);
    // A bare number is more likely one on the page than a ref.
    const ref =
      target && 'ref' in target && !/^\W?\d+$/.test(query.trim()) ? await resolve(call, tab, query, 'read') : undefined;
    const inDocs = ref
      ? [{ doc: ref.doc, value: { found: [await ref.doc.ask(call, 'found', ref.id)], count: 1 } }]
      : await inEachDoc(call, await topDoc(call, tab, 'read'), async (doc) => {
          if (!target || !('css' in target)) await findListeners(call, doc);
          return target && !('ref' in target)
            ? doc.ask(call, 'searchTarget', target)
            : doc.ask(call, 'searchWords', query);
        });
    const best = inDocs
      .flatMap(({ doc, value }) => value.found.map((found) => ({ doc, ...found })))
      .sort((a, b) => b.score - a.score)
      .slice(0, MATCHES_SHOWN);
    const count = inDocs.reduce((sum, { value }) => sum + value.count, 0);
    call.additions.matches = best.map(({ doc, id, role, name }) => ({
      ref: call.session.refs.refOf({ doc, id }),
      role,
      name,
    }));
    call.content = { listing: { lines: best.map(({ doc, line }) => ({ doc, text: line })) } };
    if (!count) call.notes.push(note('noMatches'));
    if (count > best.length) call.notes.push(note('moreMatches', { shown: best.length, count }));
    return undefined;
  },
};

async function markdownOf(call: Call, doc: Doc, id?: number): Promise<string> {
  if (!doc.hasReader) await doc.evaluate(call, await sourceOf('reader'));
  doc.hasReader = true;
  const text = (await doc.ask(call, 'markdown', id)) ?? '';
  const frames = doc.tab.frames.mayHaveChildren ? await doc.ask(call, 'childFrames', id) : [];
  const inner = await Promise.all(
    frames.map((frame) =>
      inChild(call, doc, frame.id, async (child) => (mayRead(call.session, child.site) ? markdownOf(call, child) : '')),
    ),
  );
  return [text, ...inner].filter(Boolean).join('\n\n');
}

export const read: PageOperation<'read'> = {
  manner: 'reads',
  async inPage(call, tab, { target, budget, cursor }) {
    const top = await topDoc(call, tab, 'read');
    if (cursor) {
      call.content = pageAt(tab, cursor, budget);
      return undefined;
    }
    const scope = target === undefined ? undefined : await resolve(call, tab, target, 'read');
    const text = await markdownOf(call, scope?.doc ?? top, scope?.id);
    call.content = {
      listing: { lines: text ? safeLines(text).map((line) => ({ text: line })) : [], prose: true },
      budget,
    };
    if (!text) call.notes.push(note('nothingShown'));
    return undefined;
  },
};
