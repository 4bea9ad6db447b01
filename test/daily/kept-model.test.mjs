// The page script keeps its model of a large page. A snapshot of one element is always read afresh, and is the oracle.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXTENSION_ID } from '../../shared/identity.ts';
import { CHANGES, CHANGING_PAGE } from '../fixtures/changing-page.mjs';
import { dailyBrowser } from '../support/daily.mjs';

const t = dailyBrowser();

const linesOf = ({ text }) => text.split('\n').filter((line) => line.startsWith(' ') && !line.includes('Small print'));

async function openPage() {
  const { page } = await t.enter(CHANGING_PAGE);
  await t.must('snapshot', { budget: 0 });
  return t.chrome.tab(page.tab);
}

/** Changes that come from outside the page. */
const OUTSIDE = {
  async hover(tab, a) {
    const point = await tab.evaluate(`{
      const menu = document.querySelectorAll('.menu')[${a % 6}];
      menu?.scrollIntoView();
      (({ x, y }) => ({ x: x + 3, y: y + 3 }))(menu?.getBoundingClientRect() ?? { x: 0, y: 0 });
    }`);
    await tab.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point });
  },
  colorScheme: (tab, a) =>
    tab.send('Emulation.setEmulatedMedia', {
      features: [{ name: 'prefers-color-scheme', value: a % 2 ? 'dark' : 'light' }],
    }),
  resize: (tab, a) =>
    tab.send('Emulation.setDeviceMetricsOverride', {
      width: a % 2 ? 600 : 900,
      height: 700,
      deviceScaleFactor: 1,
      mobile: false,
    }),
};

const kinds = [...CHANGES, ...Object.keys(OUTSIDE)];
const change = fc.tuple(fc.noBias(fc.constantFrom(...kinds)), fc.noBias(fc.nat(999)), fc.noBias(fc.nat(999)));
const SEEDS = process.env.SEEDS?.split(',').map(Number) ?? [1, 2];

test.each(SEEDS)(
  'the kept model reads as a fresh reading does, after random changes (seed %i)',
  async (seed) => {
    const tab = await openPage();
    const steps = fc.sample(fc.array(change, { minLength: 1, maxLength: 3 }), { seed, numRuns: 70 });
    for (const step of steps) {
      for (const [kind, a, b] of step)
        if (kind in OUTSIDE) await OUTSIDE[kind](tab, a);
        else expect(await tab.evaluate(`changes.${kind}(${a}, ${b}), true`), kind).toBe(true);
      // Chrome moves the hover and the focus when it draws.
      await tab.evaluate('new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))');
      const kept = await t.must('snapshot', { budget: 0 });
      const fresh = await t.must('snapshot', { budget: 0, target: 'css=html' });
      expect(linesOf(kept), JSON.stringify(step)).toEqual(linesOf(fresh));
    }
  },
  60_000,
);

test('after a small change, few elements are read again', async () => {
  const tab = await openPage();
  // Ids are given out in order, and the page script's world is the one that has `chrome.dom`.
  const inWorld = async (expression) => {
    for (let contextId = 1; contextId < 50; contextId++) {
      const ours = `globalThis.chrome?.runtime?.id === '${EXTENSION_ID}' ? [${expression}] : 0`;
      const reply = await tab
        .send('Runtime.evaluate', { expression: ours, contextId, returnByValue: true })
        .catch(() => {});
      if (reply?.result.value) return reply.result.value[0];
    }
    throw new Error('no page script');
  };
  await inWorld(`globalThis.reads = 0, Element.prototype.getAttribute = new Proxy(Element.prototype.getAttribute, {
    apply: (get, self, args) => (reads += self.localName === 'i', get.apply(self, args)),
  }), 0`);
  await tab.evaluate('changes.rowText(0, 7), changes.checked(0, 1), changes.focus(1)');
  expect((await t.must('snapshot', { budget: 0 })).text).toContain('Row7');
  expect(await inWorld('reads')).toBeLessThan(20);
  await t.must('snapshot', { budget: 0, target: 'css=html' });
  expect(await inWorld('reads')).toBeGreaterThan(150);
});

test('a click tells what it changed at both ends of a large page, with a new element that only listens', async () => {
  // So many listeners make a search of the whole page slow, and only the new part is searched.
  await t.enter(`<p id=first>Before</p><button id=go>Go</button>${'<p>Filler</p>'.repeat(4000)}<div id=last></div><script>
    for (const p of document.querySelectorAll('p')) p.addEventListener('keydown', () => {});
    go.onclick = () => {
      first.textContent = 'After';
      last.innerHTML = '<div>Undo</div>';
      last.firstChild.addEventListener('click', () => {});
    };
  </script>`);
  expect(linesOf(await t.click('Go'))).toEqual([' After', expect.stringMatching(/^ \[\d+\] clickable "Undo"$/)]);
});
