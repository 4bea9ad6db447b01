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
