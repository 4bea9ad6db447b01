// The flat tree: what is rendered, through shadow roots and slots.

import { OVERLAY_TAG } from '../protocol.ts';

const SHADOW_HOSTS = new Set(
  'article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span'.split(' '),
);
const UNRENDERED = new Set([
  'script',
  'style',
  'noscript',
  'template',
  'head',
  'link',
  'meta',
  'title',
  'desc',
  'defs',
  'datalist',
]);

const roots = new WeakMap<Element, ShadowRoot | null>();

/** Told of each shadow root as it is found, since no observer of the document sees into one. */
export const onShadowRoot = new Set<(root: ShadowRoot) => void>();

export function shadowOf(element: Element): ShadowRoot | null {
  const known = roots.get(element);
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
  roots.set(element, root);
  if (root) for (const tell of onShadowRoot) tell(root);
  return root;
}

const { ELEMENT_NODE, TEXT_NODE } = Node;
export const isElement = (node: Node): node is Element => node.nodeType === ELEMENT_NODE;
export const isText = (node: Node): node is Text => node.nodeType === TEXT_NODE;

// Here and in all that runs for each element, the tag is tested first: globals are slow to reach in a content script.
export function isNeverShown(element: Element): boolean {
  const tag = element.localName;
  return UNRENDERED.has(tag) || (tag === OVERLAY_TAG && element === globalThis.tabreinOverlay?.host);
}

export function eachChild(element: Element, visit: (child: Node) => void): void {
  const assigned =
    element.localName === 'slot' && element instanceof HTMLSlotElement ? element.assignedNodes() : undefined;
  if (assigned?.length) for (const child of assigned) visit(child);
  else for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) visit(child);
}

/** The text of an element that holds nothing else, as most links do. */
export function soleText(element: Element): string | undefined {
  const only = element.firstChild;
  return only && !only.nextSibling && isText(only) && !shadowOf(element) ? only.data : undefined;
}

export function parentOf(node: Node): Element | null {
  const parent = node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!parent || !isElement(parent)) return null;
  // `assignedSlot` hides the slots of a closed root.
  const slots = shadowOf(parent)?.querySelectorAll('slot') ?? [];
  for (const slot of slots) if (slot.assignedNodes().includes(node)) return slot;
  return parent;
}

export function closest(start: Element | null, fits: (element: Element) => unknown): Element | undefined {
  for (let element = start; element; element = parentOf(element)) if (fits(element)) return element;
  return undefined;
}

export const isWithin = (inner: Element | null, outer: Element) =>
  Boolean(closest(inner, (element) => element === outer));

/** The document and every shadow root in it. */
function allRoots(): (Document | ShadowRoot)[] {
  const found: (Document | ShadowRoot)[] = [document];
  for (const root of found) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    while (walker.nextNode()) {
      const element = walker.currentNode as Element;
      const shadow = isNeverShown(element) ? null : shadowOf(element);
      if (shadow) found.push(shadow);
    }
  }
  return found;
}

export const queryAll = (selector: string) => allRoots().flatMap((root) => [...root.querySelectorAll(selector)]);

function deepest(first: Element | null, inside: (root: ShadowRoot) => Element | null): Element | null {
  const root = first && shadowOf(first);
  const inner = root && inside(root);
  return inner && inner !== first && root.contains(inner) ? deepest(inner, inside) : first;
}

export const elementAt = (x: number, y: number) =>
  deepest(document.elementFromPoint(x, y), (root) => root.elementFromPoint(x, y));
export const focusedElement = () => deepest(document.activeElement, (root) => root.activeElement);

export function isFrame(element: Element): boolean {
  const tag = element.localName;
  return (
    tag === 'iframe' ||
    tag === 'frame' ||
    tag === 'embed' ||
    (tag === 'object' && Boolean((element as HTMLObjectElement).contentWindow))
  );
}

export function isRendered(element: Element): boolean {
  if (element.checkVisibility({ visibilityProperty: true })) return true;
  const parent = parentOf(element);
  const boxless =
    element instanceof HTMLOptionElement ||
    element instanceof HTMLAreaElement ||
    getComputedStyle(element).display === 'contents';
  return boxless && parent !== null && isRendered(parent);
}
