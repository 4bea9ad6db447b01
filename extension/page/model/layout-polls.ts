// What a walk takes from the layout or from slots, where changes send no notice.
import { styleOf } from '../dom/style.ts';
import { isFrame } from '../dom/tree.ts';
import { markSubtreeDirty, poll, polled } from './dirty.ts';
import { directionsOf, scrollRoomOf, scrollsViewport } from './scroll-room.ts';
import { type Visibility, visibilityOf } from './visibility.ts';

export const polledVisibility = (element: Element, clips: boolean, outer: Visibility) =>
  polled(() => visibilityOf(element, styleOf(element), clips, outer));

function scrollStateOf(element: Element): string {
  const directions = scrollsViewport(element) ? [] : directionsOf(scrollRoomOf(element));
  return directions.length ? ` scrolls=${directions.join(',')}` : '';
}

/** The ways that a box can scroll, with a leading space. */
export const polledScrollState = (element: Element) => polled(() => scrollStateOf(element));

/** For a slot, which is given other nodes, and an `object`, which becomes a frame once it has loaded. */
export function pollContent(element: Element): void {
  if (!(element instanceof HTMLSlotElement)) {
    poll(() => isFrame(element));
    return;
  }
  const assigned = element.assignedNodes();
  poll(() => {
    const now = element.assignedNodes();
    const same = now.length === assigned.length && now.every((node, at) => node === assigned[at]);
    // They inherit their styles from the slot.
    if (!same) markSubtreeDirty(element);
    return same;
  }, true);
}
