// Browsers that differ from a plain Chromium, each made of Chromium and a script around it.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { refusal, startAgent } from '../support/agent.mjs';
import { BROWSER } from '../support/home.mjs';
import { ownHome } from '../support/isolated.mjs';
import { startChromium } from '../support/person.mjs';

function program(home, name, script) {
  const file = home.write(`bin/${name}`, `#!/bin/sh\n${script}\n`);
  fs.chmodSync(file, 0o755);
  return file;
}

test('a browser with one folder of hosts for all its profiles serves both modes at once, each by its own host', async () => {
  const { home } = await ownHome();
  const hosts = path.join(home.home, '.config/BraveSoftware/Brave-Browser/NativeMessagingHosts');
  fs.mkdirSync(hosts, { recursive: true });
  const executable = program(
    home,
    'brave-browser',
    `for flag; do case $flag in --user-data-dir=*) own="\${flag#*=}/NativeMessagingHosts";; esac; done
    rm -rf "$own"; ln -s '${hosts}' "$own"; exec '${BROWSER}' "$@"`,
  );
  const launch = ['--mode', 'isolated', '--executable', executable];
  const env = { TABREIN_HOME: path.join(home.home, 'other') };
  expect((await home.run(['open', ...launch], { env })).status).toBe(0);
  expect(fs.readdirSync(hosts)).not.toContain('dev.tabrein.host.json');
  await startChromium(home, { executable });
  expect((await home.cli('doctor')).status).toBe(0);
  expect((await home.cli('doctor', ...launch)).status).toBe(0);
  await home.cli('uninstall');
  expect(fs.readdirSync(hosts)).toEqual([]);
});

test("a person's list of features is added to Tabrein's", async () => {
  const { home } = await ownHome();
  const executable = program(home, 'chrome', `printf '%s\\n' "$@" > "$HOME/flags"; exit 1`);
  await home.cli('open', '--executable', executable, '--browser-arg=--enable-features=Mine');
  expect(fs.readFileSync(path.join(home.home, 'flags'), 'utf8').match(/--enable-features=.*/g)).toEqual([
    expect.stringMatching(/CDPScreenshotNewSurface.*,Mine$/),
  ]);
});

test('a tab that Chrome has frozen wakes for the next step, and stays in the background', async () => {
  const t = await ownHome();
  const chrome = await startChromium(t.home);
  const popup = await chrome.panel();
  t.agent = await startAgent(t.home);
  await Promise.all([
    t.visit('<button onclick="setTimeout(tell, 20, 1)">Press</button>'),
    popup.press('Allow for this session'),
  ]);
  await popup.press('Stop');
  await (await chrome.open('chrome://chrome-urls')).press('Enable internal debugging pages');
  const discards = await chrome.open('chrome://discards');
  const freeze = `import('chrome://discards/discards.js').then(async (page) => {
    const tabs = page.getOrCreateDetailsProvider();
    tabs.freezeById((await tabs.getTabDiscardsInfo()).infos.find(({ tabUrl }) => tabUrl.startsWith('http')).id);
  })`;
  const state = async () => (await popup.evaluate('chrome.tabs.query({ url: "http://*/*" })'))[0];
  await expect.poll(() => discards.evaluate(freeze).then(state)).toMatchObject({ frozen: true });
  await popup.press('Resume');
  await t.click('Press');
  await t.told(1);
  expect(await state()).toMatchObject({ frozen: false, active: false });
});

const canHavePolicies = fs.existsSync('/etc/chromium') && spawnSync('unshare', ['--mount', 'true']).status === 0;

describe.runIf(canHavePolicies)("under an administrator's policy", () => {
  /** The policy is mounted for this one browser. */
  function managed(home, policy) {
    home.write('etc/policies/managed/policy.json', JSON.stringify(policy));
    const start = `'mount --bind "$HOME/etc" /etc/chromium && exec "$0" "$@"'`;
    return program(home, 'managed', `exec unshare --mount sh -c ${start} '${BROWSER}' "$@"`);
  }
  const blockedBy = (policy) => ({ error: { code: 'debugger_blocked', message: expect.stringContaining(policy) } });

  test('with developer tools off, a call and doctor fail with the name of the policy', async () => {
    const t = await ownHome();
    t.web.routes['/'] = 'Mine';
    const executable = managed(t.home, { DeveloperToolsAvailability: 2 });
    expect((await t.home.cli('open', '--executable', executable, '--json')).json).toMatchObject(
      blockedBy('DeveloperToolsAvailability'),
    );
    expect((await t.home.cli('doctor', '--executable', executable)).stdout).toMatch(
      /FAIL call.*DeveloperToolsAvailability/,
    );
  });

  test('with remote debugging off, a launch fails with the name of the policy', async () => {
    const { home } = await ownHome();
    const { json } = await home.cli('open', '--executable', managed(home, { RemoteDebuggingAllowed: false }), '--json');
    expect(json).toMatchObject(refusal('browser_unreachable'));
    expect(json.error.message).toContain('RemoteDebuggingAllowed');
  });

  test('a host that is closed to extensions is refused with the name of the policy', async () => {
    const t = await ownHome();
    const policy = { ExtensionSettings: { '*': { runtime_blocked_hosts: ['*://bank.test'] } } };
    const executable = managed(t.home, policy);
    const { json } = await t.home.cli('open', t.web.url('/', 'bank.test'), '--executable', executable, '--json');
    expect(json).toMatchObject(blockedBy('ExtensionSettings'));
    expect(t.web.requests).toEqual([]);
  });
});
