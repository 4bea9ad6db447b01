import { once } from 'node:events';
import { expect, test } from 'vitest';
import { CANVAS, clicksRed } from '../support/canvas.mjs';
import { ownHome } from '../support/isolated.mjs';
import { answers, CHAT, concludes, GEMINI, uses } from '../support/models.mjs';
import { failing, scriptedService, silence } from '../support/service.mjs';

const KEY = 'model-key-123';

async function agentOn(markup, script) {
  const t = await ownHome({ env: { TABREIN_MODEL_KEY: KEY } });
  t.web.routes['/page'] = markup;
  t.service = await scriptedService(CHAT, script(uses('open', { url: t.web.url('/page') }), t));
  t.words = ['agent', 'Do the task', '--model', 'scripted', '--model-url', `${t.service.url}/v1`];
  t.work = (...flags) => t.home.cli(...t.words, ...flags);
  t.lastTold = (turn) => t.service.requests[turn].body.messages.at(-1).content;
  return t;
}

test('it prints each step, then the answer and the tokens, and no secret', async () => {
  const t = await agentOn(
    '<label>Password <input id=p type=password value=hunter-22></label><button onclick="tell(p.value); this.after(`In`)">Enter</button>',
    (open) => [
      failing(429, '', { 'retry-after': '0' }),
      open,
      uses('click', { target: 'button "Enter"' }),
      answers('You are in.'),
    ],
  );
  const { status, stdout } = await t.work();
  await t.told('hunter-22');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^1\. open .*\n2\. click .*\n\nYou are in\.\n\nTokens: semantic 150 in, 15 out; visual 0/);
  expect(t.service.requests[0]).toMatchObject({
    path: '/v1/chat/completions',
    headers: { authorization: `Bearer ${KEY}` },
  });
  expect(t.lastTold(2)).toContain('button "Enter"');
  expect(t.service.sent() + stdout).not.toMatch(/hunter-22|model-key|browser_visual"/);
  await expect.poll(() => t.home.processes()).toEqual([]);
});

test('it hands a canvas to the visual loop, and counts those tokens apart', async () => {
  const t = await agentOn(CANVAS, (open) => [open, uses('visual', { task: 'click red' }), answers('Clicked.')]);
  const eyes = await scriptedService(GEMINI, [clicksRed(t), concludes('I clicked red.')]);
  const { json } = await t.work('--visual-url', eyes.url, '--json');
  await t.told('red');
  expect(t.lastTold(2)).toContain('I clicked red.');
  expect(json.tokens).toMatchObject({ semantic: { input_tokens: 150 }, visual: { input_tokens: 1800 } });
});

test('it stops at 100 actions, and its context has long since stopped growing', async () => {
  const t = await agentOn('<p>Some words that fill a line of the page.'.repeat(400), (open) => [
    open,
    uses('snapshot', {}),
  ]);
  const { status, json } = await t.work('--json');
  expect([status, json.ended, json.actions]).toEqual([1, 'action_limit', 100]);
  const sizes = t.service.requests.map(({ body }) => JSON.stringify(body.messages).length);
  expect(Math.max(...sizes)).toBeLessThan(50_000);
  expect(sizes[100] / sizes[50]).toBeLessThan(1.05);
  expect(t.lastTold(100)).toContain('Some words');
});

test('a made-up tool and broken arguments go back to the model, and an empty reply ends it', async () => {
  const t = await agentOn('', () => [uses('teleport', {}), uses('click', '{"target":'), { choices: [] }]);
  const { status, stdout } = await t.work();
  expect([t.lastTold(1), t.lastTold(2)]).toEqual([
    expect.stringContaining('no tool'),
    expect.stringContaining('not JSON'),
  ]);
  expect([status, stdout]).toEqual([1, expect.stringContaining('neither an answer nor a tool call')]);
});

test("a service's refusal is shown without the key", async () => {
  const t = await agentOn('', () => [failing(401, `bad key ${KEY}`)]);
  const { status, stdout } = await t.work();
  expect([status, stdout]).toEqual([1, expect.stringContaining('bad key ••••')]);
});

test('Ctrl-C ends the wait for the model, and the browser', async () => {
  const t = await agentOn('', (open) => [open, silence]);
  const agent = t.home.start(...t.words);
  await expect.poll(() => t.service.requests).toHaveLength(2);
  agent.kill('SIGINT');
  await once(agent, 'exit');
  await expect.poll(() => t.home.processes()).toEqual([]);
});

test('with no model set it says how to set one', async () => {
  const { status, stdout, stderr } = await (await ownHome()).home.cli('agent', 'Do the task');
  expect([status, stdout + stderr]).toEqual([2, expect.stringContaining('--model NAME')]);
});
