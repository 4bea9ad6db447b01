// Readability and the conversion to Markdown both recurse, and go over a text again at each level above it.

const MAX_DEPTH = 128;

/** Leaves only the texts and the innermost elements, in their order. */
function flatten(box: Element): void {
  const walker = box.ownerDocument.createTreeWalker(box);
  const leaves: Node[] = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!(node instanceof Element) || node.localName === 'a' || !node.firstElementChild) {
      leaves.push(node.cloneNode(false));
      if (node.firstChild) (leaves.at(-1) as Node).textContent = node.textContent;
      while (walker.lastChild());
    } else if (node.localName !== 'span') leaves.push(box.ownerDocument.createElement('br'));
  }
  box.replaceChildren();
  for (const leaf of leaves) box.append(leaf);
}

/** Flattens whatever is nested more deeply than any layout needs. */
export function limitDepth(element: Element, depth = 0): void {
  if (depth === MAX_DEPTH) flatten(element);
  else
    for (let child = element.firstElementChild; child; child = child.nextElementSibling) limitDepth(child, depth + 1);
}
