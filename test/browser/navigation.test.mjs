import fs from 'node:fs';
import { expect, test } from 'vitest';
import { refOf, refusal } from '../support/agent.mjs';
import { sharedBrowser } from '../support/isolated.mjs';
import { until } from '../support/until.mjs';
import { never, redirect } from '../support/web.mjs';

const t = sharedBrowser();
const attachment = (_, response) =>
  response.writeHead(200, { 'content-disposition': 'attachment; filename="list.txt"' }).end('eggs');

test('a navigation gives where it landed, its status and its page', async () => {
  Object.assign(t.web.routes, { '/old': redirect('/new'), '/new': '<h1>Moved in</h1>' });
  const result = await t.must('navigate', { url: `localhost:${t.web.port}/old` });
  expect(result).toMatchObject({
    applied: 'yes',
    settled: true,
    status: 200,
    page: { url: t.web.url('/new', 'localhost'), title: 'new' },
  });
  expect(result.text).toContain('heading "Moved in" level=1');
});

test('an error status is a page, with or without a body', async () => {
  t.web.routes['/empty'] = (_, response) => response.writeHead(503).end();
  expect(await t.call('navigate', { url: t.web.url('/missing') })).toMatchObject({ ok: true, status: 404 });
  expect(await t.call('navigate', { url: t.web.url('/empty') })).toMatchObject({
    ok: true,
    status: 503,
    page: { url: t.web.url('/empty') },
  });
});

test('a host that does not exist fails, and the tab goes on', async () => {
  expect(await t.call('navigate', { url: 'http://nowhere.invalid/' })).toMatchObject(refusal('navigation_failed'));
  expect((await t.visit('Back again')).text).toContain('Back again');
});

test('a server that never answers times out, and leaves the page as it was', async () => {
  await t.visit('<button onclick="tell(1)">Here</button>', { '/silent': never });
  expect(await t.call('navigate', { url: t.web.url('/silent'), timeout: 1 })).toMatchObject({
    ...refusal('timeout'),
    page: { url: t.web.url('/page') },
  });
  await t.click('Here');
  await t.told(1);
});

test('a load that never ends gives what has come, unsettled', async () => {
  const result = await t.visit('<h1>So far</h1><img src="/silent">', { '/silent': never });
  expect(result).toMatchObject({ settled: false, text: expect.stringMatching(/^waiting: .*So far/ms) });
  t.web.routes['/stream'] = (_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).write(`<h1>First part</h1>${' '.repeat(2000)}`);
  expect(await t.call('navigate', { url: t.web.url('/stream'), timeout: 2 })).toMatchObject({
    ok: true,
    settled: false,
    text: expect.stringContaining('First part'),
  });
});

test('a page that sends itself on by script is followed', async () => {
  const result = await t.visit('<script>location.replace("/next")</script>', { '/next': '<h1>Arrived</h1>' });
  expect(result.text).toContain('Arrived');
});

test.each([
  'chrome://settings',
  'file:///etc/passwd',
  'data:text/html,x',
  'javascript:1',
  'chrome-extension://abc/x.html',
])('%s does not open', async (url) => {
  expect(await t.call('navigate', { url })).toMatchObject(refusal('restricted_page'));
});

test('history moves both ways, through the cache too, and applies nothing at its end', async () => {
  await t.visit('<a href="/two">On</a><button onclick="tell(1)">Count</button>', { '/two': '<h1>Two</h1>' });
  await t.click('link "On"');
  expect((await t.must('history', { direction: 'forward' })).applied).toBe('no');
  await t.click(refOf(await t.must('history', { direction: 'back' }), 'Count'));
  await t.told(1);
  expect((await t.must('history', { direction: 'forward' })).text).toContain('"Two"');
});

test('a jump within the page shows the place jumped to', async () => {
  await t.visit(`<a href="#end">Skip</a>${'<p>Filler text for a long page.</p>'.repeat(900)}<h2 id=end>The end</h2>`);
  expect((await t.click('link "Skip"')).text).toContain('The end');
  expect(await t.must('history', { direction: 'back' })).toMatchObject({
    applied: 'yes',
    page: { url: t.web.url('/page') },
  });
});

test('tabs are opened, named by a prefix, switched and closed', async () => {
  const first = (await t.visit('One', { '/two': 'Two' })).page.tab;
  const second = (await t.must('tabs', { action: 'open', url: t.web.url('/two') })).page.tab;
  expect((await t.must('read', { tab: first.slice(0, 6).toLowerCase() })).text).toContain('One');
  expect((await t.must('tabs', { action: 'switch', tab: first })).tabs.map(({ current }) => current)).toEqual([
    true,
    false,
  ]);
  expect(await t.must('tabs', { action: 'close', tab: second })).toMatchObject({
    tabs: [{ tab: first }],
    events: [{ type: 'tab_closed', tab: second }],
  });
  expect((await t.must('tabs', { action: 'close' })).page).toBeUndefined();
  expect(await t.call('snapshot')).toMatchObject(refusal('no_tab'));
});

test.each([
  '<a href="/popup" target=_blank>Open</a>',
  `<button onclick="window.open('/popup', '', 'width=300,height=300')">Open</button>`,
])('a popup is reported, and does not become current: %s', async (opener) => {
  const { page } = await t.visit(opener, { '/popup': '<button onclick="tell(1); window.close()">Finish</button>' });
  const opened = await t.click('text=Open');
  expect(opened).toMatchObject({ page: { tab: page.tab }, events: [{ type: 'tab_opened', url: t.web.url('/popup') }] });
  const { tab } = opened.events[0];
  const finished = await t.click('Finish', { tab });
  await t.told(1);
  expect(finished).toMatchObject({ ok: true, applied: 'yes' });
  const events = [...finished.events];
  await until(async () => {
    const listed = await t.must('tabs', { action: 'list' });
    events.push(...listed.events);
    return listed.tabs.length === 1;
  });
  expect(events).toEqual([{ type: 'tab_closed', tab }]);
});

test('downloads are reported with their path: by link, in a new tab, by address and from a blob', async () => {
  await t.visit(
    `<a href="/file">Link</a> <a href="/file" target=_blank>Blank</a>
    <button onclick="Object.assign(document.createElement('a'), { href: window.URL.createObjectURL(new Blob(['eggs'])), download: 'b.txt' }).click()">Blob</button>`,
    { '/file': attachment },
  );
  for (const start of [
    () => t.click('text=Link'),
    () => t.click('text=Blank'),
    () => t.call('navigate', { url: t.web.url('/file') }),
    () => t.click('Blob'),
  ]) {
    const { ok, events } = await start();
    const done = () => events.find(({ state }) => state === 'done');
    await expect
      .poll(async () => done() ?? void events.push(...(await t.must('wait', { seconds: 0.1 })).events))
      .toBeDefined();
    expect([ok, fs.readFileSync(done().path, 'utf8')]).toEqual([true, 'eggs']);
  }
});

test('a batch reports once, and says where it stopped', async () => {
  await t.visit(
    '<input aria-label=Name id=n><button onclick="out.append(n.value); tell(n.value)">Add</button><p id=out></p><button onclick="confirm(1)">Ask</button>',
  );
  const add = [
    { tool: 'fill', args: { target: 'textbox "Name"', value: 'Kai' } },
    { tool: 'click', args: { target: 'text=Add' } },
  ];
  expect(await t.call('batch', { steps: [...add, { tool: 'clik' }] })).toMatchObject(refusal('invalid_argument'));
  const stopped = await t.call('batch', { steps: [...add, { tool: 'click', args: { target: 99999 } }, add[1]] });
  expect(stopped).toMatchObject({
    ok: false,
    applied: 'partly',
    next_step: 2,
    steps: [{ ok: true }, { ok: true }, { ok: false }],
    text: expect.stringMatching(/^ Kai$/m),
  });
  const asked = await t.call('batch', { steps: [{ tool: 'click', args: { target: 'text=Ask' } }, add[1]] });
  expect(asked).toMatchObject({ ok: true, applied: 'partly', next_step: 1, page: { dialog: { type: 'confirm' } } });
  await t.must('dialog', { accept: true });
  expect(await t.ask('out.textContent')).toBe('Kai');
});

test('a batch goes on after it has closed a tab', async () => {
  await t.visit('<button onclick="tell(1)">Next</button>');
  await t.must('tabs', { action: 'open' });
  const steps = [
    { tool: 'tabs', args: { action: 'close' } },
    { tool: 'click', args: { target: 'text=Next' } },
  ];
  expect(await t.must('batch', { steps })).toMatchObject({ applied: 'yes', steps: [{ ok: true }, { ok: true }] });
  await t.told(1);
});

test('each reading step of a batch has its own budget, and a cursor for the rest', async () => {
  await t.visit(Array.from({ length: 3000 }, (_, n) => `<p>line-${n}</p>`).join(''));
  const reading = (budget) =>
    t.must('batch', {
      steps: [
        { tool: 'read', args: { budget } },
        { tool: 'find', args: { query: 'css=body' } },
      ],
    });
  const linesIn = (...results) => new Set(results.flatMap(({ text }) => text.match(/^ line-\d+$/gm))).size;
  expect(linesIn(await reading(0))).toBe(3000);
  const first = await reading(500);
  const [, cursor] = /^note: step 1 is cut .*cursor=(\S+)/m.exec(first.text);
  expect(linesIn(first, await t.must('read', { cursor, budget: 0 }))).toBe(3000);
});
