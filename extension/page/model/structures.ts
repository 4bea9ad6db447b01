// What is no control, and still gets a line: headings, rows, pictures and groups.
import { cut, quote } from '../../../shared/text.ts';
import { identify, NAME_LENGTH, titled } from './identity.ts';
import { nameOf } from './names.ts';
import { levelOf } from './roles.ts';
import type { Setting, Walk } from './walk.ts';

/** Groups that are worth a line. The rest of them are shown only when they have a name. */
export const ALWAYS_SHOWN = new Set([
  'dialog',
  'alertdialog',
  'alert',
  'navigation',
  'table',
  'grid',
  'treegrid',
  'menu',
  'tablist',
  'tree',
]);
const SHOWN_IF_NAMED = new Set([
  'group',
  'radiogroup',
  'form',
  'region',
  'search',
  'toolbar',
  'tabpanel',
  'list',
  'log',
  'status',
  'application',
]);
const PICTURES = new Set(['img', 'canvas', 'video', 'audio', 'progressbar', 'meter']);

export function structure(walk: Walk, element: Element, role: string, setting: Setting): void {
  if (role === 'generic' && element.localName === 'label') label(walk, element as HTMLLabelElement, setting);
  else if (role === 'heading') heading(walk, element, setting);
  else if (role === 'row') row(walk, element, setting);
  else if (PICTURES.has(role)) picture(walk, element, role, setting);
  else if (ALWAYS_SHOWN.has(role) || SHOWN_IF_NAMED.has(role)) group(walk, element, role, setting);
  else walk.content(element, setting);
}

/** A label's words are shown as its control's name. */
function label(walk: Walk, label: HTMLLabelElement, setting: Setting): void {
  const { control } = label;
  if (!control?.checkVisibility({ visibilityProperty: true })) {
    walk.content(label, setting);
    return;
  }
  walk.out.flush();
  const first = walk.out.all.length;
  walk.content(label, setting);
  walk.out.flush();
  const name = walk.out.all.slice(first).find(({ element }) => element === control)?.name ?? nameOf(control);
  walk.out.dropRepeats(first, cut(name, NAME_LENGTH));
}

function heading(walk: Walk, element: Element, setting: Setting): void {
  const name = setting.sight === 'plain' ? nameOf(element, 'heading') : '';
  if (!name) {
    walk.content(element, setting);
    return;
  }
  walk.out.add(element, 'heading', name, `${titled('heading', name)} level=${levelOf(element)}`);
  walk.out.dropRepeats(
    walk.out.nested(() => walk.content(element, setting)),
    cut(name, NAME_LENGTH),
  );
}

function row(walk: Walk, element: Element, setting: Setting): void {
  const entry = walk.out.add(element, 'row', '', element.ariaSelected === 'true' ? 'row selected' : 'row');
  const first = walk.out.nested(() => walk.content(element, setting), true);
  const lead = walk.out.all[first];
  if (lead?.role === 'text') {
    Object.assign(entry, { name: lead.name, line: `${entry.line} ${lead.line}` });
    walk.out.all.splice(first, 1);
  } else if (!lead) walk.out.all.pop();
}

function picture(walk: Walk, element: Element, role: string, setting: Setting): void {
  const name = setting.sight === 'plain' ? nameOf(element, role) : '';
  if (role === 'progressbar' || role === 'meter') {
    const value = element.ariaValueText ?? element.ariaValueNow ?? element.getAttribute('value');
    const max = element.ariaValueMax ?? element.getAttribute('max');
    if (setting.sight === 'plain')
      walk.out.add(
        element,
        role,
        name,
        `${titled(role, name)}${value ? ` value=${quote(max ? `${value}/${max}` : value)}` : ''}`,
      );
  } else if (role !== 'img') walk.withRef(element, role, name, '', identify(element, role, name));
  else if (name) walk.out.add(element, role, name, titled(role, name));
  if (element.localName === 'svg') walk.content(element, setting);
}

function group(walk: Walk, element: Element, role: string, setting: Setting): void {
  const name = nameOf(element, role);
  if (!name && !ALWAYS_SHOWN.has(role)) {
    walk.content(element, setting);
    return;
  }
  walk.out.add(element, role, name, name ? titled(role, name) : role);
  const first = walk.out.nested(() => walk.content(element, setting));
  const lead = walk.out.all[first];
  if (!lead && !role.includes('dialog')) walk.out.all.pop();
  else if (lead?.role === 'text' && lead.name === name && name.length <= NAME_LENGTH) walk.out.all.splice(first, 1);
}
