/** A computed style is live, and getting one costs as much as reading three of its properties: so each is kept. */
function kept(pseudo?: string): (element: Element) => CSSStyleDeclaration {
  const styles = new WeakMap<Element, CSSStyleDeclaration>();
  return (element) => {
    let style = styles.get(element);
    if (!style) {
      style = getComputedStyle(element, pseudo);
      styles.set(element, style);
    }
    return style;
  };
}

export const styleOf = kept();
export const styleBefore = kept('::before');
export const styleAfter = kept('::after');
