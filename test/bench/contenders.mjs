// Tabrein and its peers behind one set of steps, each by its best route. A step gives the MCP replies that it took.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { BROWSER, CLI, OFFLINE, scratchHome } from '../support/home.mjs';
import { startChromium } from '../support/person.mjs';
import { AGENT_BROWSER, peerFile } from './install-peers.mjs';

const FLAGS = [...OFFLINE, ...(process.getuid() === 0 ? ['--no-sandbox'] : [])];

export const DAILY_WINDOW = '--window-size=1280,915';

export const titleOf = (name) => (/^(launched|daily)$/.test(name) ? `Tabrein, ${name}` : name);

export const textOf = (...replies) =>
  replies.flatMap(({ content }) => content.flatMap(({ text }) => text ?? [])).join('\n');

async function serve(home, [command, ...args], env) {
  const client = new Client({ name: 'Benchmark', version: '1' });
  const options = {
    command,
    args,
    env: { ...home.env, ...env },
    cwd: home.home,
    stderr: 'ignore',
    maxBufferSize: 2 ** 28,
  };
  await client.connect(new StdioClientTransport(options));
  const call = (name, given = {}) => client.callTool({ name, arguments: given }, { timeout: 120_000 });
  return { call, tools: async () => (await client.listTools()).tools, leave: () => client.close() };
}

async function tabrein(home) {
  const { call, tools, leave } = await serve(home, [process.execPath, CLI, 'mcp', '--confirm', 'risky']);
  const click = (target) => call('browser_click', { target });
  return {
    tools,
    leave,
    refIn: (line) => /\[(\d+)\]/.exec(line)?.[1],
    navigate: async (url) => [await call('browser_navigate', { url })],
    snapshot: async () => [await call('browser_snapshot')],
    whole: async () => [await call('browser_snapshot', { budget: 0 })],
    screenshot: async () => [await call('browser_screenshot')],
    extract: async (save) => [await call('browser_extract', { all: true, save })],
    click: async (ref) => [await click(ref)],
    fill: async (fields) => [await call('browser_fill', { fields })],
    confirm: async (ref) => [await click(ref), await call('browser_dialog', { accept: true })],
  };
}

/** In a browser that it did not launch: with grants, step approvals, the banner and the cursor, in a background tab. */
async function tabreinDaily(home, url, browserFlags) {
  const chrome = await startChromium(home, { flags: [DAILY_WINDOW, ...browserFlags] });
  const [steps, popup] = [await tabrein(home), await chrome.panel()];
  await Promise.all([steps.navigate(url), popup.press('Allow for this session')]);
  await popup.close();
  return { ...steps, leave: () => steps.leave().then(chrome.quit) };
}

async function agentBrowser(home) {
  const { call, leave } = await serve(home, [AGENT_BROWSER, 'mcp', '--tools', 'all'], {
    AGENT_BROWSER_EXECUTABLE_PATH: BROWSER,
    AGENT_BROWSER_ARGS: FLAGS.join('\n'),
    AGENT_BROWSER_NO_VERSION_CHECK: '1',
    AGENT_BROWSER_SCREENSHOT_FORMAT: 'jpeg',
  });
  const batch = async (...commands) => [await call('agent_browser_batch', { commands })];
  const whole = async () => [await call('agent_browser_snapshot', { interactive: false })];
  return {
    // It runs with every tool for the sake of its batch, which its default set lacks.
    async tools() {
      const plain = await serve(home, [AGENT_BROWSER, 'mcp'], { AGENT_BROWSER_NO_VERSION_CHECK: '1' });
      return plain.tools().finally(plain.leave);
    },
    leave: () => call('agent_browser_close').then(leave),
    refIn: (line) => /ref=(e\d+)/.exec(line)?.[1],
    navigate: (url) => batch(['open', url], ['snapshot']),
    snapshot: whole,
    whole,
    screenshot: async () => [await call('agent_browser_screenshot')],
    click: (ref) => batch(['click', `@${ref}`], ['snapshot']),
    fill: (fields) => batch(...fields.map(({ target, value }) => ['fill', `@${target}`, value]), ['snapshot']),
    confirm: (ref) => batch(['click', `@${ref}`], ['dialog', 'accept'], ['snapshot']),
  };
}

async function playwright(home) {
  const launchOptions = { executablePath: BROWSER, headless: true, args: FLAGS };
  const config = home.write('playwright.json', JSON.stringify({ browser: { browserName: 'chromium', launchOptions } }));
  const flags = `--isolated --viewport-size 1280x720 --timeout-settle 0 --snapshot-mode none --codegen none`.split(' ');
  const { call, tools, leave } = await serve(home, [
    process.execPath,
    peerFile('@playwright/mcp/cli.js'),
    '--config',
    config,
    ...flags,
  ]);
  // Its actions put their snapshot in a file, so the page reaches a model only by a second call.
  const shown = async (...replies) => [...replies, await call('browser_snapshot')];
  const click = (target) => call('browser_click', { target });
  return {
    tools,
    leave,
    refIn: (line) => /ref=(\w+)/.exec(line)?.[1],
    navigate: async (url) => shown(await call('browser_navigate', { url })),
    snapshot: shown,
    whole: shown,
    screenshot: async () => [await call('browser_take_screenshot', { type: 'jpeg', scale: 'css' })],
    click: async (ref) => shown(await click(ref)),
    fill: async (fields) =>
      shown(
        await call('browser_fill_form', {
          fields: fields.map((field) => ({ ...field, name: 'Field', type: 'textbox' })),
        }),
      ),
    confirm: async (ref) => shown(await click(ref), await call('browser_handle_dialog', { accept: true })),
  };
}

async function chromeDevtools(home) {
  const program = peerFile('chrome-devtools-mcp/out/Default/gen/src/bin/chrome-devtools-mcp.js');
  const flags = '--headless --isolated --viewport=1280x720 --no-usage-statistics --no-performance-crux'.split(' ');
  const server = await serve(
    home,
    [process.execPath, program, ...flags, `--executablePath=${BROWSER}`, ...FLAGS.map((flag) => `--chromeArg=${flag}`)],
    { CI: '1', CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' },
  );
  const call = (name, args) => server.call(name, { pageId: 1, ...args });
  const shown = async (...replies) => [...replies, await call('take_snapshot')];
  return {
    tools: server.tools,
    leave: server.leave,
    refIn: (line) => /uid=(\S+)/.exec(line)?.[1],
    navigate: async (url) => shown(await call('navigate_page', { type: 'url', url })),
    snapshot: shown,
    whole: shown,
    screenshot: async () => [await call('take_screenshot', { format: 'jpeg' })],
    click: async (uid) => [await call('click', { uid, includeSnapshot: true })],
    fill: async (fields) => [
      await call('fill_form', {
        elements: fields.map(({ target, value }) => ({ uid: target, value })),
        includeSnapshot: true,
      }),
    ],
    confirm: async (uid) => shown(await call('click', { uid }), await call('handle_dialog', { action: 'accept' })),
  };
}

const CONTENDERS = {
  launched: tabrein,
  daily: tabreinDaily,
  'agent-browser': agentBrowser,
  '@playwright/mcp': playwright,
  'chrome-devtools-mcp': chromeDevtools,
};

/** Starts one in a home of its own. `url` is a page of the site that it will work on. Only Tabrein takes flags. */
export async function enter(name, url, browserFlags = []) {
  const home = scratchHome({ env: { TABREIN_BROWSER_ARG: [...OFFLINE, ...browserFlags].join(' ') } });
  const steps = await CONTENDERS[name](home, url, browserFlags);
  return { ...steps, name, home, leave: () => steps.leave().finally(home.remove) };
}
