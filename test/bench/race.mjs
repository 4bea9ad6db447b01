import { setTimeout as sleep } from 'node:timers/promises';
import { textOf } from './contenders.mjs';
import { median } from './figures.mjs';
import { roundsOr } from './options.mjs';

/**
 * Gives every contender a turn in each round, and lets another start the next. A turn is a pause, then the steps with
 * nothing between them: work that one step puts off until after its result lands in the time of the next.
 * `check` follows, untimed, with each step's `{ text, replies }`. Gives each step's `{ ms, text }` by contender.
 */
export async function race(contenders, { rounds, warmUps = 1, steps, check }) {
  const samples = steps.map(() => Object.fromEntries(contenders.map(({ name }) => [name, []])));
  const texts = steps.map(() => ({}));
  for (let round = 0; round < warmUps + roundsOr(rounds); round++) {
    for (const turn of contenders.keys()) {
      const one = contenders[(turn + round) % contenders.length];
      const outcomes = [];
      await sleep(60);
      for (const [at, step] of steps.entries()) {
        const started = performance.now();
        const replies = await step(one, round);
        if (round >= warmUps) samples[at][one.name].push(performance.now() - started);
        texts[at][one.name] = textOf(...replies);
        outcomes.push({ replies, text: texts[at][one.name] });
      }
      await check(one, outcomes, round);
    }
  }
  return samples.map((byName, at) => ({
    ms: Object.fromEntries(Object.entries(byName).map(([name, all]) => [name, median(all)])),
    text: texts[at],
  }));
}

/** Takes a contender to a page of its own server, and gives it `ref(role, name)` for that page. */
export async function goTo(one, pathname, look = one.whole) {
  await one.navigate(one.web.url(pathname));
  const lines = textOf(...(await look())).split('\n');
  one.ref = (role, name) => one.refIn(lines.find((line) => line.includes(`${role} "${name}`)));
  one.web.told.length = 0;
}
