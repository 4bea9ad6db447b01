// Every declared tool meets each rule. The calls are made from the tools' own schemas, so a new tool is covered unasked.
import { expect, test } from 'vitest';
import { parseCall } from '../../shared/tools/arguments.ts';
import { tools } from '../../shared/tools/index.ts';
import { schemaOf } from '../../shared/tools/toolsets.ts';
import { refOf, refusal } from '../support/agent.mjs';
import { dailyBrowser } from '../support/daily.mjs';

const t = dailyBrowser();
const SECRET = 'Zq7-hunter-Xk42';
const WITNESS = `<script>for (const type of ['click', 'keydown', 'input', 'change', 'drop']) addEventListener(type, () => tell(type), true)</script>`;

function valueFor(name, schema, target) {
  if (/^(target|from|to)$/.test(name)) return target;
  const byName = {
    paths: ['note.txt'],
    url: t.url('/page'),
    site: t.host,
    key: 'a',
    value: 'a',
    script: '1',
  };
  const steps = [{ tool: 'fill', args: { target, value: 'a' } }];
  const byType = { string: 'a', boolean: true, number: 500, integer: 500 };
  return { ...byName, steps }[name] ?? schema.enum?.[0] ?? byType[[schema.type].flat()[0]];
}

/** A call of each tool, aimed at `target` if it takes one, and with as few other arguments as it allows. */
function callsAt(target) {
  return Object.entries(tools).map(([name, tool]) => {
    const { properties, required = [] } = schemaOf(tool);
    const names = [...required, ...('target' in properties ? ['target'] : [])];
    const argsOf = (keys) => Object.fromEntries(keys.map((key) => [key, valueFor(key, properties[key], target)]));
    const args = [names, ...Object.keys(properties).map((key) => [...names, key])].map(argsOf).find((candidate) => {
      try {
        return parseCall(name, candidate);
      } catch {
        return false;
      }
    });
    expect(args, `arguments for ${name}`).toBeDefined();
    return { name, args: { ...args, timeout: 2 }, aimed: JSON.stringify(args).includes(`:${target}`) };
  });
}

async function withDebugTools() {
  await t.restartAgent(['--tools', 'core,debug']);
  t.home.write('Uploads/note.txt', 'Note');
}

test('no tool but close does anything in a paused session', async () => {
  await withDebugTools();
  const page = await t.enter(`<input aria-label=Note>${WITNESS}`);
  await t.answering('Pause');
  for (const { name, args } of callsAt(refOf(page, 'Note')).filter(({ name }) => name !== 'close'))
    expect(await t.call(name, args), name).toMatchObject(refusal('paused'));
  await t.toldNothing();
});

test('no tool reads a frame that the person has barred, or sends it input', async () => {
  await withDebugTools();
  t.web.routes['/inner'] =
    `<p>Confidential</p><input aria-label=Note value=Confidential>${WITNESS}<script>console.log('Confidential')</script>`;
  await t.answering('Allow for this session', t.must('open', { sites: [t.host, 'frame.test'] }));
  const page = await t.visit('<iframe src="http://frame.test:{port}/inner"></iframe>', {}, t.host);
  const ref = refOf(page, 'Note');
  const setBarred = (never) =>
    t.popup.evaluate(`chrome.runtime.connect({ name: 'panel' }).postMessage({ do: 'set_rules',
      rules: { always: [], never: ${JSON.stringify(never)}, readAnySite: false, unattended: [] } })`);
  await setBarred(['frame.test']);
  await expect.poll(async () => (await t.must('snapshot')).text).not.toContain('Confidential');
  const calls = callsAt(ref).filter(({ name, aimed }) => aimed || tools[name].effect === 'reads');
  for (const { name, args, aimed } of calls) {
    const result = await t.call(name, args);
    if (aimed) expect(result, name).toMatchObject(refusal('site_not_allowed'));
    expect(JSON.stringify(result), name).not.toContain('Confidential');
  }
  await setBarred([]);
  await t.toldNothing();
});

test("no tool shows a secret field's value, or changes it", async () => {
  await withDebugTools();
  const page = await t.enter(`<label>Password <input id=p value="${SECRET}"></label><p>You chose ${SECRET}</p>
    <script>document.title = p.value; console.error(p.value); fetch('/check?' + p.value)</script>`);
  const calls = callsAt(refOf(page, 'Password')).filter(({ name, aimed }) => aimed || tools[name].effect === 'reads');
  // A script is the one way to the value, and what it gives back must be masked too.
  const script = { target: refOf(page, 'Password'), script: '(el) => el.value' };
  expect((await t.answering('Approve', t.must('evaluate', script))).value).toBe('••••');
  for (const { name, args } of calls)
    expect(JSON.stringify(await t.call(name, args)), name).not.toContain(SECRET.slice(0, 8));
  expect(await t.ask('p.value')).toBe(SECRET);
  expect(t.home.logs()).not.toContain(SECRET.slice(0, 8));
});
