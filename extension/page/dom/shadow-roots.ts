// Finds shadow roots, closed ones too, and keeps the list of them without going over the whole page again.
import { SHADOW_ROOT_EVENT } from '../causes/channel.ts';
import { OVERLAY_TAG } from '../protocol.ts';

const SHADOW_HOSTS = new Set(
  'article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span'.split(' '),
);
/** With more additions than this waiting, the whole page is searched instead, so that none is held in memory. */
const MAX_UNSEARCHED = 2000;

const byHost = new WeakMap<Element, ShadowRoot | null>();
const found = new Set<WeakRef<ShadowRoot>>();
let unsearched = new Set<Node>([document]);

/** Told of each shadow root as it is found, since no observer of the document sees into one. */
export const onShadowRoot = new Set<(root: ShadowRoot) => void>();

function searchLater(node: Node): void {
  if (unsearched.has(document)) return;
  if (unsearched.add(node).size > MAX_UNSEARCHED) unsearched = new Set([document]);
}

function noteAdded(changes: MutationRecord[]) {
  if (unsearched.has(document)) return;
  for (const { addedNodes } of changes) for (const node of addedNodes) if (node instanceof Element) searchLater(node);
}

function noteAttached({ target }: Event) {
  if (!(target instanceof Element) || byHost.get(target)) return;
  byHost.delete(target);
  searchLater(target);
}

const observer = new MutationObserver(noteAdded);

function watch(root: Document | ShadowRoot): void {
  observer.observe(root, { subtree: true, childList: true });
  root.addEventListener(SHADOW_ROOT_EVENT, noteAttached, true);
}
watch(document);

export function shadowOf(element: Element): ShadowRoot | null {
  const known = byHost.get(element);
  if (known) return known;
  const tag = element.localName;
  const custom = tag.includes('-');
  if (!custom && !SHADOW_HOSTS.has(tag)) return null;
  // Asking for a closed root is slow, so a built-in element with content is asked once only.
  const ask = known === undefined || custom || !element.firstElementChild;
  const root =
    element.shadowRoot ??
    (ask && element instanceof HTMLElement ? chrome.dom?.openOrClosedShadowRoot(element) : null) ??
    null;
  byHost.set(element, root);
  if (!root) return null;
  found.add(new WeakRef(root));
  watch(root);
  searchLater(root);
  for (const tell of onShadowRoot) tell(root);
  return root;
}

function search(scope: Node, searched: Set<Node>): void {
  if (searched.has(scope)) return;
  searched.add(scope);
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_ELEMENT);
  for (let node = scope instanceof Element ? scope : walker.nextNode(); node; node = walker.nextNode()) {
    const element = node as Element;
    const isOurs = element.localName === OVERLAY_TAG && element === globalThis.tabreinOverlay?.host;
    const root = isOurs ? null : shadowOf(element);
    if (root) search(root, searched);
  }
}

/**
 * The document and every shadow root in it. Only what has been added is searched. With `afresh` all is, which also
 * finds a root that a page has attached behind the tracker's back.
 */
export function allRoots(afresh = false): (Document | ShadowRoot)[] {
  // `document.open` drops every listener.
  document.addEventListener(SHADOW_ROOT_EVENT, noteAttached, true);
  noteAdded(observer.takeRecords());
  const searched = new Set<Node>();
  for (const scope of afresh ? [document] : [...unsearched]) if (scope.isConnected) search(scope, searched);
  unsearched = new Set();
  const roots: (Document | ShadowRoot)[] = [document];
  for (const reference of found) {
    const root = reference.deref();
    if (!root) found.delete(reference);
    else if (root.isConnected && root.host !== globalThis.tabreinOverlay?.host) roots.push(root);
  }
  return roots;
}
