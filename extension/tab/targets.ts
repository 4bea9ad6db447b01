// Turns what an agent wrote for a target into one element.
import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import { parseTarget, type Query } from '../../shared/targets.ts';
import { cut, quote } from '../../shared/text.ts';
import { type Need, requireSite } from '../consent/sites.ts';
import type { Call } from '../worker/call.ts';
import type { Handle } from '../worker/refs.ts';
import { inEachDoc, topDoc } from './documents.ts';
import { findListeners } from './listeners.ts';
import { ignorePageChange } from './navigations.ts';
import type { Tab } from './tab.ts';

const APPEAR_MS = 2000;
const POLL_MS = 60;

export const shownTarget = (target: string | number) => cut(String(target), 200);

/** The best matches in the whole tab, if there are any. */
export async function bestMatches(call: Call, tab: Tab, query: Query) {
  const inDocs = await inEachDoc(call, await topDoc(call, tab, 'read'), async (doc) => {
    if ('role' in query && query.role === 'clickable') await findListeners(call, doc);
    return doc.ask(call, 'locate', query);
  });
  const rank = Math.min(...inDocs.map(({ value }) => value?.rank ?? Number.POSITIVE_INFINITY));
  const best = inDocs.flatMap(({ doc, value }) => (value?.rank === rank ? [{ doc, ...value }] : []));
  return {
    visible: best[0]?.visible ?? false,
    count: best.reduce((sum, { count }) => sum + count, 0),
    first: best.flatMap(({ doc, first }) => first.map((match) => ({ doc, ...match }))),
  };
}

async function search(call: Call, tab: Tab, query: Query, written: string, hiddenToo: boolean): Promise<Handle> {
  call.searched = true;
  const target = shownTarget(written);
  const missing = new Failure('not_found', 'notFound', { target });
  await topDoc(call, tab, 'read');
  for (
    const end = performance.now() + Math.min(APPEAR_MS, call.remaining - 100);
    ;
    await call.awaiting(note('forTarget', { target }), missing, () => call.sleep(POLL_MS))
  ) {
    const found = await bestMatches(call, tab, query).catch(ignorePageChange);
    const [match] = found?.first ?? [];
    if (!(found?.visible || (match && hiddenToo)) && performance.now() < end) continue;
    if (!found || !match) throw missing;
    if (found.count === 1) return match;
    const matches = found.first
      .slice(0, 5)
      .map(({ doc, label }) => doc.written(label))
      .join('; ');
    throw new Failure('ambiguous_target', 'ambiguous', { target, count: found.count, matches });
  }
}

export function parsed(target: string | number) {
  const meaning = parseTarget(target);
  if (!meaning) throw new Failure('invalid_argument', 'badTarget', { target: quote(shownTarget(target)) });
  return meaning;
}

/** The element that a target names, once the person allows `need` on its frame's site. */
export async function resolve(
  call: Call,
  tab: Tab,
  target: string | number,
  need: Need,
  hiddenToo = false,
): Promise<Handle> {
  const meaning = parsed(target);
  const handle =
    'ref' in meaning
      ? call.session.refs.handleOf(meaning.ref)
      : await search(call, tab, meaning, String(target), hiddenToo);
  if (handle.doc.tab !== tab) throw new Failure('invalid_argument', 'refOfOtherTab', { ref: String(target) });
  await requireSite(call, handle.doc.site, need);
  return handle;
}
