import { expect, test } from 'vitest';
import { guardAccesses } from '../../scripts/unshadow.mjs';

const form = { id: 'a field', parentNode: 'a field', matches: 'a field', value: 'a field', control: 'a field' };
const real = { id: 'f', parentNode: form, matches: () => true };
const run = (code) =>
  new Function('__unshadowed', 'form', guardAccesses(`function run() { ${code} }`).concat('; return run()'))(
    (value) => (value === form ? real : value),
    form,
  );

test.each([
  ['return form.parentNode.id', 'f'],
  ['return form.matches()', true],
  ['const key = "id"; return form[key]', 'f'],
  ['return "value" in form', false],
  ['return [form][0]?.parentNode.id', 'f'],
  ['return form.lastChild?.parentNode.id.slice(1).length', undefined],
  ['return form.lastChild?.().id', undefined],
  ['return "control" in form || form.control', undefined],
  ['const list = [], at = 1; list[at] = form.id; return list[at]', 'f'],
  ['return (0, form).id', 'f'],
  ['const { id, value = form.id, parentNode: { id: outer } } = form; return id + outer + value', 'fff'],
  ['const [{ id }] = [form]; return id', 'f'],
  ['let id; ({ id } = form); return id', 'f'],
  ['return [form].map(({ id }, at) => ({ id, at }))', [{ id: 'f', at: 0 }]],
  ['return { read({ id } = form) { return id } }.read()', 'f'],
  ['for (const [, { id }] of [form].entries()) return id', 'f'],
  ['const kinds = { list: Array }; return new kinds.list(2).length', 2],
  ['return `é😀` + form.id', 'é😀f'],
])('%s', (code, expected) => expect(run(code)).toEqual(expected));

test('a default that could depend on a pattern before it fails the build', () => {
  expect(() => guardAccesses('({ id }, name = id) => name')).toThrow('Move this default');
});
