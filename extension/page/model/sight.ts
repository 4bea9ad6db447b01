// Whether a person could see something, beyond `display: none`.

/** `mute`: its text cannot be seen, but its controls can be used. `clipped`: nothing of it can. */
export type Sight = 'plain' | 'mute' | 'clipped';

/** On its way in, or waiting below the fold to fade in. */
function isComing(element: Element, style: CSSStyleDeclaration): boolean {
  if (element.getAnimations().some(({ playState }) => playState === 'running')) return true;
  return (
    style.transitionDuration !== '0s' &&
    style.position === 'static' &&
    element.getBoundingClientRect().top > innerHeight
  );
}

/** Words for screen readers that stand in for a picture of the same, such as a price set in pieces. */
const standsIn = (element: Element) => element.nextElementSibling?.ariaHidden === 'true';

export const clipsContent = (style: CSSStyleDeclaration, display: string) =>
  display !== 'inline' && display !== 'contents' && style.overflowY !== 'visible';

export function isPositioned({ position }: CSSStyleDeclaration): boolean {
  return position === 'absolute' || position === 'fixed';
}

export function sightOf(element: Element, style: CSSStyleDeclaration, clips: boolean, outer: Sight): Sight {
  const { position } = style;
  const placed = isPositioned(style);
  if (outer === 'clipped') {
    const holder = element instanceof HTMLElement ? element.offsetParent : null;
    const escapes = position === 'fixed' || (placed && Boolean(holder?.clientHeight && holder.clientWidth));
    if (!escapes) return outer;
  }
  if (clips && element !== document.body && element !== document.documentElement) {
    const side = Math.min(element.clientWidth, element.clientHeight);
    if (side <= 1 && !isComing(element, style) && !standsIn(element)) return side || placed ? 'mute' : 'clipped';
  }
  if (style.opacity === '0' && !isComing(element, style) && !standsIn(element)) return 'mute';
  if (placed && !standsIn(element)) {
    const { right, bottom, width } = element.getBoundingClientRect();
    if (width && (right + scrollX < -500 || (bottom + scrollY < -500 && Number.parseFloat(style.top) < -500)))
      return 'mute';
    if (/^rect\([01]px, [01]px, [01]px/.test(style.clip)) return 'mute';
  }
  return outer === 'clipped' ? 'plain' : outer;
}

export interface Reach {
  up: number;
  down: number;
  left: number;
  right: number;
}

/** How many pixels a box can still scroll each way. */
export function reachOf(box: Element, style = getComputedStyle(box)): Reach {
  const root = box === document.scrollingElement;
  const scrolls = (overflow: string) => root || overflow === 'auto' || overflow === 'scroll';
  const tall = scrolls(style.overflowY) ? box.scrollHeight - box.clientHeight : 0;
  const wide = scrolls(style.overflowX) ? box.scrollWidth - box.clientWidth : 0;
  // Offsets run below zero where the content starts at the right or the bottom.
  const top = tall && box.scrollTop + (style.flexDirection === 'column-reverse' && !root ? tall : 0);
  const left = wide && box.scrollLeft + (style.direction === 'rtl' ? wide : 0);
  const whole = (pixels: number) => (pixels > 1 ? Math.round(pixels) : 0);
  return { up: whole(top), down: whole(tall - top), left: whole(left), right: whole(wide - left) };
}

/** A body's overflow belongs to the viewport, unless the root element has its own. */
export const scrollsViewport = (element: Element) =>
  element === document.documentElement ||
  (element === document.body && getComputedStyle(document.documentElement).overflow === 'visible');

export const directionsOf = (reach: Reach) =>
  (Object.keys(reach) as (keyof Reach)[]).filter((direction) => reach[direction]);
