// How often a flow's step finds its control again on a changed page, and how often it takes another.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { bundled } from '../support/bundled.mjs';
import { OWN_FORMS, onPage, share } from '../support/healing.mjs';
import { ownBrowser } from '../support/isolated.mjs';
import { printTable, shown } from './figures.mjs';
import { roundsOr } from './options.mjs';

const { BENCH_FORMS, BENCH_SEED = '1', BENCH_MISSES } = process.env;
const files = BENCH_FORMS ? fs.readdirSync(BENCH_FORMS).filter((file) => file.endsWith('.html')) : [];
const saved = (file) => fs.readFileSync(path.join(BENCH_FORMS, file), 'utf8');

function report(groups) {
  const rows = Object.entries(groups).map(([name, results]) => {
    const [harmless, wrong] = [
      results.filter(({ harm }) => !harm),
      results.filter(({ outcome }) => outcome === 'wrong'),
    ];
    return [
      name,
      harmless.length,
      `${shown(100 * share(harmless, 'found'))}%`,
      results.length - harmless.length,
      wrong.length,
    ];
  });
  printTable(['Pages', 'Harmless', 'Found again', 'Harmful', 'Wrong element'], rows);
  const misses = Object.entries(groups).flatMap(([pages, results]) =>
    results.filter(({ wanted }) => wanted).map((miss) => `${JSON.stringify({ pages, ...miss })}\n`),
  );
  if (BENCH_MISSES) fs.appendFileSync(BENCH_MISSES, misses.join(''));
}

test('healing after seeded changes', async () => {
  const t = await ownBrowser();
  const routes = { '/forms.js': await bundled('library-forms') };
  const drawn = (family) => `<script>family = '${family}'</script><script src=/forms.js charset=utf-8></script>`;
  const pages = [
    ...Object.values(OWN_FORMS).map((markup) => ['Plain HTML', markup]),
    ['Ant Design', drawn('ant')],
    ['MUI', drawn('mui')],
    ...files.filter((file) => !file.endsWith('.old.html')).map((file) => [file.split(/[-.]/)[0], saved(file)]),
  ];
  const groups = {};
  for (const [at, [name, markup]] of pages.entries()) {
    const results = await onPage(t, markup, `healing.trials(${BENCH_SEED * 1000 + at}, ${roundsOr(150)})`, routes);
    expect(results).toHaveLength(roundsOr(150));
    groups[name] = [...(groups[name] ?? []), ...results];
  }
  report(groups);
});

const older = files.filter((file) => file.endsWith('.old.html'));

test.runIf(older.length)('healing between two versions of an app', async () => {
  const t = await ownBrowser();
  const groups = { 'Old to new': [], 'Old to new, without ids, names and addresses': [] };
  for (const file of older) {
    const recorded = await onPage(t, saved(file), 'healing.record()');
    const bare = recorded.map(({ key, wanted: { id, field, href, css, ...wanted } }) => ({ key, wanted }));
    const replays = `${JSON.stringify([recorded, bare])}.map(healing.replay)`;
    const results = await onPage(t, saved(file.replace('.old', '')), replays);
    for (const [at, group] of Object.values(groups).entries()) group.push(...results[at]);
  }
  report(groups);
});
