import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ownHome } from '../support/isolated.mjs';

test('separate commands share a session, and take values by position, flag or standard input', async () => {
  const t = await ownHome();
  t.web.routes['/'] =
    '<input id=a aria-label=A><input id=b type=number aria-label=B><input id=c type=password aria-label=C><textarea id=d></textarea>';
  const opened = await t.home.cli('--viewport', '800x600', 'open', t.web.url());
  expect([opened.status, opened.stdout]).toEqual([0, expect.not.stringContaining('\u001b')]);
  await t.home.cli('fill', '1', '--', '--dashes');
  await t.home.cli('fill', '--target=2', '-5');
  await t.home.run(['fill', '3', '-'], { input: 'from stdin\n' });
  await t.home.run(['fill', '4', '-'], { input: 'two\nlines\n' });
  expect(await t.ask('d.value')).toBe('two\nlines\n');
  expect(await t.ask('[a.value, b.value, c.value, innerWidth]')).toEqual(['--dashes', '-5', 'from stdin', 800]);
  await t.home.cli('screenshot', '--out', 'shots/a.png');
  expect(fs.readFileSync(path.join(t.home.home, 'shots/a.png'), 'latin1')).toMatch(/^.PNG/);
  expect((await t.home.cli('sessions')).stdout).toMatch(/^default: Command line, 1 tab/);
  for (const flags of [['--viewport', '900x600'], ['--headed'], ['--mode', 'existing']])
    expect((await t.home.cli('snapshot', ...flags)).status).toBe(2);
  expect((await t.home.cli('click', '99')).status).toBe(1);
  expect((await t.home.cli('hand-to-user', 'Sign in')).status).toBe(3);
});

test('Ctrl-C cancels the call, and the session goes on', async () => {
  const t = await ownHome();
  t.web.routes['/'] = '<button onclick="tell(1)">Press</button>';
  await t.home.cli('open', t.web.url());
  const waiting = t.home.start(
    'batch',
    JSON.stringify([
      { tool: 'click', args: { target: 1 } },
      { tool: 'wait', args: { seconds: 50 } },
    ]),
  );
  await t.told(1);
  waiting.kill('SIGINT');
  expect(await Promise.all([text(waiting.stdout), once(waiting, 'exit')])).toEqual([
    expect.stringMatching(/^error: cancelled.*^applied: (partly|unknown)/ms),
    [1, null],
  ]);
  expect((await t.home.cli('snapshot')).status).toBe(0);
});

test.each([
  [['clik', '1'], /Did you mean click\?/],
  [['snapshot', '--budgt', '1'], /Did you mean --budget\?/],
  [['fill', '1', 'two', 'words'], /quotes/],
  [['click'], /give target/],
  [['back'], /history back/],
  [['screenshot', 'page.png'], /--out page\.png/],
  [['screenshot', '--out', 'a.gif'], /\.png or \.jpg/],
  [['call', 'click', '{oops'], /not JSON/],
  [['open', '--viewport', 'big'], /1280x720/],
  [['open', '--allowed-domains', 'a b'], /a\.com/],
  [['agent', 'do it'], /--model/],
])('%j is bad usage, told with its cure and no browser', async (words, cure) => {
  const { home } = await ownHome();
  const { status, stdout, stderr } = await home.cli(...words);
  expect([status, stdout + stderr, home.processes()]).toEqual([2, expect.stringMatching(cure), []]);
  expect(stdout + stderr).not.toMatch(/^\s+at /m);
});

test('every command has help with an example', async () => {
  const { home } = await ownHome();
  const commands = (await home.cli()).stdout.match(/(?<=^ {2})[a-z-]+(?= {2})/gm);
  expect(commands).toEqual(expect.arrayContaining(['press-key', 'doctor', 'evaluate']));
  for (const command of commands)
    expect((await home.cli(command, '--help')).stdout).toContain(`Examples:\n  tabrein ${command}`);
});

test('a browser that is missing, or will not start, is named', async () => {
  const { home } = await ownHome();
  const failing = home.write('broken', '#!/bin/sh\necho "no luck" >&2\nexit 7\n');
  fs.chmodSync(failing, 0o755);
  for (const [executable, why] of [
    ['/no/such/browser', /ENOENT/],
    [failing, /exited with 7/],
  ]) {
    expect((await home.cli('open', '--executable', executable, '--json')).json.error).toMatchObject({
      code: 'browser_unreachable',
      message: expect.stringMatching(why),
    });
  }
  expect(fs.readdirSync(path.join(home.state, 'profiles'))).toEqual([]);
});
