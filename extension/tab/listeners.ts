import type { Call } from '../worker/call.ts';
import { ignore } from '../worker/waiting.ts';
import type { Doc } from './doc.ts';

const PRESSES = new Set(['click', 'dblclick', 'mousedown', 'mouseup', 'pointerdown', 'pointerup']);
const NEW_NODES = 3000;

/** Listeners can come without new elements, so a page is searched again, using at most this share of the time. */
const TIME_SHARE = 1 / 50;

/** Tells the page script which elements listen for presses. With `onlyIfGrown`, only if elements have been added. */
export async function findListeners(call: Call, doc: Doc, onlyIfGrown = false): Promise<void> {
  const { listeners } = doc;
  const due =
    !onlyIfGrown && (listeners.costMs < 10 || (performance.now() - listeners.at) * TIME_SHARE > listeners.costMs);
  if (!due && !listeners.grown && (onlyIfGrown || !(await doc.ask(call, 'hasGrown')))) return;
  await doc.tab.frames.withObjects(doc.sessionId, async (objectGroup) => {
    const started = performance.now();
    const { objectId = '' } = await doc.evaluate(call, 'document', { objectGroup });
    const all = (await doc.command(call, 'DOMDebugger.getEventListeners', { objectId, depth: -1, pierce: true }))
      .listeners;
    const nodes = new Set(
      all.flatMap(({ type, backendNodeId }) => (PRESSES.has(type) && backendNodeId ? backendNodeId : [])),
    );
    const fresh = [...nodes].filter((node) => !listeners.nodes.has(node));
    for (const node of fresh.splice(NEW_NODES)) nodes.delete(node);
    doc.listeners = { nodes, at: performance.now(), costMs: performance.now() - started, grown: false };
    if (!fresh.length) return;
    const resolving = fresh.map((backendNodeId) =>
      doc.tab
        .send('DOM.resolveNode', { backendNodeId, executionContextId: doc.world.id, objectGroup }, doc.sessionId)
        .catch(ignore),
    );
    const found = (await call.race(Promise.all(resolving))).flatMap((one) =>
      one?.object.objectId ? { objectId: one.object.objectId } : [],
    );
    await doc.command(call, 'Runtime.callFunctionOn', {
      objectId,
      functionDeclaration: '(...nodes) => tabrein.noteListeners(...nodes)',
      arguments: found,
    });
  });
}
