// Where things are drawn that have no box to ask for: the areas of an image map, and `::before` and `::after`.
import { queryAll } from './tree.ts';

/** Each is one pixel high, and lies across the polygon between two of its edges. */
function stripsOf(coords: number[]): DOMRect[] {
  const corners = coords.flatMap((x, at) => (at % 2 ? [] : [{ x, y: coords[at + 1] ?? 0 }]));
  const heights = corners.map(({ y }) => y);
  const [top, bottom] = [Math.min(...heights), Math.max(...heights)];
  return [0.5, 0.25, 0.75].flatMap((share) => {
    const y = top + (bottom - top) * share;
    const crossings = corners
      .flatMap((from, at) => {
        const to = corners.at(at - 1) ?? from;
        return from.y <= y === to.y <= y ? [] : [from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)];
      })
      .sort((a, b) => a - b);
    return crossings.flatMap((x, at) => (at % 2 ? [] : [new DOMRect(x, y - 0.5, (crossings[at + 1] ?? x) - x, 1)]));
  });
}

export function imageOf(area: HTMLAreaElement): HTMLImageElement | undefined {
  const map = area.closest('map');
  const images = queryAll('img[usemap]') as HTMLImageElement[];
  return images.find((image) => [map?.name, map?.id].includes(image.useMap.slice(1)) && image.checkVisibility());
}

export function areaBoxes(area: HTMLAreaElement): DOMRect[] {
  const image = imageOf(area);
  if (!image) return [];
  const whole = image.getBoundingClientRect();
  const coords = area.coords.match(/-?[\d.]+/g)?.map(Number) ?? [];
  const [a = 0, b = 0, c = 0, d = 0] = coords;
  if (/^default/i.test(area.shape)) return [whole];
  const boxes = /^poly/i.test(area.shape)
    ? stripsOf(coords)
    : /^circ/i.test(area.shape)
      ? [new DOMRect(a - c, b - c, 2 * c, 2 * c)]
      : [new DOMRect(Math.min(a, c), Math.min(b, d), Math.abs(c - a), Math.abs(d - b))];
  const scale = whole.width / image.offsetWidth;
  return boxes.map(
    ({ x, y, width, height }) => new DOMRect(whole.x + x * scale, whole.y + y * scale, width * scale, height * scale),
  );
}

/** Worked out from their styles, so only near the truth: a hit test has the last word. */
export function pseudoBoxes(element: Element): DOMRect[] {
  return ['::before', '::after'].flatMap((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    if (style.content === 'none' || style.display === 'none') return [];
    const px = (length: string) => Number.parseFloat(length) || 0;
    const escapes = style.position === 'absolute' && getComputedStyle(element).position === 'static';
    const holder = escapes ? (element as HTMLElement).offsetParent : element;
    const isRoot = !holder || (holder === document.body && getComputedStyle(holder).position === 'static');
    const page = isRoot ? { x: -scrollX, y: -scrollY } : holder.getBoundingClientRect();
    const origin = style.position === 'fixed' ? { x: 0, y: 0 } : page;
    const { e, f } = new DOMMatrix(style.transform);
    const [x, y] = [px(style.left) + px(style.marginLeft) + e, px(style.top) + px(style.marginTop) + f];
    const width = px(style.width) || px(style.borderLeftWidth) + px(style.borderRightWidth);
    const height = px(style.height) || px(style.borderTopWidth) + px(style.borderBottomWidth);
    return [new DOMRect(origin.x + x, origin.y + y, width, height)];
  });
}
