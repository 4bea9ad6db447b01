import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { restoreEnvironment } from '../../host/launch/environment.ts';

function restored(given, machine) {
  const env = { ...given };
  restoreEnvironment(env, machine);
  return env;
}

/** Starts a client, which starts a wrapper with no variables. Gives both their ids. */
async function clientWith(env) {
  const script = `const wrapper = require('child_process').spawn('/bin/sh', ['-c', 'read end', 'tabrein', 'mcp'], { env: {} });
    wrapper.on('spawn', () => console.log(String(wrapper.pid)))`;
  const client = spawn(process.execPath, ['-e', script], { env });
  onTestFinished(() => client.kill());
  return [client.pid, Number(await once(client.stdout, 'data'))];
}

test.runIf(process.platform === 'linux')("on Linux the client's desktop is taken, and no other variable", async () => {
  const desktop = { DISPLAY: ':77', XAUTHORITY: '/a=b' };
  for (const parent of await clientWith({ ...desktop, SOME_KEY: 'secret' })) {
    expect(restored({}, { parent })).toEqual(desktop);
    expect(restored({ DISPLAY: '' }, { parent })).toEqual({ DISPLAY: '' });
  }
  expect(restored({}, { parent: 0 })).toEqual({});
});

test('on Windows the shell and the folders are worked out from what is left', () => {
  const machine = { platform: 'win32', home: 'D:\\Users\\Ada' };
  expect(restored({ SYSTEMROOT: 'D:\\Windows', LOCALAPPDATA: 'E:\\Local' }, machine)).toMatchObject({
    COMSPEC: 'D:\\Windows\\System32\\cmd.exe',
    PROGRAMFILES: 'D:\\Program Files',
    'PROGRAMFILES(X86)': 'D:\\Program Files (x86)',
    APPDATA: 'D:\\Users\\Ada\\AppData\\Roaming',
    LOCALAPPDATA: 'E:\\Local',
  });
  expect(restored({}, machine).COMSPEC).toBe('C:\\Windows\\System32\\cmd.exe');
});
