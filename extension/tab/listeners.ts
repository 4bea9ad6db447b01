import type { Call } from '../worker/call.ts';
import { ignore } from '../worker/waiting.ts';
import type { Doc } from './doc.ts';

const PRESSES = new Set(['click', 'dblclick', 'mousedown', 'mouseup', 'pointerdown', 'pointerup']);
const NEW_NODES = 3000;

/** Listeners can come without new elements, so a page is searched again, using at most this share of the time. */
const TIME_SHARE = 1 / 50;

/** A remote object's id is its context's, then a number of its own. */
const contextOf = (objectId?: string) => objectId?.replace(/\.\d+$/, '');

/**
 * This must be asked of the page's own world. Asked of ours, Chrome compiles inline handlers against the wrong one,
 * which mixes the two worlds' objects and can crash the renderer.
 */
async function listeningNodes(call: Call, doc: Doc, pageWorld: string) {
  // In no object group, so that Chrome does not describe each handler.
  const { objectId = '' } = await doc.evaluate(call, 'document', { uniqueContextId: pageWorld, contextId: undefined });
  const { listeners } = await doc.command(call, 'DOMDebugger.getEventListeners', { objectId, depth: -1, pierce: true });
  doc.tab.send('Runtime.releaseObject', { objectId }, doc.sessionId).catch(ignore);
  const nodes = listeners.flatMap(({ type, backendNodeId }) => (PRESSES.has(type) && backendNodeId) || []);
  return { nodes: new Set(nodes), context: contextOf(objectId) };
}

/** Tells the page script which elements listen for presses. With `onlyIfGrown`, only if elements have been added. */
export async function findListeners(call: Call, doc: Doc, onlyIfGrown = false): Promise<void> {
  const { listeners, tab, world } = doc;
  const { pageWorld } = world;
  const due =
    !onlyIfGrown && (listeners.costMs < 10 || (performance.now() - listeners.at) * TIME_SHARE > listeners.costMs);
  if (!pageWorld || (!due && !listeners.grown && (onlyIfGrown || !(await doc.ask(call, 'hasGrown'))))) return;
  await tab.frames.withObjects(doc.sessionId, async (objectGroup) => {
    const started = performance.now();
    const { nodes, context } = await listeningNodes(call, doc, pageWorld.uniqueId);
    const fresh = [...nodes].filter((node) => !listeners.nodes.has(node));
    for (const node of fresh.splice(NEW_NODES)) nodes.delete(node);
    doc.listeners = { nodes, at: performance.now(), costMs: performance.now() - started, grown: false };
    const resolve = (backendNodeId: number, executionContextId?: number) =>
      tab
        .send('DOM.resolveNode', { backendNodeId, executionContextId, objectGroup }, doc.sessionId)
        .then(({ object }) => object.objectId, ignore);
    // The search goes into frames too, and a frame's node must not get its object from this document's context.
    const isOwn = async (node: number) => !tab.frames.mayHaveChildren || contextOf(await resolve(node)) === context;
    const found = await call.race(
      Promise.all(fresh.map(async (node) => (await isOwn(node)) && resolve(node, world.id))),
    );
    const objects = found.flatMap((objectId) => (objectId ? { objectId } : []));
    if (!objects[0]) return;
    await doc.command(call, 'Runtime.callFunctionOn', {
      ...objects[0],
      functionDeclaration: '(...nodes) => tabrein.noteListeners(...nodes)',
      arguments: objects,
    });
  });
}
