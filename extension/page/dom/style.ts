// Globals are slow to reach in a content script.
const computedStyle = getComputedStyle.bind(window);

/** Keeps only the last style, which is live and often asked for again. One for each element would double the memory. */
function styleGetter(pseudo?: string): (element: Element) => CSSStyleDeclaration {
  let last: { element: Element; style: CSSStyleDeclaration } | undefined;
  return (element) => {
    if (last?.element !== element) last = { element, style: computedStyle(element, pseudo) };
    return last.style;
  };
}

export const styleOf = styleGetter();
export const styleBefore = styleGetter('::before');
export const styleAfter = styleGetter('::after');
