// What a page of 100,000 elements costs, in each of Tabrein's modes.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { ownHome } from '../support/isolated.mjs';
import { startChromium } from '../support/person.mjs';
import { startWeb } from '../support/web.mjs';
import { DAILY_WINDOW, enter, textOf, titleOf } from './contenders.mjs';
import { MB, memoryOf, printTable, shown, times } from './figures.mjs';
import { MODES } from './options.mjs';
import { article, COUNTER } from './pages.mjs';
import { goTo, race } from './race.mjs';

const PAGES = { '/small': COUNTER + article(100), '/large': COUNTER + article(100_000) };
const EXPOSE_GC = '--js-flags=--expose-gc';

/** Runs `work` with one of Tabrein's modes, and no other browser. */
async function inMode(mode, work, browserFlags) {
  const web = await startWeb(PAGES);
  const one = { ...(await enter(mode, web.url('/small'), browserFlags)), web };
  return work(one).finally(() => one.leave().finally(web.stop));
}

const click = (one) => one.click(one.ref('button', 'Count'));

async function timeClicks(one, pathname) {
  await goTo(one, pathname, one.snapshot);
  const started = performance.now();
  expect(textOf(...(await click(one)))).toContain('Clicks: 1');
  const first = performance.now() - started;
  const figures = await race([one], {
    rounds: 7,
    steps: [click, click],
    async check({ web }, outcomes, round) {
      for (const [at, { text }] of outcomes.entries()) expect(text).toContain(`Clicks: ${2 * round + at + 2}`);
      await expect.poll(() => web.told).toHaveLength(2 * round + 3);
    },
  });
  return [...figures.map(({ ms }) => ms[one.name]), first];
}

test.runIf(MODES.length)('large page', async () => {
  const rows = [];
  for (const mode of MODES) {
    const [small, large] = await inMode(mode, async (one) => [
      await timeClicks(one, '/small'),
      await timeClicks(one, '/large'),
    ]);
    for (const [at, work] of ['Click', 'The same straight after it', 'The first click in the page'].entries())
      rows.push([titleOf(mode), `${work}, ms`, shown(small[at]), shown(large[at]), times(large[at] / small[at])]);
  }
  printTable(['Mode', 'Work', '100 elements', '100,000 elements', 'Ratio'], rows);
});

/** The memory of the largest page process in a home, after the page has collected its garbage. */
async function pageMemory({ home, web }) {
  for (let pass = 0; pass < 2; pass++) {
    await web.ask(`gc({ type: 'major', execution: 'sync', flavor: 'last-resort' })`, '/large');
    // Freed pages go back to the system a little later.
    await sleep(1000);
  }
  return home
    .processes()
    .filter(({ command }) => command.includes('--type=renderer') && !command.includes('--extension-process'))
    .map(memoryOf)
    .reduce((most, next) => (next.resident > most.resident ? next : most));
}

async function bareMemory() {
  const t = await ownHome();
  Object.assign(t.web.routes, PAGES);
  const chrome = await startChromium(t.home, { extension: false, flags: [DAILY_WINDOW, EXPOSE_GC] });
  onTestFinished(chrome.quit);
  await chrome.open(t.web.url('/large'));
  return pageMemory(t);
}

test.runIf(MODES.length)('page memory', async () => {
  async function afterUse(one) {
    await goTo(one, '/large');
    expect(textOf(...(await click(one)))).toContain('Clicks: 1');
    return pageMemory(one);
  }
  const ours = [];
  for (const mode of MODES) ours.push(await inMode(mode, afterUse, [EXPOSE_GC]));
  const bare = await bareMemory();
  printTable(
    ["The page's process", 'Bare Chromium', ...MODES.map(titleOf), ...MODES.map((mode) => `To bare, ${mode}`)],
    Object.entries({ resident: 'Resident, MB', own: 'Of that, not mapped from files or shared, MB' }).map(
      ([kind, row]) => [
        row,
        ...[bare, ...ours].map((one) => shown(one[kind] / MB)),
        ...ours.map((one) => times(one[kind] / bare[kind])),
      ],
    ),
  );
});
