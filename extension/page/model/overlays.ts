// What lies over the page comes first: dialogs, menus and lists of options.
import { elementAt, isWithin } from '../dom/tree.ts';
import type { Entry } from './entries.ts';
import { labelOf } from './identity.ts';
import { isOnScreen } from './on-screen.ts';

/** A dialog that does not call itself modal still is, if the controls around it cannot be reached. */
function blocksPage(dialog: Element, entries: Entry[]): boolean {
  if (dialog.matches(':modal, [aria-modal=true]'))
    return isOnScreen({ element: dialog }) || dialog.childElementCount > 0;
  let tried = 0;
  for (const entry of entries) {
    if (!entry.id || !isOnScreen(entry) || isWithin(entry.element, dialog)) continue;
    const { x, y, width, height } = entry.element.getBoundingClientRect();
    if (isWithin(elementAt(x + width / 2, y + height / 2), entry.element)) return false;
    if (++tried === 8) break;
  }
  const { width, height } = dialog.getBoundingClientRect();
  return tried > 2 || (tried > 0 && width * height > innerWidth * innerHeight * 0.8);
}

/** Puts a modal dialog first, and says that it covers the rest. Gives how many entries are not covered. */
export function liftModal(entries: Entry[]): { entries: Entry[]; uncovered: number } {
  const dialogs = entries
    .filter(({ role }) => role === 'dialog' || role === 'alertdialog')
    .filter(({ element }) => blocksPage(element, entries));
  const middle = dialogs.length > 1 ? elementAt(innerWidth / 2, innerHeight / 2) : null;
  const modal = dialogs.findLast(({ element }) => isWithin(middle, element)) ?? dialogs.at(-1);
  if (!modal) return { entries, uncovered: entries.length };
  const from = entries.indexOf(modal);
  const next = entries.findIndex((entry, at) => at > from && entry.depth <= modal.depth);
  const to = next < 0 ? entries.length : next;
  const inside = entries.slice(from, to).map((entry) => ({ ...entry, depth: entry.depth - modal.depth }));
  const rest = [...entries.slice(0, from), ...entries.slice(to)];
  const label = modal.name ? labelOf(modal.element) : modal.role;
  const divider = rest.length ? [{ ...modal, depth: 0, id: undefined, line: `covered by ${label}:` }] : [];
  return { entries: [...inside, ...divider, ...rest], uncovered: inside.length + divider.length };
}
