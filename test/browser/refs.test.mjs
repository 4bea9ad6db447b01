import { expect, test } from 'vitest';
import { refOf, refusal } from '../support/agent.mjs';
import { sharedBrowser } from '../support/isolated.mjs';

const t = sharedBrowser();
const drop = '<button onclick="tell(who.textContent || who.value)">Delete</button>';

test.each([
  `<table><tr><td id=who>Ash<td>${drop}</table>`,
  `<ul><li><span id=who>Ash</span><div>${drop}</div></ul>`,
  `<div><span id=who>Ash</span>${drop}</div>`,
  `<section><h3 id=who>Ash</h3><p>Member</p><div>${drop}</div></section>`,
  `<table><tr><td><input id=who value=Ash><td>${drop}</table>`,
])('a ref is stale once its row is reused for another: %s', async (markup) => {
  const target = refOf(await t.visit(markup), 'Delete');
  await t.ask('who.localName === "input" ? who.value = "Birch" : who.textContent = "Birch"');
  expect(await t.click(target)).toMatchObject(refusal('stale_ref'));
  await t.click(refOf(await t.must('snapshot'), 'Delete'));
  await t.told('Birch');
});

test('a list that reuses its elements does not hand the pressed ref to the next record', async () => {
  const page =
    await t.visit(`<ul id=list><li><span>Ash</span> <button>Delete</button><li><span>Birch</span> <button>Delete</button></ul>
    <script>list.onclick = () => { tell(list.querySelector('span').textContent); list.querySelector('span').textContent = 'Birch'; list.lastChild.remove() }</script>`);
  await t.click(refOf(page, 'Delete'));
  expect(await t.click(refOf(page, 'Delete'))).toMatchObject(refusal('stale_ref'));
  await t.told('Ash');
});

test("a ref outlives the agent's own change, a ticking clock, and a message beside its field", async () => {
  const page =
    await t.visit(`<ul><li>Song <span id=c>0:00:00</span> <button onclick="tell(textContent); textContent = 'Pause'">Play</button></ul>
    <div><label for=f>Mail</label><input id=f><span id=why></span></div><div><p id=s>Idle</p><button onclick="tell('saved')">Save</button></div>`);
  await t.click(refOf(page, 'Play'));
  await t.ask('c.textContent = "0:00:07"; why.textContent = "Required"; s.textContent = "Busy"');
  for (const name of ['Play', 'Save']) await t.click(refOf(page, name));
  await t.must('fill', { target: `[${refOf(page, 'Mail')}]`, value: 'a' });
  await t.told('Play', 'Pause', 'saved');
});

test('a ref that was never given is not found, and one of an earlier page is stale', async () => {
  const target = refOf(await t.visit('<button>Same</button>'), 'Same');
  await t.must('history', { direction: 'reload' });
  expect(await t.click(target)).toMatchObject(refusal('stale_ref'));
  expect(await t.click(target + 1000)).toMatchObject(refusal('not_found'));
});

test('a target waits for its element, and lists the candidates instead of guessing', async () => {
  await t.visit('<p>Ash <button>Edit</button><p>Birch <button>Edit</button>');
  expect((await t.click('Edit')).error).toMatchObject({
    code: 'ambiguous_target',
    message: expect.stringMatching(/\[\d+\] button "Edit" \("Ash"\).*Birch/),
  });
  await t.ask(
    `void setTimeout(() => document.body.insertAdjacentHTML('beforeend', '<button onclick="tell(1)">Late</button>'), 300)`,
  );
  await t.click('text=late');
  await t.told(1);
});
