import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { refusal } from '../support/agent.mjs';
import { dailyBrowser } from '../support/daily.mjs';
import { until } from '../support/until.mjs';

const t = dailyBrowser();
const PICK = { message: 'Which one?', pick: true };
const LIST = `<ul><li>Beans <button onclick="tell('beans')">Add</button><li>Peas <button onclick="tell('peas')"><b>Add</b></button></ul>
  <p>Sold out</p><script>for (const type of ['pointerdown', 'keydown']) document.addEventListener(type, () => window.heard = true)</script>`;

/** Asks, and gives the person the tab once a highlight follows their pointer at `point`. */
async function beginPick({ page }, point = { x: 300, y: 300 }) {
  await t.must('hand_to_user', { ...PICK, timeout: 0.5 });
  await t.popup.press('Show tab');
  const tab = await t.chrome.tab(page.tab);
  await tab.locate('Cancel');
  await until(async () => {
    await tab.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point });
    return tab.evaluate('document.querySelectorAll("tabrein-banner").length === 2');
  });
  return tab;
}

test('the person points at an element, unheard by the page, and the agent gets its ref', async () => {
  const tab = await beginPick(await t.enter(LIST));
  expect(await t.popup.has('Done')).toBe(false);
  const point = await tab.locate('Sold out', 'StaticText');
  await tab.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point });
  const { data, width } = PNG.sync.read(await tab.screenshot('light'));
  const at = 4 * (Math.round(point.y) * width + 600);
  expect(data[at]).toBeLessThan(data[at + 1]);
  await tab.press('Add', 'button', 1);
  const { outcome, matches, text } = await t.must('hand_to_user', PICK);
  expect([outcome, matches]).toMatchObject(['done', [{ role: 'button', name: 'Add' }]]);
  expect(text).toContain(`[${matches[0].ref}] button "Add" row="Peas"`);
  expect(await t.ask('window.heard ?? false')).toBe(false);
  await t.click(matches[0].ref);
  await t.told('peas');
});

test('the keyboard alone will do, for text too', async () => {
  const tab = await beginPick(await t.enter(LIST));
  await tab.key('Tab', 9);
  for (let count = 0; count < 3; count++) await tab.key('ArrowDown', 40);
  await tab.key('Enter', 13, '\r');
  expect((await t.must('hand_to_user', PICK)).text).toContain('"Sold out"');
  expect(t.web.told).toEqual([]);
});

test.each([
  ['Esc', (tab) => tab.key('Escape', 27)],
  ["the banner's Cancel", (tab) => tab.press('Cancel')],
  ["the popup's Cancel", () => t.popup.press('Cancel')],
])('%s gives up, and the page takes clicks again', async (_, cancel) => {
  const tab = await beginPick(await t.enter(LIST));
  await cancel(tab);
  expect(await t.must('hand_to_user', PICK)).toSatisfy(({ outcome, matches }) => outcome === 'cancelled' && !matches);
  await t.click('css=li:first-child button');
  await t.told('beans');
});

test("what is picked in another site's frame is told only under that site's grant", async () => {
  const markup = `<iframe src="${t.web.url('/inner', 'widget.test')}" style="position: absolute; left: 0; top: 0"></iframe>`;
  const inner = `<button onclick="tell(1)" style="width: 200px; height: 100px">Inner</button>`;
  const tab = await beginPick(await t.enter(markup, { '/inner': inner }));
  const frame = await t.chrome.tab((await t.chrome.targets()).find(({ url }) => url.endsWith('/inner')).targetId);
  await until(async () => {
    await tab.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 60, y: 60 });
    return frame.evaluate('Boolean(document.querySelector("tabrein-banner"))');
  });
  await tab.clickAt({ x: 60, y: 60 });
  await expect.poll(() => t.popup.has('Cancel')).toBe(false);
  const waiting = await t.call('hand_to_user', { ...PICK, timeout: 2 });
  expect([waiting, waiting.text]).toMatchObject([refusal('approval_pending'), expect.not.stringContaining('Inner')]);
  const { matches } = await t.answering('Read only', t.must('hand_to_user', PICK));
  expect([t.asked, matches, t.web.told]).toMatchObject([
    expect.stringContaining('widget.test'),
    [{ name: 'Inner' }],
    [],
  ]);
});
