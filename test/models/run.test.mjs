import { expect, test } from 'vitest';
import { libraryBrowser } from '../support/library.mjs';
import { DECIDER, picks } from '../support/models.mjs';
import { failing, scriptedService, silence } from '../support/service.mjs';

const KEY = 'decider-key-123';
const t = libraryBrowser({ TABREIN_DECIDER_KEY: KEY });

const SHOP = `<label>Search <input id=q></label> <label>Size <select id=size><option>Small<option>Large</select></label>
  <button onclick="tell([q.value, size.value]); this.after(' Found')">Go</button>
  <button onclick="tell('idle')">Idle</button> <button onclick="tell(confirm('Sure?'))">Ask</button>`;

async function runWith(script, args, settings, options) {
  const service = await scriptedService(DECIDER, script);
  const browser = await t.connect({ decider: 'on', deciderUrl: `${service.url}/v1/systemone`, ...settings });
  return { ...(await browser.call('run', { goal: 'search for tea', ...args }, options)), service, browser };
}

test('it types, selects and clicks, with one request a step, and sends no input value of its own accord', async () => {
  await t.visit(SHOP);
  const script = [
    picks('type', { on: 'Search', input: 'query' }),
    picks('select', { on: 'Size', input: 'size' }),
    picks('click', { on: '"Go"' }),
    picks('done'),
  ];
  const { service, ...result } = await runWith(script, { inputs: { query: 'oolong', size: 'large' } });
  await t.told(['oolong', 'Large']);
  expect(result).toMatchObject({ ok: true, applied: 'yes', stopped_because: 'done', usage: { input_tokens: 400 } });
  expect(result.steps.map(({ action }) => action)).toEqual(['type', 'select', 'click']);
  expect(result.text).toContain('Found');
  expect(service.requests).toHaveLength(4);
  expect(service.requests[0]).toMatchObject({ path: '/v1/systemone', headers: { authorization: `Bearer ${KEY}` } });
  expect(JSON.stringify(service.requests[0].body)).not.toContain('oolong');
});

test('it scrolls and goes back', async () => {
  await t.visit('<div style="height: 5000px">Top</div>Bottom<script>onscroll = () => tell(scrollY > 0)</script>');
  await t.must('navigate', { url: t.web.url('/elsewhere') });
  const { page } = await runWith([picks('back'), picks('scroll_down'), picks('done')]);
  expect(page.url).toBe(t.web.url('/page'));
  await expect.poll(() => t.web.told).toContain(true);
});

test.each([
  ['unsure', 'of the action', picks('click', { on: '"Go"', p: 0.79, targetP: 1 })],
  ['unsure', 'of the element', picks('click', { on: '"Go"', targetP: 0.79 })],
  ['unsure', 'being stuck', picks('stuck')],
  ['needs_user', 'at a sign-in', picks('click', { on: '"Go"', needsUser: 0.5 })],
  ['needs_input', 'with no value to type', picks('type', { on: 'Search', input: 'made up' })],
  ['denied', 'with nobody to ask about a risk', picks('click', { on: '"Go"', risky: 0.5 })],
])('it hands back the page as %s, %s', async (because, _, turn) => {
  await t.visit(SHOP);
  const result = await runWith([turn], { inputs: { other: 'x' } });
  expect(result).toMatchObject({ ok: true, applied: 'no', stopped_because: because });
  expect(result.text).toContain('button "Go"');
  expect([await t.ask('q.value'), t.web.told]).toEqual(['', []]);
});

test('a risky step is put to the person although --confirm is never, and is taken on a yes', async () => {
  await t.visit(SHOP);
  const asked = [];
  const ask = async (question) => asked.push([question, [...t.web.told]]) > 0;
  await runWith([picks('click', { on: '"Go"', risky: 0.7 }), picks('done')], {}, {}, { ask });
  await t.told(['', 'Small']);
  expect(asked).toEqual([[expect.stringContaining('"Go"'), []]]);
});

test('a question that the person leaves open ends it as approval_pending', async () => {
  await t.visit(SHOP);
  const result = await runWith(
    [picks('click', { on: 'Ask', risky: 1 })],
    { timeout: 2 },
    {},
    { ask: () => new Promise(silence) },
  );
  expect(result).toMatchObject({ applied: 'no', stopped_because: 'approval_pending' });
});

test('two steps that change nothing, the step limit and a dialog each end it', async () => {
  await t.visit(SHOP);
  expect((await runWith([picks('click', { on: 'Idle' })])).stopped_because).toBe('no_progress');
  await t.told('idle', 'idle');
  expect((await runWith([picks('click', { on: '"Go"' })], { max_steps: 3 })).stopped_because).toBe('step_limit');
  await expect.poll(() => t.web.told).toHaveLength(5);
  const asking = await runWith([picks('click', { on: 'Ask' })]);
  expect(asking).toMatchObject({ stopped_because: 'dialog_open', page: { dialog: { message: 'Sure?' } } });
});

test.each([
  ['refuses', failing(401, `bad key ${KEY}`)],
  ['keeps failing', failing(503, '', { 'retry-after': '0' })],
  ['gives no JSON', failing(200, '<html>')],
  ['gives another shape', { answers: [] }],
  ['picks what was not offered', picks('explode')],
  ['never answers', silence],
])('a service that %s leaves the ranked shortlist', async (_, turn) => {
  const links = Array.from({ length: 200 }, (_, at) => `<p><a href=/x>Chapter ${at}</a>`).join('');
  await t.visit(`${links}<button>Green tea</button>`);
  const { service, browser, ...result } = await runWith([turn], { timeout: 2 });
  expect(result).toMatchObject({ ok: true, applied: 'no', stopped_because: 'no_decider' });
  expect(result.matches).toHaveLength(40);
  expect(result.matches.slice(0, 2).map(({ name }) => name)).toEqual(['Green tea', 'Chapter 0']);
  expect(JSON.stringify(result)).not.toContain(KEY);
});

test('it tries again after a 429, no sooner than it was told, and after a 500', async () => {
  await t.visit(SHOP);
  const { service, stopped_because } = await runWith([
    failing(429, '', { 'retry-after': '1' }),
    failing(500),
    picks('done'),
  ]);
  expect(stopped_because).toBe('done');
  expect(service.requests[1].at - service.requests[0].at).toBeGreaterThan(990);
});

test('cancelling ends the wait for the service', async () => {
  await t.visit(SHOP);
  const cancel = new AbortController();
  const result = await runWith([() => cancel.abort()], {}, {}, { signal: cancel.signal });
  expect(result).toMatchObject({ ok: false, applied: 'no', error: { code: 'cancelled' } });
});

test('off never calls', async () => {
  await t.visit(SHOP);
  const { service, stopped_because } = await runWith([picks('done')], {}, { decider: 'off' });
  expect([stopped_because, service.requests]).toEqual(['no_decider', []]);
});

test('no password and no key reaches a request, a result or the log', async () => {
  await t.visit(`<p>${KEY}</p><label>Password <input id=p type=password></label>`);
  const script = [picks('type', { on: 'Password', input: 'password' }), picks('done')];
  const { service, text, steps } = await runWith(script, { inputs: { password: 'hunter-22' } });
  expect(await t.ask('p.value')).toBe('hunter-22');
  expect(service.sent() + text + JSON.stringify(steps) + t.home.logs()).not.toContain('hunter-22');
  expect(service.sent() + t.home.logs()).not.toContain(KEY);
});

test("by default it only records its pick, and the report counts how often that was the agent's next action", async () => {
  await t.visit(SHOP);
  for (const [p, taken] of [
    [0.99, 'Idle'],
    [0.6, 'Go'],
  ]) {
    const result = await runWith([picks('click', { on: 'Idle', p })], {}, { decider: undefined });
    expect(result).toMatchObject({ applied: 'no', stopped_because: 'shadow' });
    await t.must('snapshot');
    await t.click(taken);
  }
  await t.told('idle', ['', 'Small']);
  const { json } = await t.home.cli('decider-report', '--json');
  expect(json).toMatchObject({ picks: 2, agreed: 1 });
  expect(json.thresholds).toContainEqual({ min_p: 0.8, picks: 1, agreed: 1 });
});
