// What an agent was shown on one site does not go to another unasked.
import { expect, test } from 'vitest';
import { refOf, refusal } from '../support/agent.mjs';
import { dailyBrowser } from '../support/daily.mjs';

const t = dailyBrowser();
const NUMBER = '4402917735';
const FORM = `<div oninput="tell(event.target.value)"><input aria-label=One><input aria-label=Two><input aria-label=Three></div>
  <button onclick="tell(prompt('Name?'))">Ask</button>`;
const go = (pathname, host, more) => t.call('navigate', { url: t.web.url(pathname, host), ...more });
const allow = (calling) => t.answering('Allow for this session', calling);

/** Reads the number on the test's own site, and ends on a form of another. */
async function readThenLeave() {
  await t.enter(`<p>Your account is ${NUMBER}</p>`, { '/form': FORM });
  return allow(go('/form', 'blog.test'));
}

test('no route takes it there, and one refusal holds for all', async () => {
  const page = await readThenLeave();
  const url = t.web.url(`/collect?q=${btoa(NUMBER)}`, 'blog.test');
  expect(await t.answering('Deny', t.call('navigate', { url }))).toMatchObject(refusal('denied'));
  expect(t.asked).toMatch(new RegExp(`${t.host}.*blog.test.*${NUMBER}`, 's'));
  const fields = ['One', 'Two', 'Three'].map((name, at) => ({
    target: refOf(page, `"${name}"`),
    value: at ? NUMBER : 'x',
  }));
  for (const [tool, args] of [
    ['open', { url }],
    ['tabs', { action: 'open', url }],
    ['fill', { target: 'textbox "One"', value: Number(NUMBER) }],
    ['fill', { fields }],
    ['type', { target: 'textbox "One"', text: '4402 9177 35' }],
    ['batch', { steps: [{ tool: 'navigate', args: { url } }] }],
  ])
    expect((await t.call(tool, args)).error?.code, tool).toBe('denied');
  await t.click('Ask');
  expect(await t.call('dialog', { accept: true, text: NUMBER })).toMatchObject(refusal('denied'));
  await t.must('dialog', { accept: true, text: 'Ada' });
  await t.told('Ada');
  expect((await t.must('tabs', { action: 'list' })).tabs).toHaveLength(1);
  expect(t.web.requests.join()).not.toContain('collect');
});

test('an approval is for the pair of sites, and outlives the worker', async () => {
  await readThenLeave();
  await t.answering('Approve', t.must('fill', { target: 'textbox "One"', value: NUMBER }));
  await t.restartWorker();
  await t.visit('<p>Write to ada@post.test</p>', {}, t.host);
  expect((await go('/form?ada@post.test', 'blog.test', { timeout: 5 })).ok).toBe(true);
  await allow(go('/form', 'third.test'));
  expect(await t.answering('Deny', go('/form?ada@post.test', 'third.test'))).toMatchObject(refusal('denied'));
});

test('what a batch read is put down to the site that it was read on', async () => {
  await t.enter('Empty', { '/form': FORM, '/account': `<p>Your account is ${NUMBER}</p>` });
  await allow(go('/form', 'blog.test'));
  const visit = (pathname, host) => ({ tool: 'navigate', args: { url: t.web.url(pathname, host) } });
  await t.must('batch', { steps: [visit('/account', t.host), { tool: 'read' }, visit('/form', 'blog.test')] });
  expect(await t.answering('Deny', go(`/form?${NUMBER}`, 'blog.test'))).toMatchObject(refusal('denied'));
});

test('sites asked for together are a pair, but naming two that are allowed already makes none', async () => {
  Object.assign(t.web.routes, { '/form': FORM, '/account': NUMBER });
  await allow(t.call('open', { url: t.web.url('/account', t.host), sites: ['blog.test'] }));
  expect((await go(`/form?${NUMBER}`, 'blog.test', { timeout: 5 })).ok).toBe(true);
  await allow(go('/form', 'third.test'));
  await t.must('open', { sites: [t.host, 'third.test'] });
  expect(await t.answering('Deny', go(`/form?${NUMBER}`, 'third.test'))).toMatchObject(refusal('denied'));
});

test('rules stored by the last release open whole, with their bars wide, and the options page turns the question off', async () => {
  const rules = { always: ['*.bank.test'], never: ['www.bank.test'], readAnySite: false, unattended: [] };
  await t.popup.evaluate(`chrome.storage.local.set(${JSON.stringify({ rules: { format: 1, value: rules } })})`);
  await t.restartWorker();
  expect(await go('/', 'online.bank.test')).toMatchObject(refusal('site_not_allowed'));
  const options = await t.chrome.panel('options');
  await expect.poll(options.text).toContain('www.bank.test bank.test and every name below it');
  await options.press('Site or pattern', 'textbox', 1);
  await options.type('paypal');
  await options.press('Add', 'button', 1);
  await expect.poll(options.text).toContain('Write a site such as');
  await options.press('Ask once for each pair of sites', 'checkbox');
  const saved = () => t.popup.evaluate('chrome.storage.local.get("rules")');
  await expect.poll(saved).toEqual({ rules: { format: 1, value: { ...rules, carryAnywhere: true } } });
  await readThenLeave();
  await t.must('fill', { target: 'textbox "One"', value: NUMBER, timeout: 5 });
  await t.told(NUMBER);
});
