import { createRequire } from 'node:module';
import { afterAll, afterEach, beforeAll, beforeEach, vi } from 'vitest';
import { scratchHome } from './home.mjs';
import { withPages } from './isolated.mjs';
import { startWeb } from './web.mjs';

/** The library as it is built. */
export const tabrein = createRequire(import.meta.url)('../../dist/index.cjs');

/** One launched browser for a file's tests, through the library. `t.connect` joins its session with other settings. */
export function libraryBrowser(env) {
  const t = withPages({});
  let joined = [];
  t.connect = async (settings) => joined[joined.push(await tabrein.connect({ session: 'shared', ...settings })) - 1];
  beforeAll(async () => {
    t.home = scratchHome({ env });
    for (const [name, value] of Object.entries(t.home.env)) vi.stubEnv(name, value);
    t.browser = await tabrein.connect({ session: 'shared' });
    const must = async (...call) => {
      const result = await t.browser.call(...call);
      if (!result.ok) throw new Error(result.text);
      return result;
    };
    t.agent = { call: t.browser.call, must };
  });
  beforeEach(async () => {
    t.web = await startWeb();
  });
  afterEach(async () => {
    await t.call('dialog', { accept: false });
    await Promise.all(joined.map((browser) => browser.close()));
    joined = [];
    t.web.stop();
  });
  afterAll(async () => {
    await t.call('close');
    await t.browser.close();
    vi.unstubAllEnvs();
    t.home.remove();
  });
  return t;
}
