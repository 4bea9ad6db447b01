// Turns what an agent wrote for a target into one element.
import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import { parseTarget, type Query, type Target } from '../../shared/targets.ts';
import { cut, quote } from '../../shared/text.ts';
import { ignorePageChange } from '../chrome/navigations.ts';
import type { Step } from '../session/step.ts';
import type { Tab } from '../session/tab.ts';
import { type GuardedElement, GuardedFrame, readableTop } from './frames.ts';
import { requireSite } from './grants.ts';
import { findListeners } from './listeners.ts';

const APPEAR_MS = 2000;
const POLL_MS = 60;

export const shownTarget = (target: string | number) => cut(String(target), 200);

export function requireTarget(written: string | number): Target {
  const target = parseTarget(written);
  if (!target) throw new Failure('invalid_argument', 'badTarget', { target: quote(shownTarget(written)) });
  return target;
}

/** The best matches in the whole tab, if there are any. */
export async function bestMatches(step: Step, tab: Tab, query: Query) {
  const inFrames = await (await readableTop(step, tab)).inEachFrame(async (frame) => {
    if ('role' in query && query.role === 'clickable') await findListeners(frame);
    return frame.call('locate', query);
  });
  const rank = Math.min(...inFrames.map(({ value }) => value?.rank ?? Number.POSITIVE_INFINITY));
  const best = inFrames.flatMap(({ frame, value }) => (value?.rank === rank ? [{ frame, ...value }] : []));
  return {
    visible: best[0]?.visible ?? false,
    count: best.reduce((sum, { count }) => sum + count, 0),
    first: best.flatMap(({ frame, first }) => first.map((match) => ({ frame, ...match }))),
  };
}

/** The one element that fits a query. A visible one is waited for a little, or with `hiddenToo`, any. */
export async function elementByQuery(
  step: Step,
  tab: Tab,
  { query, written, hiddenToo }: { query: Query; written: string | number; hiddenToo: boolean },
): Promise<GuardedElement> {
  const { deadline } = step;
  const target = shownTarget(written);
  const missing = new Failure('not_found', 'notFound', { target });
  await readableTop(step, tab);
  const end = performance.now() + Math.min(APPEAR_MS, deadline.remainingMs - 100);
  for (;;) {
    const found = await bestMatches(step, tab, query).catch(ignorePageChange);
    const [match] = found?.first ?? [];
    if (!(found?.visible || (match && hiddenToo)) && performance.now() < end) {
      await deadline.waitFor(note('forTarget', { target }), missing, () => deadline.sleep(POLL_MS));
      continue;
    }
    if (!found || !match) throw missing;
    if (found.count === 1) return match;
    const matches = found.first.slice(0, 5).map(({ frame, label }) => frame.withRefs(label));
    throw new Failure('ambiguous_target', 'ambiguous', { target, count: found.count, matches: matches.join('; ') });
  }
}

export async function elementByRef(step: Step, tab: Tab, ref: number): Promise<GuardedElement> {
  const { doc, id } = step.session.refs.require(ref);
  if (step.session.tabOf(doc) !== tab) throw new Failure('invalid_argument', 'refOfOtherTab', { ref: `[${ref}]` });
  await requireSite(step, doc.site, 'read');
  return { frame: new GuardedFrame(step, tab, doc), id };
}
