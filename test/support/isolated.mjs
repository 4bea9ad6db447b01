import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished } from 'vitest';
import { startAgent } from './agent.mjs';
import { scratchHome } from './home.mjs';
import { startWeb } from './web.mjs';

/** Adds to `t` what a test does with a web server and an agent. */
export function withPages(t) {
  return Object.assign(t, {
    call: (...call) => t.agent.call(...call),
    must: (...call) => t.agent.must(...call),
    ask: (...question) => t.web.ask(...question),
    click: (name, more) =>
      t.call('click', { target: typeof name === 'number' || /["=]/.test(name) ? name : `button "${name}"`, ...more }),
    /** Serves markup at /page, with any other routes, and goes there. */
    visit(markup, routes = {}, host = undefined) {
      Object.assign(t.web.routes, { '/page': markup }, routes);
      return t.must('navigate', { url: t.web.url('/page', host) });
    },
    /** Waits until pages have told just this. */
    told: (...expected) => expect.poll(() => t.web.told).toEqual(expected),
    /** The page tells a marker, after whatever it has told so far. That must be all that has come. */
    async toldNothing(page) {
      await t.web.ask('tell("marker")', page);
      await t.told('marker');
      t.web.told.length = 0;
    },
  });
}

/** One launched browser for a file's tests, and a web server for each test. */
export function sharedBrowser(flags = [], options = {}) {
  const t = withPages({});
  beforeAll(async () => {
    t.home = scratchHome(options);
    t.agent = await startAgent(t.home, flags);
  });
  beforeEach(async () => {
    t.web = await startWeb();
  });
  afterEach(async () => {
    t.web.stop();
    const { tabs } = await t.call('tabs', { action: 'list' });
    if (!tabs) return;
    // A test may leave tabs or a dialog behind. The next one starts with neither.
    const { page } = await t.must('tabs', { action: 'open' });
    for (const { tab } of tabs) {
      const closing = await t.call('tabs', { action: 'close', tab });
      if (closing.page?.tab !== page.tab) await t.call('dialog', { accept: true, tab });
    }
  });
  afterAll(async () => {
    await t.agent.leave();
    t.home.remove();
  });
  return t;
}

/** A home and a web server for the test in hand. */
export async function ownHome(options) {
  const t = withPages({ home: scratchHome(options), web: await startWeb() });
  onTestFinished(async () => {
    await t.agent?.leave();
    t.web.stop();
    t.home.remove();
  });
  return t;
}

/** As `ownHome`, with an agent started with these flags. */
export async function ownBrowser(flags, options, agentOptions) {
  const t = await ownHome(options);
  t.agent = await startAgent(t.home, flags, agentOptions);
  return t;
}
