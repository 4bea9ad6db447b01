/** Whatever shows the state to the person: the popup, the badge, banners and the live view. */
export const viewers = new Set<() => void>();

let due = false;

/** Says that the state has changed. Viewers hear of it a moment later, and once for many changes. */
export function changed(): void {
  if (due) return;
  due = true;
  setTimeout(() => {
    due = false;
    for (const refresh of viewers) refresh();
  }, 15);
}
