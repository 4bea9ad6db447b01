import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTarget } from '../../shared/targets.ts';
import { quote } from '../../shared/text.ts';
import { anyText, holds } from '../support/property.mjs';

const role = fc.constantFrom('button', 'link', 'textbox', 'clickable');
const states = fc.constantFrom('', ' checked', ' value="a \\" b" required');

test('a ref is read in each of its spellings, and from a whole snapshot line', () => {
  holds(fc.nat(), role, anyText, states, (ref, kind, name, state) => {
    for (const written of [
      ref,
      `${ref}`,
      `[${ref}]`,
      `@${ref}`,
      `ref=${ref}`,
      ` [${ref}] ${kind} ${quote(name)}${state}`,
    ])
      expect(parseTarget(written)).toEqual({ ref });
  });
});

test('a role and name copied from a snapshot give that role and name', () => {
  holds(role, anyText, states, (kind, name, state) => {
    expect(parseTarget(`${kind} ${quote(name)}${state}`)).toEqual({ role: kind, name: name.toWellFormed() });
  });
});

test('any text gives one kind of target, or none', () => {
  holds(anyText, (written) => {
    expect(['', 'ref', 'css', 'text', 'role,name']).toContain(Object.keys(parseTarget(written) ?? {}).join());
  });
});

test.each([
  ['text=Save', { text: 'Save' }],
  ['text="Save as"', { text: 'Save as' }],
  ['text=17', { text: '17' }],
  ['css=a[href="/x"] > b', { css: 'a[href="/x"] > b' }],
  ["Button 'Save'", { role: 'button', name: 'Save' }],
  ['input “Name”', { role: 'textbox', name: 'Name' }],
  ['#save', { css: '#save' }],
  ['notes.txt', { text: 'notes.txt' }],
  ['Save changes', { text: 'Save changes' }],
  ['css=', undefined],
  ['//div[1]', undefined],
  [1.5, undefined],
])('%j is read as %j', (written, target) => {
  expect(parseTarget(written)).toEqual(target);
});
