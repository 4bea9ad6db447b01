import { expect, test } from 'vitest';
import { refOf, refusal } from '../support/agent.mjs';
import { sharedBrowser } from '../support/isolated.mjs';

const t = sharedBrowser();
const button = (id, name = 'Void') => `<button onclick="tell('${id}')">${name}</button>`;
const count = async (query) => (await t.must('find', { query })).matches.length;

const RECORDS = [
  ['INV-4', 'Fern Ltd'],
  ['INV-42', 'Moss Ltd'],
  ['INV-420', 'Moss Ltd'],
  ['INV-7', 'Reed', 'paid'],
  ['INV-8', 'Reed and Sons'],
];
const rows = (draw) => RECORDS.map(([id, name, paid]) => draw(id, name, paid ?? button(id))).join('');
const LAYOUTS = {
  table: `<table>${rows((id, name, action) => `<tr><td>${id}<td>${name}<td>${action}`)}</table>`,
  list: `<ul>${rows((id, name, action) => `<li>${id} <b>${name}</b><ul><li>${action}<li><button>More</button></ul>`)}</ul>`,
  'plain divs': rows((id, name, action) => `<div><div>${id}</div><div>${name}</div><div>${action}</div></div>`),
  'cards in panels': `<div class=panel><h2>Open</h2>${rows(
    (id, name, action) =>
      `<div class="box ${id}"><p><span>No.</span> <span>${id}</span><p><span>For</span> <span>${name}</span></p>${action}</div>`,
  )}</div><div class=panel><h2>Old</h2>${button('old')}</div>`,
};

test.each(Object.keys(LAYOUTS))('a row is named by any of its texts, and borrows nothing: %s', async (layout) => {
  await t.visit(LAYOUTS[layout]);
  await t.must('click', { target: 'button "Void" in row "INV-42"' });
  await t.must('click', { target: 'text=Void in row "Sons"' });
  expect(await t.click('button "Void" in row "Moss Ltd"')).toMatchObject(refusal('ambiguous_target'));
  expect(await count('button "Void" in row "Reed"')).toBe(0);
  expect(await count('button "Void" in row "NV-42"')).toBe(1);
  await t.told('INV-42', 'INV-8');
});

test("an item of a tree has its own controls, and not its children's", async () => {
  await t.visit(
    `<ul><li>Trees ${button('trees')}<ul><li>Ash ${button('ash')}</ul><li>Herbs<ul><li>Mint ${button('mint')}</ul></ul>`,
  );
  await t.must('click', { target: 'button "Void" in row "Trees"' });
  await t.told('trees');
  const { error } = await t.click('button "Void" in row "Herbs"', { timeout: 1 });
  expect(error).toMatchObject({ code: 'not_found', message: expect.stringContaining('holds no such') });
});

test('a scope may be a region, a heading, a ref, a chain or a frame, in every tool', async () => {
  const city = '<label>City <input onchange="tell(this.parentNode.parentNode.id + this.value)"></label>';
  await t.visit(
    `<section id=a aria-label=Delivery>${city}</section><div id=b><h2>Billing</h2>${city}</div>
    <h2>Rest</h2><div id=c role=group aria-label=Tools>${button('tools', 'Edit')}</div>${button('outer', 'Edit')}
    <section aria-label=Pay><iframe src=/inner></iframe></section><iframe src=/other></iframe>`,
    {
      '/inner': `<ul><li>Ann ${button('ann')}<li>Bob ${button('bob')}</ul>`,
      '/other': `<ul><li>Bob ${button('other')}</ul>`,
    },
  );
  const fields = [
    { target: 'textbox "City" in region "Billing"', value: '1' },
    { target: 'textbox in region "Delivery"', value: '2' },
  ];
  await t.must('fill', { fields });
  const tools = refOf(await t.must('find', { query: 'css=#c' }), 'Tools');
  await t.must('click', { target: `text=Edit in ${tools}` });
  await t.must('click', { target: 'button "Void" in row "Bob" in region "Pay"' });
  await t.told('b1', 'a2', 'tools', 'bob');
  await t.must('wait', { target: 'button "Void" in row "Ann"' });
  await t.must('wait', { gone: 'button "Edit" in row "Ann"' });
  await t.ask('c.remove()');
  expect(await t.click(`button "Edit" in ${tools}`)).toMatchObject(refusal('stale_ref'));
});

test('"in" inside a text is text, other words are refused, and a wrong role is put right', async () => {
  await t.visit(`${button('made', 'Made in 1999')}${button('one', 'Made in 1')}<a href=#>Export</a>`);
  await t.must('click', { target: 'text=Made in 1999' });
  await t.must('click', { target: 'text=Made in 1' });
  await t.must('wait', { gone: 'text=Sold in 1999' });
  for (const [tool, argument] of [
    ['click', 'target'],
    ['find', 'query'],
    ['wait', 'gone'],
  ])
    expect((await t.call(tool, { [argument]: 'link "Export" near "Made"' })).error.code).toBe('invalid_argument');
  expect((await t.click('Export')).error.message).toMatch(/\[\d+\] link "Export"/);
  await t.told('made', 'one');
});
