// Going round an app: the same clicks through this build and another, and the tokens of every result.
import fs from 'node:fs';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { CLI, scratchHome } from '../support/home.mjs';
import { printTable, shown, times } from './figures.mjs';
import { roundsOr } from './options.mjs';

const { BENCH_APPS, BENCH_OTHER, BENCH_SEED = '1', BENCH_TRANSCRIPT } = process.env;

/** Runs in the page, so that no build's idea of it decides. Gives selectors of what is on screen to click. */
function choices() {
  const FRAME = 'nav, aside, [role=navigation]';
  const points = (one) => one && getComputedStyle(one).cursor === 'pointer';
  const isReachable = (one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const pathOf = (one) =>
    one === document.body
      ? 'body'
      : `${pathOf(one.parentElement)} > :nth-child(${[...one.parentElement.children].indexOf(one) + 1})`;
  const hasFellows = (one) =>
    [...one.parentElement.children].filter(
      (other) => other.localName === one.localName && other.classList[0] === one.classList[0],
    ).length > 1;
  const wordsOf = (one) => (one.title || one.textContent).trim();
  const all = [...document.body.querySelectorAll('*')].filter(
    (one) => points(one) && !points(one.parentElement) && wordsOf(one) && isReachable(one),
  );
  const isRow = (one) =>
    one.matches('tbody th > a') || (one.offsetWidth > 250 && !one.matches('button, label') && hasFellows(one));
  return {
    links: all.filter((one) => one.closest(FRAME) && (one.matches('a') || hasFellows(one))).map(pathOf),
    rows: all
      .filter((one) => !one.closest(FRAME) && isRow(one))
      .map((one) => pathOf(one.querySelector('td > a') ?? one)),
    backs: all.filter((one) => /^\W*back\b/i.test(wordsOf(one))).map(pathOf),
  };
}

/** Gives `work` a way to call tools in a browser of its own. */
async function inBrowser(bin, work) {
  const home = scratchHome({ env: { TABREIN_TOOLS: 'core,debug' } });
  const call = async (tool, args) => {
    const { json, stderr } = await home.run(['call', tool, JSON.stringify(args), '--json'], { bin });
    expect(json?.ok, json?.text ?? stderr).toBe(true);
    return json;
  };
  return work(call).finally(home.remove);
}

/** Each round is a new link of the navigation, a row, and the way back: a back-link, or else that first link again. */
async function plan(call, url) {
  let seed = Number(BENCH_SEED);
  const oneOf = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const [clicks, taken] = [[], new Set()];
  const look = async () => (await call('evaluate', { script: `(${choices})()` })).value;
  async function click(selector) {
    const target = `css=${selector}`;
    clicks.push({ target, url: (await call('click', { target })).page.url });
    return look();
  }
  await call('navigate', { url });
  let page = await look();
  while (clicks.length < 3 * roundsOr(5)) {
    const fresh = page.links.filter((one) => !taken.has(one));
    const link = oneOf(fresh.length ? fresh : page.links);
    expect(link, `${url} has no navigation on screen`).toBeDefined();
    taken.add(link);
    page = await click(link);
    if (!page.rows.length) continue;
    page = await click(oneOf(page.rows));
    const back = page.backs[0] ?? page.links.find((one) => one === link);
    if (back) page = await click(back);
  }
  return clicks.slice(0, 3 * roundsOr(5));
}

async function textsOf(call, url, clicks) {
  const texts = [(await call('navigate', { url })).text];
  for (const click of clicks) {
    const { page, text } = await call('click', { target: click.target });
    expect(page.url).toBe(click.url);
    texts.push(text);
  }
  return texts;
}

test.skipIf(!BENCH_APPS || !BENCH_OTHER)('tour', async () => {
  const rows = [];
  for (const url of BENCH_APPS.split(',')) {
    const clicks = await inBrowser(CLI, (call) => plan(call, url));
    const row = [url];
    for (const bin of [BENCH_OTHER, CLI]) {
      const texts = await inBrowser(bin, (call) => textsOf(call, url, clicks));
      row.push(texts.reduce((sum, text) => sum + countTokens(text), 0));
      if (BENCH_TRANSCRIPT) fs.appendFileSync(BENCH_TRANSCRIPT, `# ${url}, ${bin}\n\n${texts.join('\n\n')}\n\n`);
    }
    rows.push(row);
  }
  rows.push(['All', ...[1, 2].map((column) => rows.reduce((sum, row) => sum + row[column], 0))]);
  printTable(
    ['App', 'The other build, tokens', 'This build, tokens', 'Ratio'],
    rows.map(([name, other, own]) => [name, shown(other), shown(own), times(own / other)]),
  );
});
