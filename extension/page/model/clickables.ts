// Elements that have no control's role, and are pressed all the same.

import { cut } from '../../../shared/text.ts';
import { REF_MARK } from '../protocol.ts';
import { poll, polled } from './dirty.ts';
import { identify } from './identity.ts';
import { listening } from './listeners.ts';
import { nameOf, shownName } from './names.ts';
import { HIDDEN_NAME } from './passages.ts';
import { roleOf } from './roles.ts';
import { mask } from './secrets.ts';
import { NAME_LENGTH, titled } from './shown-text.ts';
import { statesOf } from './states.ts';
import { ALWAYS_SHOWN, structure } from './structures.ts';
import type { Context, Walker } from './walker.ts';

const CLICKABLE_LINES = 4;
const INVITING_CURSORS = new Set(['pointer', 'grab', 'move']);

function controlOf(label: HTMLLabelElement): HTMLElement | null {
  poll(() => label.control);
  return label.control;
}

/** Whether it invites a press though it has no control's role. */
export function isPressable(element: Element, role: string, context: Context): boolean {
  const tag = element.localName;
  if (context.inControl || tag === 'body' || tag === 'html') return false;
  const pointer = INVITING_CURSORS.has(context.style.cursor);
  const startsPointer = pointer && !context.pointer;
  context.pointer = pointer;
  const control = tag === 'label' ? controlOf(element as HTMLLabelElement) : null;
  if (control && polled(() => control.checkVisibility())) return false;
  // The page draws its own box in place of the hidden one.
  if (control && polled(() => control.matches('[type=checkbox], [type=radio], [type=file]'))) return true;
  if (ALWAYS_SHOWN.has(role)) return false;
  return startsPointer || listening.has(element) || element.getAttribute('draggable') === 'true';
}

export function clickable(walk: Walker, element: Element, role: string, context: Context): void {
  const hiddenControl = element instanceof HTMLLabelElement ? element.control : null;
  const entry = walk.out.add(element, 'clickable', '', '');
  const first = walk.out.nested(() => structure(walk, element, role, context));
  const inner = walk.out.all.length - first;
  const sample = walk.out.all.slice(first, first + 50);
  const controls = sample.filter(({ id }) => id);
  const invites = context.pointer || element.getAttribute('draggable') === 'true';
  const words = sample.filter((one) => !one.id || one.role === 'clickable');
  // A listener on a list or a whole app serves what is inside it, and a wrapper around one control is that control.
  const delegates =
    !invites &&
    role !== 'row' &&
    (controls.length > 0 || role === 'list' || Math.max(inner, element.childElementCount) > CLICKABLE_LINES);
  const empty = !inner && polled(() => !element.getBoundingClientRect().height);
  if (delegates || empty || (controls.length && !words.some(({ id }) => !id))) {
    walk.out.unwrap(first);
    if (delegates && !controls.length) itemsOf(walk, element, first - 1);
    return;
  }
  const own = nameOf(element, role);
  const shown = shownName(element, role, role === 'row' ? '' : own);
  const texts = words.map(({ name }) => name).filter(Boolean);
  const whole = texts.join(' ').trim();
  entry.name = mask(shown.name) || (whole.length <= NAME_LENGTH && !controls.length ? whole : cut(texts[0] ?? '', 60));
  entry.id = identify(element, role, own);
  const states = hiddenControl
    ? polled(() => statesOf(hiddenControl, roleOf(hiddenControl), 'named'))
    : statesOf(element, 'clickable', entry.name, { holdsControls: controls.length > 0 });
  entry.line = `${REF_MARK}${entry.id} ${titled('clickable', entry.name)}${element.getAttribute('draggable') === 'true' ? ' draggable' : ''}${states}`;
  if ((role !== 'heading' && walk.out.dropRepeats(first, entry.name)) || shown.mark) entry.line += HIDDEN_NAME;
}

/** The plain items of a list that listens for them all. */
function itemsOf(walk: Walker, list: Element, first: number): void {
  if (roleOf(list) !== 'list') return;
  for (const [at, entry] of walk.out.all.slice(first).entries()) {
    if (
      entry.role !== 'text' ||
      entry.hidden ||
      entry.element.parentElement !== list ||
      entry.name.length > NAME_LENGTH
    )
      continue;
    const id = identify(entry.element);
    const line = `${REF_MARK}${id} ${titled('clickable', entry.name)}`;
    walk.out.all[first + at] = { ...entry, id, role: 'clickable', line, lifted: undefined };
  }
}
