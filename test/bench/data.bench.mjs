// Getting a table out: over many pages beside the peers, and at length alone.
import { parse } from 'csv-parse/sync';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { contentOf } from '../support/files.mjs';
import { ownBrowser, ownHome } from '../support/isolated.mjs';
import { ordersFrom, paged, tableOf } from '../support/listing.mjs';
import { startChromium } from '../support/person.mjs';
import { enter, textOf, titleOf } from './contenders.mjs';
import { MB, median, peakMemoryOf, printTable, shown, timed, times } from './figures.mjs';
import { MODES, PEERS, roundsOr } from './options.mjs';

const [PAGES, PAGE_SIZE] = [40, 25];
const rowsIn = (file) => parse(contentOf(file), { bom: true }).slice(1);

/** A peer has no better way without a script than to show each page to the model, and is spared finding the pager. */
async function readPageByPage(one, url) {
  const replies = [];
  for (let page = 2; page <= PAGES; page++) replies.push(...(await one.navigate(`${url}?page=${page}`)));
  return replies;
}

test('rows over pages', async () => {
  const t = await ownHome();
  t.web.routes['/orders'] = paged(PAGES, PAGE_SIZE);
  const url = t.web.url('/orders');
  const rows = [];
  for (const name of [...MODES, ...PEERS]) {
    const one = await enter(name, url);
    const samples = [];
    let [first, replies] = [];
    for (let round = 0; round < roundsOr(3); round++) {
      first = await one.navigate(url);
      const [ms, given] = await timed(() => (one.extract ? one.extract('orders.csv') : readPageByPage(one, url)));
      samples.push(ms);
      replies = one.extract ? given : [...first, ...given];
    }
    const text = textOf(...replies);
    if (one.extract)
      expect(rowsIn({ path: /saved: (\S.*\.csv)/.exec(text)[1] })).toEqual(ordersFrom(1, PAGES * PAGE_SIZE));
    else expect(text).toContain(`Order ${PAGES * PAGE_SIZE}`);
    rows.push([titleOf(name), replies.length, shown(countTokens(text)), median(samples)]);
    await one.leave();
  }
  const floor = await bareLoading(t, url);
  printTable(
    ['1,000 rows over 40 pages', 'Calls', 'Tokens', 'ms', 'To loading the pages'],
    [...rows, ['Bare Chromium, only loading', '', '', floor]].map((row) => [
      ...row.slice(0, 3),
      shown(row[3]),
      times(row[3] / floor),
    ]),
  );
});

async function bareLoading(t, url) {
  const chrome = await startChromium(t.home, { extension: false });
  const tab = await chrome.open(url);
  const samples = [];
  async function loadAll() {
    for (let page = 2; page <= PAGES; page++) {
      await tab.send('Page.navigate', { url: `${url}?page=${page}` });
      await tab.evaluate('new Promise((done) => document.readyState === "complete" ? done() : (onload = done))');
    }
  }
  for (let round = 0; round < roundsOr(3); round++) samples.push((await timed(loadAll))[0]);
  await chrome.quit();
  return median(samples);
}

test.runIf(MODES.includes('launched'))('rows on one page', async () => {
  const t = await ownBrowser();
  const rows = [];
  for (const count of [10_000, 100_000]) {
    t.web.routes['/orders'] = tableOf(ordersFrom(1, count));
    await t.call('navigate', { url: t.web.url('/orders'), timeout: 110, quiet: true });
    // The page is busy with its own layout for longer than a navigation waits.
    await t.must('wait', { target: `css=tbody tr:nth-child(${count})`, timeout: 110, quiet: true });
    const samples = [];
    for (let round = 0; round < roundsOr(3); round++) {
      const [ms, result] = await timed(() => t.must('extract', { save: 'orders.csv', timeout: 110 }));
      expect(rowsIn(result)).toHaveLength(count);
      samples.push(ms);
    }
    rows.push([shown(count), shown(median(samples)), shown(peakMemoryOf(t.home.hosts()[0]) / MB)]);
  }
  printTable(['Rows on one page', 'To a CSV, ms', "The host's peak memory, MB"], rows);
});
