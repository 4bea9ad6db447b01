import { expect, test } from 'vitest';
import { dailyBrowser } from '../support/daily.mjs';

const t = dailyBrowser();
const badge = () => t.popup.evaluate('chrome.action.getBadgeText({})');

async function shareDraft() {
  Object.assign(t.web.routes, { '/mine': '<textarea id=draft>A draft</textarea>', '/other': 'Other' });
  const mine = await t.chrome.open(t.url('/mine'));
  await t.answering('Share this tab');
  return mine;
}

test('a tab that waits for an agent puts a badge on the icon, and `open` leaves its page alone', async () => {
  expect(await badge()).toBe('');
  const mine = await shareDraft();
  await expect.poll(badge).toBe('…');
  const { page } = await t.must('open', { url: t.url('/other') });
  expect(page.url).toBe(t.url('/other'));
  expect(page.tab).not.toBe(mine.targetId);
  expect(await mine.evaluate('draft.value')).toBe('A draft');
  await expect.poll(badge).toBe('•');
});

test('of a shared tab that has moved on to a site without a grant, the agent learns only the site', async () => {
  const mine = await shareDraft();
  t.web.routes['/reset'] = 'Private';
  await mine.send('Page.navigate', { url: t.web.url('/reset?token=hush', 'mail.test') });
  await t.ask('1', '/reset');
  const opened = await t.must('open', { url: t.url('/other') });
  expect(opened.events).toEqual([{ type: 'tab_opened', tab: mine.targetId, url: t.web.url('/', 'mail.test') }]);
  expect(JSON.stringify(opened)).not.toMatch(/reset|hush/);
});
