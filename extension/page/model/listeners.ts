import { onShadowRoot } from '../dom/tree.ts';
import { markDirty } from './dirty.ts';

/** Elements with a listener for presses. Only the debugger can tell, so the worker fills this in. */
export const listening = new WeakSet<Node>();

export function noteListeners(...nodes: Node[]): void {
  for (const node of nodes) {
    if (!listening.has(node)) markDirty(node);
    listening.add(node);
  }
}

let grown = true;
const watcher = new MutationObserver((changes) => {
  grown ||= changes.some(({ addedNodes }) =>
    [...addedNodes].some((node) => node instanceof Element && node !== globalThis.tabreinOverlay?.host),
  );
});
const watch = (root: Node) => watcher.observe(root, { subtree: true, childList: true });
watch(document);
onShadowRoot.add(watch);

/** Whether elements have come since this was last asked, and so may have listeners that are not yet known. */
export function hasGrown(): boolean {
  const answer = grown;
  grown = false;
  return answer;
}
