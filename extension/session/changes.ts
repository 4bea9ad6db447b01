import { Emitter } from '../../shared/async.ts';

/** For whatever shows the state to the person: the popup, the badge, banners and the live view. */
export const onChanged = new Emitter();

let due = false;

/** Says that the state has changed. Listeners hear of it a moment later, and once for many changes. */
export function changed(): void {
  if (due) return;
  due = true;
  setTimeout(() => {
    due = false;
    onChanged.emit();
  }, 15);
}
