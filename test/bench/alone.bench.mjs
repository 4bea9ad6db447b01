// What has no peer to be measured against: a command's start, memory over a long session, and growth with the page.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { refOf, startAgent } from '../support/agent.mjs';
import { CLI } from '../support/home.mjs';
import { ownBrowser, ownHome } from '../support/isolated.mjs';
import { startChromium } from '../support/person.mjs';
import { median, printTable, shown, timed, times } from './figures.mjs';
import { article, DESK } from './pages.mjs';

const MB = 1e6;

const residentOf = ({ pid }) => /VmRSS:\s+(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))[1] * 1024;

async function heapOf(target) {
  await target.send('HeapProfiler.collectGarbage');
  return (await target.send('Runtime.getHeapUsage')).usedSize;
}

/** An agent in a daily browser, where the worker and the page can be asked for their heaps. */
async function dailyAgent() {
  const t = await ownHome();
  t.chrome = await startChromium(t.home);
  t.agent = await startAgent(t.home);
  const popup = await t.chrome.panel();
  await Promise.all([t.visit(DESK), popup.press('Allow for this session')]);
  return Object.assign(t, { popup, worker: await t.chrome.worker() });
}

test('one command', async () => {
  const t = await ownBrowser(['--session', 'default']);
  await t.visit(DESK);
  const node = (...args) => timed(() => execFileSync(process.execPath, args, { env: t.home.env, encoding: 'utf8' }));
  const [bare, command] = [[], []];
  for (let round = 0; round < 31; round++) {
    bare.push((await node('-e', '0'))[0]);
    const [ms, output] = await node(CLI, 'snapshot');
    expect(output).toContain('Field 9');
    command.push(ms);
  }
  const [floor, ours] = [median(bare), median(command)];
  printTable(
    ['`node -e 0`, ms', '`tabrein snapshot`, ms', 'Ratio', 'Goal'],
    [[shown(floor), shown(ours), times(ours / floor), '≤ 2×']],
  );
});

test('memory over 5,000 actions', async () => {
  const t = await dailyAgent();
  const samples = [];
  let page;
  for (let done = 0; done < 5000; done++) {
    // Every hundredth action loads the page anew, and every other one after it fills or clicks.
    const step = () => {
      if (done % 100 === 0) return t.call('history', { direction: 'reload' });
      if (done % 2) return t.call('fill', { target: refOf(page, 'Field 0'), value: `value ${done}` });
      return t.call('click', { target: refOf(page, 'Count') });
    };
    const answering = done && done % 500 === 0 && t.popup.press('Approve');
    const [result] = await Promise.all([step(), answering]);
    expect(result.ok, result.text).toBe(true);
    if (done % 100 === 0) page = result;
    if ((done + 1) % 1000 === 0) samples.push([done + 1, residentOf(t.home.hosts()[0]), await heapOf(t.worker)]);
  }
  await expect.poll(() => t.web.told).toHaveLength(2450);
  printTable(
    ['After actions', ...samples.map(([done]) => shown(done))],
    [
      ["The host's resident memory, MB", ...samples.map(([, host]) => shown(host / MB))],
      ["The worker's heap, MB", ...samples.map(([, , worker]) => shown(worker / MB))],
    ],
  );
});

test('growth with the page', async () => {
  const t = await dailyAgent();
  const columns = [];
  for (const size of [10_000, 100_000]) {
    const { page } = await t.visit(`${DESK}${article(size)}`);
    const tab = await t.chrome.tab(page.tab);
    async function msOf(tool, args, words) {
      const samples = [];
      for (let round = 0; round < 5; round++) {
        // Lets the reading that follows a default snapshot end.
        await sleep(50);
        await tab.evaluate('0');
        await t.must('find', { query: 'css=h1' });
        const [ms, { text }] = await timed(() => t.must(tool, args));
        expect(text).toContain(words);
        samples.push(ms);
      }
      return median(samples);
    }
    const count = refOf(await t.must('snapshot'), 'Count');
    columns.push({
      'Whole snapshot, ms': await msOf('snapshot', { budget: 0 }, 'The end of the article'),
      'Default snapshot, ms': await msOf('snapshot', {}, 'more:'),
      'Click, with the result, ms': await msOf('click', { target: count }, 'Clicks:'),
      "The page's heap, MB": (await heapOf(tab)) / MB,
      "The worker's heap, MB": (await heapOf(t.worker)) / MB,
    });
  }
  const [small, large] = columns;
  printTable(
    ['Elements', '10,000', '100,000', 'Growth'],
    Object.keys(small).map((row) => [row, shown(small[row]), shown(large[row]), times(large[row] / small[row])]),
  );
});
