import { expect, test } from 'vitest';
import { refOf, refusal } from '../support/agent.mjs';
import { dailyBrowser } from '../support/daily.mjs';
import { pixelsOf } from '../support/pixels.mjs';
import { redirect } from '../support/web.mjs';

const t = dailyBrowser();
const PRESS = '<button onclick="tell(1)">Press</button>';

test('nothing is requested from a site before it is allowed, and the same call picks up the answer', async () => {
  t.web.routes['/page'] = PRESS;
  const open = () => t.call('open', { url: t.url('/page'), timeout: 0.5 });
  expect(await open()).toMatchObject(refusal('approval_pending'));
  expect(await t.popup.evaluate('chrome.action.getBadgeText({})')).toBe('1');
  expect(Object.keys(await t.popup.evaluate('chrome.notifications.getAll()'))).toHaveLength(1);
  await t.answering('Allow for this session');
  expect([t.asked, t.web.requests]).toEqual([expect.stringContaining(`Test agent wants to use ${t.host}`), []]);
  await t.must('open', { url: t.url('/page') });
  await t.click('Press');
  await t.told(1);
  await t.restartAgent();
  expect(await open()).toMatchObject(refusal('approval_pending'));
});

test('a denied site is not asked for again', async () => {
  expect(await t.answering('Deny', t.call('navigate', { url: t.url('/page') }))).toMatchObject(refusal('denied'));
  for (const call of [
    ['navigate', { url: t.url('/page') }],
    ['open', { sites: [t.host] }],
    ['tabs', { action: 'open', url: t.url('/page') }],
  ])
    expect(await t.call(...call)).toMatchObject(refusal('denied'));
  expect(t.web.requests).toEqual([]);
});

test('read only allows looking and plain links, and no input by any route', async () => {
  await t.enter(
    `${PRESS}<input aria-label=Note autofocus onkeydown="tell(2)" oninput="tell(3)"><a href="/x" onclick="tell(4)">Scripted</a><a href="/next">Plain</a>`,
    { '/next': 'Next page' },
    'Read only',
  );
  for (const call of [['read'], ['screenshot'], ['hover', { target: 'text=Press' }], ['scroll', { direction: 'down' }]])
    await t.must(...call);
  const routes = [
    ['click', { target: 'text=Press' }],
    ['click', { x: 20, y: 18 }],
    ['click', { target: 'text=Scripted' }],
    ['fill', { target: 'textbox "Note"', value: 'x' }],
    ['type', { text: 'x' }],
    ['press_key', { key: 'Enter' }],
    ['drag', { from: 'text=Press', to: 'text=Press' }],
    ['batch', { steps: [{ tool: 'click', args: { target: 'text=Press' } }] }],
  ];
  for (const call of routes) expect(await t.call(...call), call[0]).toMatchObject(refusal('site_not_allowed'));
  expect((await t.click('text=Plain')).text).toContain('Next page');
  await t.toldNothing();
});

test('a chain of redirects passes unasked, and the page that it lands on is unread until allowed', async () => {
  await t.enter('<a href="/out">Out</a>', {
    '/out': redirect(t.web.url('/sso', 'sso.test')),
    '/sso': redirect(t.web.url('/home?token=abc', 'landing.test')),
    '/home': '<script>document.title = "Private"; console.error("Private")</script>Private',
  });
  const results = [
    await t.click('text=Out'),
    await t.call('snapshot', { timeout: 0.3 }),
    await t.call('screenshot', { timeout: 0.3 }),
    await t.must('tabs', { action: 'list' }),
  ];
  expect(results.map(({ error }) => error?.code)).toEqual([
    undefined,
    'approval_pending',
    'approval_pending',
    undefined,
  ]);
  expect(JSON.stringify(results)).not.toMatch(/Private|token=/);
  expect((await t.answering('Allow for this session', t.call('snapshot'))).text).toContain('Private');
  expect(t.asked).not.toContain('sso.test');
});

test('a frame without a grant is a placeholder, is blanked, and takes no input', async () => {
  const page = await t.enter(
    '<iframe src="http://frame.test:{port}/inner" style="position: absolute; left: 0; top: 0; border: 0"></iframe>',
    { '/inner': `<body style="background: red">${PRESS} Private` },
  );
  expect(page.text).toMatch(/iframe "" \(frame\.test/);
  expect(JSON.stringify([page, await t.must('read'), await t.must('find', { query: 'css=button' })])).not.toMatch(
    /Private|Press/,
  );
  expect(pixelsOf(await t.must('screenshot', { format: 'png' })).at(200, 100)).toBe('138,143,152');
  expect(await t.call('click', { x: 20, y: 18, timeout: 0.5 })).toMatchObject(refusal('approval_pending'));
  await t.must('press_key', { key: 'Tab' });
  expect(await t.call('press_key', { key: 'Enter', timeout: 0.5 })).toMatchObject(refusal('approval_pending'));
  await t.answering('Allow for this session');
  await t.click(refOf(await t.must('snapshot'), 'Press'));
  await t.told(1);
});

test('"Always allow" outlasts the session, until the options page revokes it', async () => {
  await t.enter(PRESS, {}, 'Always allow');
  await t.restartAgent();
  await t.visit(PRESS, {}, t.host);
  const options = await t.chrome.panel('options');
  await options.press(`Revoke ${t.host}`);
  await expect.poll(options.text).not.toContain(t.host);
  expect(await t.click('Press', { timeout: 0.3 })).toMatchObject(refusal('approval_pending'));
});

test('the options page takes patterns, bars sites, and can open every site to reading', async () => {
  const options = await t.chrome.panel('options');
  const add = async (nth, pattern) => {
    await options.press('Site or pattern', 'textbox', nth);
    await options.type(pattern);
    await options.key('Enter', 13, '\r');
    await expect.poll(options.text).toContain(pattern);
  };
  await add(0, '*.corp.test');
  await add(1, 'bank.corp.test');
  await t.visit(PRESS, {}, 'wiki.corp.test');
  expect(await t.call('navigate', { url: t.web.url('/page', 'bank.corp.test') })).toMatchObject(
    refusal('site_not_allowed'),
  );
  expect(await t.call('navigate', { url: t.web.url('/page', 'evilcorp.test'), timeout: 0.3 })).toMatchObject(
    refusal('approval_pending'),
  );
  await t.restartAgent();
  await options.press('Read any site without asking', 'checkbox');
  await t.visit(PRESS, {}, t.host);
  expect(await t.click('Press', { timeout: 0.3 })).toMatchObject(refusal('approval_pending'));
  await options.press('Read any site without asking', 'checkbox');
  await expect.poll(async () => (await t.call('snapshot', { timeout: 0.2 })).error?.code).toBe('approval_pending');
});

test('several sites are asked for at once', async () => {
  await t.answering('Allow for this session', t.must('open', { sites: ['one.test', 'https://two.test/path'] }));
  for (const host of ['one.test', 'two.test']) await t.visit(PRESS, {}, host);
  expect(t.asked).toContain('one.test, two.test');
});

test('a setting that would loosen the rules is an error', async () => {
  for (const flags of [['--confirm', 'never'], ['--allow-file-urls'], ['--max-actions', '501']])
    expect((await t.home.cli('open', ...flags)).status).toBe(2);
});

test('a script, and a response body, are each a request of their own', async () => {
  await t.restartAgent(['--tools', 'core,debug']);
  await t.enter('<script>fetch("/data").then((reply) => reply.text())</script>', {
    '/data': (_, response) => response.end('the body'),
  });
  expect(await t.answering('Deny', t.call('evaluate', { script: 'tell(1)' }))).toMatchObject(refusal('denied'));
  expect((await t.answering('Approve', t.call('evaluate', { script: '6 * 7' }))).value).toBe(42);
  expect(t.asked).toContain('6 * 7');
  const [{ id }] = (await t.must('network', { filter: '/data' })).requests;
  expect((await t.answering('Approve', t.call('network', { id }))).text).toContain('the body');
  await t.toldNothing();
});
