// `textContent` builds all of an element's text, which for a page's outer boxes is the whole page. These stop early.

function* textsIn(element: Element): Generator<Text> {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) yield walker.currentNode as Text;
}

/** Whether `element.textContent.length < length`. */
export function hasLessText(element: Element, length: number): boolean {
  let left = length;
  for (const text of textsIn(element)) {
    left -= text.length;
    if (left <= 0) return false;
  }
  return true;
}

/** The first `length` characters or so of the text that an element shows. */
export function leadingText(element: Element, length: number): string {
  let found = '';
  for (const { data, parentElement } of textsIn(element)) {
    if (data.trim() && parentElement?.checkVisibility()) found += ` ${data.trim().slice(0, length)}`;
    if (found.length >= length) break;
  }
  return found;
}
