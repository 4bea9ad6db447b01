// Whether a person could see something, beyond `display: none`.
import { isRendered } from '../dom/tree.ts';
import { isControl } from './roles.ts';

/** `textHidden`: its text cannot be seen, but its controls can be used. `clipped`: nothing of it can. */
export type Visibility = 'visible' | 'textHidden' | 'clipped';

/** On its way in, or waiting below the fold to fade in. */
function isAppearing(element: Element, style: CSSStyleDeclaration): boolean {
  if (element.getAnimations().some(({ playState }) => playState === 'running')) return true;
  return (
    style.transitionDuration !== '0s' &&
    style.position === 'static' &&
    element.getBoundingClientRect().top > innerHeight
  );
}

/** Words for screen readers that stand in for a picture of the same, such as a price set in pieces. */
const isTextAlternative = (element: Element) => element.nextElementSibling?.ariaHidden === 'true';

export const clipsContent = (style: CSSStyleDeclaration, display: string) =>
  display !== 'inline' && display !== 'contents' && style.overflowY !== 'visible';

export function isPositioned({ position }: CSSStyleDeclaration): boolean {
  return position === 'absolute' || position === 'fixed';
}

export function visibilityOf(
  element: Element,
  style: CSSStyleDeclaration,
  clips: boolean,
  outer: Visibility,
): Visibility {
  const { position } = style;
  const placed = isPositioned(style);
  if (outer === 'clipped') {
    const holder = element instanceof HTMLElement ? element.offsetParent : null;
    const escapes = position === 'fixed' || (placed && Boolean(holder?.clientHeight && holder.clientWidth));
    if (!escapes) return outer;
  }
  if (clips && element !== document.body && element !== document.documentElement) {
    const side = Math.min(element.clientWidth, element.clientHeight);
    if (side <= 1 && !isAppearing(element, style) && !isTextAlternative(element))
      return side || placed ? 'textHidden' : 'clipped';
  }
  if (style.opacity === '0' && !isAppearing(element, style) && !isTextAlternative(element)) return 'textHidden';
  if (placed && !isTextAlternative(element)) {
    const { right, bottom, width } = element.getBoundingClientRect();
    if (width && (right + scrollX < -500 || (bottom + scrollY < -500 && Number.parseFloat(style.top) < -500)))
      return 'textHidden';
    if (/^rect\([01]px, [01]px, [01]px/.test(style.clip)) return 'textHidden';
  }
  return outer === 'clipped' ? 'visible' : outer;
}

function visibilityAt(element: Element): Visibility {
  const chain: Element[] = [];
  for (let one: Element | null = element; one; one = one.parentElement) chain.push(one);
  return chain.reduceRight<Visibility>((outer, one) => {
    const style = getComputedStyle(one);
    return visibilityOf(one, style, clipsContent(style, style.display), outer);
  }, 'visible');
}

export function isVisible(element: Element): boolean {
  if (!isRendered(element)) return false;
  const visibility = visibilityAt(element);
  return visibility === 'visible' || (visibility === 'textHidden' && isControl(element));
}
