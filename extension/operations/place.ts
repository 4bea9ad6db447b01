import type { GuardedPage, Place } from '../access/operation.ts';

/** What `target`, or `x` and `y`, point at. */
export const placeOf = (
  page: GuardedPage,
  { target, x = 0, y = 0 }: { target?: string | number; x?: number; y?: number },
): Promise<Place> => (target === undefined ? page.pointAt({ x, y }) : page.locate(target));
