import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startWeb } from '../support/web.mjs';
import { CONTENDERS, enter, textOf } from './contenders.mjs';
import { median, printTable, shown, timed, times } from './figures.mjs';
import { article, DESK, FIELDS, landing } from './pages.mjs';

const NAMES = Object.keys(CONTENDERS);
const PEERS = NAMES.filter((name) => !name.startsWith('Tabrein'));
const WARM_UPS = 2;

// BENCH_PAGE names a saved page to take the place of the generated article.
const saved = process.env.BENCH_PAGE && fs.readFileSync(process.env.BENCH_PAGE, 'utf8');

const rows = [];
let contenders = [];

beforeAll(async () => {
  for (const name of NAMES) {
    const web = await startWeb({ '/desk': DESK, '/landing': landing, '/article': saved || article(10_000) });
    contenders.push({ ...(await enter(name, web.url('/desk'))), web });
  }
});

async function dismiss() {
  for (const { leave, web } of contenders) await leave().finally(web.stop);
  contenders = [];
}

afterAll(async () => {
  await dismiss();
  printTable(['Work', ...NAMES, 'To the best peer', 'Daily to it', 'Goal'], rows);
});

function record(work, figures, goal, against = PEERS) {
  const best = Math.min(...against.map((name) => figures[name]));
  const ratios = NAMES.slice(0, 2).map((name) => (name in figures ? times(figures[name] / best) : ''));
  rows.push([work, ...NAMES.map((name) => shown(figures[name])), ...ratios, goal ? `≤ ${goal}×` : '']);
}

/** Each round gives every contender a turn, and another starts it. `check` gets the replies' text, and is not timed. */
async function race(work, rounds, { step, check, goal, tokens, tokenGoal }) {
  const samples = Object.fromEntries(NAMES.map((name) => [name, []]));
  const texts = {};
  for (let round = 0; round < WARM_UPS + rounds; round++) {
    for (const at of contenders.keys()) {
      const one = contenders[(at + round) % contenders.length];
      const [ms, replies] = await timed(() => step(one, round));
      texts[one.name] = textOf(...replies);
      await check(one, texts[one.name], round, replies);
      if (round >= WARM_UPS) samples[one.name].push(ms);
    }
  }
  const each = (figureOf) => Object.fromEntries(NAMES.map((name) => [name, figureOf(name)]));
  record(
    `${work}, ms`,
    each((name) => median(samples[name])),
    goal,
  );
  if (tokens)
    record(
      `${work}, tokens`,
      each((name) => countTokens(texts[name])),
      tokenGoal,
    );
}

async function allAt(pathname) {
  for (const one of contenders) {
    await one.navigate(one.web.url(pathname));
    const lines = textOf(...(await one.whole())).split('\n');
    one.ref = (role, name) => one.refIn(lines.find((line) => line.includes(`${role} "${name}`)));
    one.web.told.length = 0;
  }
}

test('tool list', async () => {
  const tokens = {};
  for (const { name, tools } of contenders) tokens[name] = countTokens(JSON.stringify(await tools()));
  record('Default `tools/list`, tokens', tokens);
});

test('click', async () => {
  await allAt('/desk');
  await race('Click, with the result', 40, {
    goal: 0.8,
    tokens: true,
    step: (one) => one.click(one.ref('button', 'Count')),
    async check({ name, web }, text, round) {
      expect(text, name).toContain(`Clicks: ${round + 1}`);
      await expect.poll(() => web.told).toHaveLength(round + 1);
    },
  });
});

test('form', async () => {
  await allAt('/desk');
  const valuesFor = (round) => FIELDS.map((_, at) => `value ${round}-${at}`);
  await race('Ten fields, with the result', 15, {
    goal: 0.8,
    step: (one, round) =>
      one.fill(valuesFor(round).map((value, at) => ({ target: one.ref('textbox', FIELDS[at]), value }))),
    async check({ name, web }, text, round) {
      expect(text, name).toContain(valuesFor(round).at(-1));
      expect(await web.ask('[...document.forms[0]].map(({ value }) => value)'), name).toEqual(valuesFor(round));
    },
  });
});

test('confirm', async () => {
  await allAt('/desk');
  await race('Click that opens `confirm()`, and its answer', 15, {
    goal: 1,
    step: (one) => one.confirm(one.ref('button', 'Ask')),
    async check({ name, web }, text, round) {
      expect(text, name).toContain(`Answers: ${round + 1}`);
      await expect.poll(() => web.told).toEqual(Array(round + 1).fill(true));
    },
  });
});

test('screenshot', async () => {
  await allAt('/desk');
  await race('Screenshot', 20, {
    goal: 1,
    step: (one) => one.screenshot(),
    check: ({ name }, _text, _round, [{ content }]) =>
      expect(content.find(({ type }) => type === 'image')?.data, name).toMatch(/^\/9j\//),
  });
});

test('navigation', async () => {
  await race('Navigation, with its snapshot', 20, {
    goal: 1,
    step: (one, round) => one.navigate(one.web.url(`/landing?${round}`)),
    async check({ name, web }, text, round) {
      expect(text, name).toContain('Field 9');
      await expect.poll(() => web.told).toContain(`?${round}`);
    },
  });
});

test('snapshots', async () => {
  await allAt('/article');
  // A changed page, so that no answer can come from a cache. The change also waits out any reading that goes on.
  async function check({ name, web }, text, round) {
    if (round) expect(text, name).toContain(`Round ${round}`);
    await sleep(50);
    await web.ask(`void (document.querySelector('h1').textContent = 'Round ${round + 1}')`, '/article');
  }
  await race('Whole snapshot of the article', 7, {
    goal: 0.2,
    tokens: true,
    tokenGoal: 0.55,
    step: (one) => one.whole(),
    check,
  });
  await race('Default snapshot of it', 7, { goal: 0.05, tokens: true, step: (one) => one.snapshot(), check });
});

test('cold start', async () => {
  await dismiss();
  const web = await startWeb({ '/desk': DESK });
  const samples = Object.fromEntries(['Tabrein', ...PEERS].map((name) => [name, []]));
  for (let round = 0; round < 7; round++) {
    for (const name of Object.keys(samples)) {
      let one;
      const [ms, replies] = await timed(async () => {
        one = await enter(name);
        return one.navigate(web.url('/desk'));
      });
      await one.leave();
      expect(textOf(...replies), name).toContain('Field 9');
      samples[name].push(ms);
    }
  }
  web.stop();
  const figures = Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, median(all)]));
  record('Cold start to the first page, ms (to the best Node peer)', figures, 1, PEERS.slice(1));
});
