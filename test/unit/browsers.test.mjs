import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findBrowsers } from '../../host/install/browsers.ts';
import { launcherScript, registryKey } from '../../host/install/registration.ts';
import { scratchHome } from '../support/home.mjs';

const on = (platform, home, env, ...files) =>
  findBrowsers({ platform, home, env, exists: (file) => files.includes(file) });

test('on Linux a browser is found by its program or by its profile', () => {
  const env = { PATH: '/bin:/usr/bin', XDG_CONFIG_HOME: '/cfg' };
  expect(on('linux', '/home/u', env, '/usr/bin/brave', '/usr/bin/google-chrome-stable', '/cfg/vivaldi')).toEqual([
    { name: 'Chrome', dataFolder: '/cfg/google-chrome', executable: '/usr/bin/google-chrome-stable' },
    { name: 'Brave', dataFolder: '/cfg/BraveSoftware/Brave-Browser', executable: '/usr/bin/brave' },
    { name: 'Vivaldi', dataFolder: '/cfg/vivaldi' },
  ]);
  expect(on('linux', '/home/u', {})).toEqual([]);
});

test("on macOS the user's own Applications count too", () => {
  const edge = '/Users/u/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge';
  const support = '/Users/u/Library/Application Support';
  expect(on('darwin', '/Users/u', {}, edge, `${support}/Arc/User Data`)).toEqual([
    { name: 'Edge', dataFolder: `${support}/Microsoft Edge`, executable: edge },
    { name: 'Arc', dataFolder: `${support}/Arc/User Data` },
  ]);
});

test('on Windows each browser has the registry key that it reads', () => {
  const env = { LOCALAPPDATA: 'C:\\L', PROGRAMFILES: 'C:\\P', 'PROGRAMFILES(X86)': 'C:\\P86' };
  const programs = [
    'C:\\L\\Google\\Chrome\\Application\\chrome.exe',
    'C:\\P86\\Microsoft\\Edge\\Application\\msedge.exe',
  ];
  const found = on('win32', 'C:\\Users\\u', env, ...programs);
  expect(found.map(({ executable }) => executable)).toEqual(programs);
  expect(found.map(({ registry }) => registryKey(registry).replace(/[^\\]+$/, ''))).toEqual([
    'HKCU\\Software\\Google\\Chrome\\NativeMessagingHosts\\',
    'HKCU\\Software\\Microsoft\\Edge\\NativeMessagingHosts\\',
  ]);
});

test("the launcher finds another Node when its own is gone, and passes Chrome's arguments on", () => {
  const home = scratchHome({ name: "it's $a home" });
  onTestFinished(home.remove);
  const host = home.write(
    'host.cjs',
    'console.log(JSON.stringify([process.env.TABREIN_HOME, ...process.argv.slice(2)]))',
  );
  const launcher = home.write('launcher', launcherScript('linux', '/gone/node', host, home.state));
  fs.chmodSync(launcher, 0o755);
  const said = execFileSync(launcher, ['origin', 'a b'], { env: { PATH: path.dirname(process.execPath) } });
  expect(JSON.parse(said)).toEqual([home.state, 'origin', 'a b']);
});

test("Windows' launcher keeps a percent sign literal", () => {
  expect(launcherScript('win32', 'C:\\n.exe', 'C:\\100%\\host.cjs', 'C:\\s')).toContain('"C:\\100%%\\host.cjs" %*');
});
