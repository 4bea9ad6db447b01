// What gets a ref by its role or its layout: controls, frames and scrolling boxes.
import { soleText } from '../dom/tree.ts';
import { FRAME_MARK } from '../protocol.ts';
import { polled } from './dirty.ts';
import { identify } from './identity.ts';
import { polledScrollState } from './layout-polls.ts';
import { nameOf } from './names.ts';
import { isEditingHost } from './roles.ts';
import { isSecret } from './secrets.ts';
import { NAME_LENGTH, titled } from './shown-text.ts';
import { currentValue, INLINE_VALUE_LENGTH, isTextField, statesOf } from './states.ts';
import { ALWAYS_SHOWN } from './structures.ts';
import type { Context, Walker } from './walker.ts';

export function frame(walk: Walker, element: Element): void {
  if (polled(() => element.clientWidth < 5 || element.clientHeight < 5)) return;
  const name = nameOf(element);
  const id = identify(element);
  walk.out.add(element, 'iframe', name, `${FRAME_MARK}${id} ${titled('iframe', name)}`, id);
}

export function control(walk: Walker, element: Element, role: string, context: Context): void {
  const name = nameOf(element, role);
  const scrolls = role === 'listbox' && element.localName !== 'select' ? polledScrollState(element, context.style) : '';
  walk.out.addWithRef(
    element,
    role,
    name,
    statesOf(element, role, name, element === walk.scope) + scrolls,
    identify(element, role, name),
  );
  if (name.length <= NAME_LENGTH && role === 'link' && soleText(element) === name) return;
  if (isTextField(element)) {
    if (element.value.length <= INLINE_VALUE_LENGTH || isSecret(element)) return;
    walk.out.nested(() => walk.words(new Text(), element.value, { ...context, block: element }));
    return;
  }
  if (element.localName === 'select' || element.localName === 'input') return;
  if (isEditingHost(element) && currentValue(element).length <= INLINE_VALUE_LENGTH) return;

  const first = walk.out.nested(() =>
    walk.content(element, { ...context, pointer: true, inControl: role !== 'listbox' }),
  );
  if (!isEditingHost(element)) walk.out.dropRepeats(first, name);
}

export function scrollable(walk: Walker, element: Element, role: string, context: Context): boolean {
  const state = polledScrollState(element, context.style);
  if (!state) return false;
  const name = nameOf(element, role);
  walk.out.addWithRef(
    element,
    ALWAYS_SHOWN.has(role) ? role : 'scrollable',
    name,
    state,
    identify(element, role, name),
  );
  const outer = walk.out.scroller;
  walk.out.scroller = element;
  walk.out.nested(() => walk.content(element, context));
  walk.out.scroller = outer;
  return true;
}
