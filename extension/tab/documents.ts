// The documents of a tab that a session may see.
import { Failure } from '../../shared/failure.ts';
import { mayRead, type Need, requireSite } from '../consent/sites.ts';
import type { Call } from '../worker/call.ts';
import { within } from '../worker/waiting.ts';
import type { Doc } from './doc.ts';
import type { Tab } from './tab.ts';

/** One frame that is stuck must not hold up the page around it. Inner frames get less, so they give up first. */
const FRAME_MS = 3000;

/** The top document, once the person allows `need` on its site. */
export async function topDoc(call: Call, tab: Tab, need: Need): Promise<Doc> {
  for (;;) {
    const doc = await tab.frames.top(call);
    await requireSite(call, doc.site, need);
    // The page may have moved on while the person made up their mind.
    if (!doc.gone.aborted) return doc;
  }
}

/** What `work` makes of a child frame's document. Undefined if the frame is stuck, or goes meanwhile. */
export async function inChild<T>(
  call: Call,
  outer: Doc,
  id: number,
  work: (doc: Doc) => Promise<T>,
): Promise<T | undefined> {
  try {
    return await within(FRAME_MS - 200 * outer.chain.length, outer.tab.frames.child(call, outer, id).then(work));
  } catch (error) {
    call.signal.throwIfAborted();
    outer.gone.throwIfAborted();
    if (error instanceof Failure && error.code === 'invalid_argument') throw error;
    return undefined;
  }
}

/** What `work` makes of `doc` and of each readable document that shows inside it, in their order. */
export async function inEachDoc<T>(
  call: Call,
  doc: Doc,
  work: (doc: Doc) => Promise<T>,
): Promise<{ doc: Doc; value: T }[]> {
  const [value, frames] = await Promise.all([
    work(doc),
    doc.tab.frames.mayHaveChildren ? doc.ask(call, 'childFrames') : [],
  ]);
  const inner = await Promise.all(
    frames.map(({ id }) =>
      inChild(call, doc, id, async (child) => (mayRead(call.session, child.site) ? inEachDoc(call, child, work) : [])),
    ),
  );
  return [{ doc, value }, ...inner.flatMap((found) => found ?? [])];
}
