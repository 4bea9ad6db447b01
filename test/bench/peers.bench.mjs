import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startWeb } from '../support/web.mjs';
import { enter, textOf, titleOf } from './contenders.mjs';
import { printTable, shown, times } from './figures.mjs';
import { MODES, PEERS, SAVED_PAGE } from './options.mjs';
import { article, DESK, FIELDS, landing } from './pages.mjs';
import { goTo, race } from './race.mjs';

const NAMES = [...MODES, ...PEERS];
const COMPARED = PEERS.length ? MODES : [];
const ARTICLE = SAVED_PAGE || article(10_000);

const rows = [];
afterAll(() =>
  printTable(['Work', ...NAMES.map(titleOf), ...COMPARED.map((mode) => `To the best peer, ${mode}`)], rows),
);

function record(work, figures) {
  const best = Math.min(...PEERS.map((name) => figures[name]));
  const ratios = COMPARED.map((mode) => (mode in figures ? times(figures[mode] / best) : ''));
  rows.push([work, ...NAMES.map((name) => shown(figures[name])), ...ratios]);
}

const recordTokens = (work, texts) =>
  record(`${work}, tokens`, Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, countTokens(text)])));

describe('running', () => {
  const contenders = [];
  beforeAll(async () => {
    for (const name of NAMES) {
      const web = await startWeb({
        '/desk': DESK,
        '/article': ARTICLE,
        '/landing': landing(DESK),
        '/long-landing': landing(ARTICLE),
      });
      contenders.push({ ...(await enter(name, web.url('/desk'))), web });
    }
  });
  afterAll(async () => {
    for (const { leave, web } of contenders) await leave().finally(web.stop);
  });

  async function allAt(pathname) {
    for (const one of contenders) await goTo(one, pathname);
  }

  /** Times a step and the same step straight after it. Each is given its number, counted from 1 over all rounds. */
  async function twice(work, rounds, step, check) {
    const [first, second] = await race(contenders, {
      rounds,
      warmUps: 2,
      steps: [1, 2].map((nth) => (one, round) => step(one, 2 * round + nth)),
      check: (one, outcomes, round) => check(one, outcomes, 2 * round + 2),
    });
    record(`${work}, ms`, first.ms);
    record('The same straight after it, ms', second.ms);
    return first;
  }

  function expectCounted(name, outcomes, label, count) {
    expect(outcomes[0].text, name).toContain(`${label}${count - 1}`);
    expect(outcomes[1].text, name).toContain(`${label}${count}`);
  }

  test('tool list', async () => {
    const texts = {};
    for (const { name, tools } of contenders) texts[name] = JSON.stringify(await tools());
    recordTokens('Default `tools/list`', texts);
  });

  test('click', async () => {
    await allAt('/desk');
    const { text } = await twice(
      'Click, with the result',
      11,
      (one) => one.click(one.ref('button', 'Count')),
      async ({ name, web }, outcomes, count) => {
        expectCounted(name, outcomes, 'Clicks: ', count);
        await expect.poll(() => web.told).toHaveLength(count);
      },
    );
    recordTokens('Click, with the result', text);
  });

  test('fields', async () => {
    await allAt('/desk');
    const valuesFor = (count) => FIELDS.map((_, at) => `value ${at}-${count}`);
    await twice(
      'Ten fields that hold text, with the result',
      5,
      (one, count) =>
        one.fill(valuesFor(count).map((value, at) => ({ target: one.ref('textbox', FIELDS[at]), value }))),
      async ({ name, web }, outcomes, count) => {
        expectCounted(name, outcomes, 'value 9-', count);
        expect(await web.ask('[...document.forms[0]].map(({ value }) => value)'), name).toEqual(valuesFor(count));
      },
    );
  });

  test('confirm', async () => {
    await allAt('/desk');
    await twice(
      'Click that opens `confirm()`, and its answer',
      11,
      (one) => one.confirm(one.ref('button', 'Ask')),
      async ({ name, web }, outcomes, count) => {
        expectCounted(name, outcomes, 'Answers: ', count);
        await expect.poll(() => web.told).toEqual(Array(count).fill(true));
      },
    );
  });

  test('screenshot', async () => {
    await allAt('/desk');
    await twice(
      'Screenshot',
      11,
      (one) => one.screenshot(),
      ({ name }, outcomes) => {
        for (const { replies } of outcomes)
          expect(replies[0].content.find(({ type }) => type === 'image')?.data, name).toMatch(/^\/9j\//);
      },
    );
  });

  test('navigation', async () => {
    async function navigate(one, round) {
      const replies = await one.navigate(one.web.url(`/landing?${round}`));
      const lines = textOf(...replies).split(/\n|\\n/);
      one.count = one.refIn(lines.find((line) => /button \\?"Count/.test(line)));
      return replies;
    }
    const [arriving, clicking] = await race(contenders, {
      rounds: 11,
      warmUps: 2,
      steps: [navigate, (one) => one.click(one.count)],
      async check({ name, web }, [arrived, clicked], round) {
        expect(arrived.text, name).toContain('Field 9');
        expect(clicked.text, name).toContain('Clicks: 1');
        await expect.poll(() => web.told).toContain(`?${round}`);
      },
    });
    record('Navigation, with its snapshot, ms', arriving.ms);
    record('A click straight after it, ms', clicking.ms);
  });

  test('snapshots', async () => {
    await allAt('/article');
    // The page changes between rounds, so that no answer can be a copy of the last.
    const retitle = ({ web }, round) =>
      web.ask(`void (document.querySelector('h1').textContent = 'Round ${round}')`, '/article');
    for (const one of contenders) await retitle(one, 0);
    const [brief, whole] = await race(contenders, {
      rounds: 5,
      steps: [(one) => one.snapshot(), (one) => one.whole()],
      async check(one, outcomes, round) {
        for (const { text } of outcomes) expect(text, one.name).toContain(`Round ${round}`);
        await retitle(one, round + 1);
      },
    });
    record('Default snapshot of the article, ms', brief.ms);
    record('A whole snapshot straight after it, ms', whole.ms);
    recordTokens('Default snapshot of the article', brief.text);
    recordTokens('Whole snapshot of the article', whole.text);
  });

  test('first read', async () => {
    const [arriving, whole] = await race(contenders, {
      rounds: 3,
      warmUps: 0,
      steps: [(one, round) => one.navigate(one.web.url(`/long-landing?long${round}`)), (one) => one.whole()],
      async check({ name, web }, [, { text }], round) {
        expect(text, name).toContain('The last line');
        await expect.poll(() => web.told).toContain(`?long${round}`);
      },
    });
    record('Navigation to the article, with its snapshot, ms', arriving.ms);
    record('A whole snapshot straight after it, ms', whole.ms);
  });
});

test('cold start', async ({ skip }) => {
  const starters = NAMES.filter((name) => name !== 'daily').map((name) => ({ name }));
  skip(!starters.length);
  const web = await startWeb({ '/desk': DESK });
  let running;
  async function start({ name }) {
    running = await enter(name);
    return running.navigate(web.url('/desk'));
  }
  const [{ ms }] = await race(starters, {
    rounds: 3,
    warmUps: 0,
    steps: [start],
    async check({ name }, [{ text }]) {
      await running.leave();
      expect(text, name).toContain('Field 9');
    },
  });
  web.stop();
  record('Cold start to the first page, ms', ms);
});
