import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { refusal } from '../support/agent.mjs';
import { ownBrowser } from '../support/isolated.mjs';
import { startChromium } from '../support/person.mjs';

const view = async (t, url) =>
  (await startChromium(t.home, { extension: false })).open(url ?? (await t.home.cli('watch', '--json')).json.view_url);

/** Clicks in the picture, at a point of the watched page. */
async function clickInPicture(page, x, y) {
  await expect.poll(() => page.evaluate('Boolean(document.querySelector(".yours img")?.naturalWidth)')).toBe(true);
  await page.clickAt(
    await page.evaluate(
      `(({ x, y, width }) => ({ x: x + ${x} * width / 1280, y: y + ${y} * width / 1280 }))(document.querySelector('img').getBoundingClientRect())`,
    ),
  );
}

test('the view shows the page, a dialog that was up before it, the cursor and requests', async () => {
  const t = await ownBrowser(['--confirm', 'risky']);
  await t.visit(
    `<button onclick="tell(confirm('Carry on?'))">Ask</button><button onclick="tell('gone')">Delete</button>`,
  );
  expect(await t.click('Delete')).toMatchObject(refusal('denied'));
  await t.click('Ask');
  const page = await view(t);
  await expect.poll(page.text).toMatch(/\/page.*Carry on\?/s);
  await expect
    .poll(() =>
      page.evaluate('[document.querySelector("img")?.naturalWidth, Boolean(document.querySelector(".cursor"))]'),
    )
    .toEqual([1280, true]);
  await page.press('OK');
  await t.told(true);
  await expect.poll(() => page.has('OK')).toBe(false);
  await Promise.all([t.must('click', { target: 'text=Delete' }), page.press('Approve')]);
  await t.told(true, 'gone');
});

test('a headless hand-over gives the view, where the person signs in and chooses Done', async () => {
  const t = await ownBrowser();
  await t.visit(
    '<form onsubmit="tell(p.value); return false"><input id=p type=password style="position: absolute; left: 600px; top: 300px; height: 40px"></form>',
  );
  const { outcome, view_url, text } = await t.must('hand_to_user', { message: 'Please sign in' });
  expect([outcome, text]).toEqual(['waiting', expect.stringContaining(view_url)]);
  // The agent has the link too, and must not get to answer for the person with it.
  await t.must('tabs', { action: 'open', url: view_url });
  await t.must('wait', { text: 'This view has ended' });
  const { tabs } = await t.must('tabs', { action: 'close' });
  const page = await view(t, view_url);
  await clickInPicture(page, 650, 320);
  await page.type('Sé5');
  await page.key('Enter', 13, '\r');
  await t.told('Sé5');
  await page.press('Done');
  expect((await t.must('hand_to_user', { message: 'Please sign in', tab: tabs[0].tab })).outcome).toBe('done');
});

test('Take over holds the agent until Done', async () => {
  const t = await ownBrowser();
  await t.visit('<body style="height: 700px" onclick="tell(1)">');
  const page = await view(t);
  await page.press('Take over');
  await clickInPicture(page, 100, 100);
  await t.told(1);
  expect(await t.call('snapshot')).toMatchObject(refusal('paused'));
  await page.press('Done');
  await expect.poll(async () => (await t.call('snapshot')).ok).toBe(true);
});

test('a link lasts an hour, a wrong one is refused, and a daily browser has none', async () => {
  const t = await ownBrowser();
  expect((await t.home.cli('watch', '--mode', 'existing')).status).toBe(2);
  await t.must('open');
  const before = Date.now();
  const { view_url, expires_at } = (await t.home.cli('watch', '--json')).json;
  expect(Date.parse(expires_at) - 3_600_000).toSatisfy((issued) => issued >= before && issued <= Date.now());
  expect([(await fetch(view_url)).status, (await fetch(`${view_url}x`)).status]).toEqual([200, 403]);
});

const at = (left, top) => `style="position: absolute; left: ${left}px; top: ${top}px; width: 200px; height: 40px"`;
const TELLS = 'onchange="tell(value)"';

test('lists and pickers open in the view, by pointer and by key, in frames too', async () => {
  const t = await ownBrowser();
  const list = `<select aria-label=Crop ${TELLS} ${at(0, 0)}><option>Beans<option>Peas<option>Kale</select>`;
  await t.visit(
    `${list}<input type=date ${TELLS} ${at(300, 0)} onclick="showPicker()"><input type=color ${TELLS} ${at(600, 0)}>
    <iframe src="${t.web.url('/inner', 'other.test')}" ${at(0, 200)}></iframe>`,
    { '/inner': list.replace('Peas', 'Leeks') },
  );
  const page = await view(t);
  await page.press('Take over');
  await clickInPicture(page, 50, 20);
  await page.press('Peas', 'option');
  await t.told('Peas');
  await page.key(' ', 32, ' ');
  await page.locate('Crop', 'listbox');
  await page.key('ArrowDown', 40);
  await page.key('Enter', 13, '\r');
  await t.told('Peas', 'Kale');
  for (const [x, value] of [
    [350, '2027-03-14'],
    [650, '#336699'],
  ]) {
    await clickInPicture(page, x, 20);
    await page.locate('OK');
    await page.evaluate(`document.querySelector('dialog input').value = '${value}'`);
    await page.press('OK');
    await expect.poll(() => t.web.told.at(-1)).toBe(value);
  }
  await clickInPicture(page, 50, 220);
  await page.press('Leeks', 'option');
  await expect.poll(() => t.web.told.at(-1)).toBe('Leeks');
});

test("a file chooser takes the person's file, and is not left open for the agent", async () => {
  const t = await ownBrowser();
  await t.visit(`<input type=file ${at(0, 0)} onchange="files[0].text().then((text) => tell([files[0].name, text]))">`);
  const file = path.join(t.home.home, 'plan.txt');
  fs.writeFileSync(file, 'Sow in März');
  const page = await view(t);
  await page.press('Take over');
  await clickInPicture(page, 30, 10);
  await page.locate('OK');
  const { objectId } = (await page.send('Runtime.evaluate', { expression: 'document.querySelector("dialog input")' }))
    .result;
  await page.send('DOM.setFileInputFiles', { objectId, files: [file] });
  await page.press('OK');
  await t.told(['plan.txt', 'Sow in März']);
  await page.press('Done');
  await page.locate('Take over');
  expect((await t.must('snapshot')).text).not.toMatch(/chooser/);
});

test("after Done the view goes back to the agent's tab", async () => {
  const t = await ownBrowser();
  await t.visit('<script>document.title = "First"</script>', {
    '/second': '<script>document.title = "Second"</script>',
  });
  await t.must('tabs', { action: 'open', url: t.web.url('/second') });
  const page = await view(t);
  const showing = () => page.evaluate('document.querySelector("[aria-current=true]")?.innerText');
  await page.press('Take over');
  await page.press('First');
  await expect.poll(showing).toBe('First');
  await page.press('Done');
  await expect.poll(showing).toBe('Second');
});

test('the person points at something in the view', async () => {
  const t = await ownBrowser();
  await t.visit(`<button ${at(100, 100)} onclick="tell(1)">This one</button>`);
  const pick = { message: 'Which?', pick: true };
  const page = await view(t, (await t.must('hand_to_user', pick)).view_url);
  await clickInPicture(page, 150, 120);
  expect([(await t.must('hand_to_user', pick)).matches, t.web.told]).toMatchObject([[{ name: 'This one' }], []]);
});

test.each([
  ['taken over', (_, page) => page.press('Take over')],
  ['been handed a tab', (t) => t.must('hand_to_user', { message: 'Yours' })],
])('the browser outlasts close and idleness once the person has %s', async (_, takeOver) => {
  const t = await ownBrowser(['--idle-timeout', '3']);
  // The page is the clock: it tells when the idle timeout has passed.
  await t.visit('<body style="height: 700px" onclick="setTimeout(() => tell(1), 3500)">');
  const starting = view(t);
  let page;
  void starting.then((opened) => {
    page = opened;
  });
  while (!page) await t.must('wait', { seconds: 0.2 });
  await takeOver(t, page);
  await page.locate('Done');
  expect(await t.call('close')).toMatchObject(refusal('paused'));
  await clickInPicture(page, 100, 100);
  await t.told(1);
  await page.press('Done');
  await expect.poll(page.text).toContain('This view has ended');
});

test('the browser outlasts its client until the person who has taken over is done', async () => {
  const t = await ownBrowser();
  await t.visit('<body style="height: 700px" onclick="tell(1)">');
  const page = await view(t);
  await page.press('Take over');
  await page.locate('Done');
  await t.agent.leave();
  await clickInPicture(page, 100, 100);
  await t.told(1);
  await page.press('Done');
  await expect.poll(page.text).toContain('This view has ended');
});
