// Which roles may stand in for each other when a page is redesigned.

const KINDS = {
  press: ['button', 'link', 'menuitem', 'tab'],
  enter: ['textbox', 'searchbox', 'spinbutton', 'combobox', 'listbox', 'slider'],
  tick: ['checkbox', 'switch', 'menuitemcheckbox'],
  choose: ['radio', 'menuitemradio', 'option', 'treeitem'],
  collection: ['table', 'grid', 'treegrid', 'list', 'feed'],
};

export type Kind = keyof typeof KINDS | 'other';

const BY_ROLE = new Map(Object.entries(KINDS).flatMap(([kind, roles]) => roles.map((role) => [role, kind as Kind])));

export const kindOf = (role = '') => BY_ROLE.get(role) ?? 'other';
