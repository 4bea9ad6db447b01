// What has no peer to be measured against: a command's start, and memory over a long session.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { refOf, startAgent } from '../support/agent.mjs';
import { CLI } from '../support/home.mjs';
import { ownBrowser, ownHome } from '../support/isolated.mjs';
import { startChromium } from '../support/person.mjs';
import { MB, median, memoryOf, printTable, shown, timed, times } from './figures.mjs';
import { MODES, roundsOr } from './options.mjs';
import { DESK } from './pages.mjs';

async function heapOf(target) {
  await target.send('HeapProfiler.collectGarbage');
  return (await target.send('Runtime.getHeapUsage')).usedSize;
}

/** An agent in a daily browser, where the worker can be asked for its heap. */
async function dailyAgent() {
  const t = await ownHome();
  t.chrome = await startChromium(t.home);
  t.agent = await startAgent(t.home);
  const popup = await t.chrome.panel();
  await Promise.all([t.visit(DESK), popup.press('Allow for this session')]);
  return Object.assign(t, { popup, worker: await t.chrome.worker() });
}

test.runIf(MODES.includes('launched'))('one command', async () => {
  const t = await ownBrowser(['--session', 'default']);
  await t.visit(DESK);
  const node = (...args) => timed(() => execFileSync(process.execPath, args, { env: t.home.env, encoding: 'utf8' }));
  const [bare, command] = [[], []];
  for (let round = 0; round < roundsOr(15); round++) {
    bare.push((await node('-e', '0'))[0]);
    const [ms, output] = await node(CLI, 'snapshot');
    expect(output).toContain('Field 9');
    command.push(ms);
  }
  const [floor, ours] = [median(bare), median(command)];
  printTable(
    ['`node -e 0`, ms', '`tabrein snapshot`, ms', 'Ratio'],
    [[shown(floor), shown(ours), times(ours / floor)]],
  );
});

test.runIf(MODES.includes('daily'))('long session', async () => {
  const t = await dailyAgent();
  const rounds = roundsOr(4);
  const samples = [];
  let page;
  for (let done = 0; done < rounds * 200; done++) {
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
    if ((done + 1) % 200 === 0) samples.push([done + 1, memoryOf(t.home.hosts()[0]).resident, await heapOf(t.worker)]);
  }
  await expect.poll(() => t.web.told).toHaveLength(rounds * 98);
  printTable(
    ['After actions', ...samples.map(([done]) => shown(done))],
    [
      ["The host's resident memory, MB", ...samples.map(([, host]) => shown(host / MB))],
      ["The worker's heap, MB", ...samples.map(([, , worker]) => shown(worker / MB))],
    ],
  );
});
