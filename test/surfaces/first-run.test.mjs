import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, test } from 'vitest';
import { VERSION } from '../../shared/identity.ts';
import { CLI } from '../support/home.mjs';
import { ownHome } from '../support/isolated.mjs';

const readJson = (...parts) => JSON.parse(fs.readFileSync(path.join(...parts), 'utf8'));

test('install refuses a folder that is not there, a single profile and an unknown client, and changes nothing', async () => {
  const { home } = await ownHome();
  home.write('chrome/Local State', '{}');
  home.write('chrome/Default/Preferences', '{}');
  const before = fs.readdirSync(home.home, { recursive: true });
  for (const [words, cause] of [
    ['--user-data-dir chrome --user-data-dir chorme', /no folder .*chorme/],
    ['--user-data-dir chrome/Default', /one profile.*--user-data-dir ".*chrome"/s],
    ['--mcp curser', /Did you mean cursor/],
  ])
    expect(await home.cli('install', ...words.split(' '))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
  expect(fs.readdirSync(home.home, { recursive: true })).toEqual(before);
});

test('the folder to load is one that a picker shows, unless TABREIN_HOME says where all must go', async () => {
  const { home } = await ownHome();
  const moved = await home.run(['install'], { env: { TABREIN_HOME: '~/.elsewhere' } });
  expect(moved.stdout).toMatch(/pick .*\.elsewhere\/extension\n.*Ctrl\+L/);
  const visible = path.join(home.home, 'Tabrein-extension');
  expect(fs.existsSync(visible)).toBe(false);
  expect((await home.cli('install')).stdout).toContain(`pick ${visible}\n  3.`);
  expect(readJson(visible, 'manifest.json').version).toBe(VERSION);
});

test("a folder of the person's with that name is neither replaced nor removed", async () => {
  const { home } = await ownHome();
  const theirs = home.write('Tabrein-extension/manifest.json', 'mine');
  expect(await home.cli('install')).toMatchObject({ status: 2, stderr: expect.stringMatching(/holds something else/) });
  await home.cli('uninstall');
  expect(fs.readFileSync(theirs, 'utf8')).toBe('mine');
});

test('what version 0.1 installed is upgraded where the browser loads it, and can be uninstalled', async () => {
  const { home } = await ownHome();
  const loaded = path.dirname(home.write('.tabrein/extension/manifest.json', '{"version": "0.1.0"}'));
  const old = { browser: 'work', manifest: home.write('work/NativeMessagingHosts/dev.tabrein.host.json', '{}') };
  home.write('.tabrein/host/installed.json', JSON.stringify({ format: 1, version: '0.1.0', registrations: [old] }));
  expect((await home.cli('extension-path')).stdout).toBe(`${loaded}\n`);
  expect((await home.cli('install')).stdout).toContain('press its reload button');
  expect(readJson(loaded, 'manifest.json').version).toBe(VERSION);
  expect(readJson(home.state, 'host/installed.json')).toMatchObject({
    format: 1,
    registrations: expect.arrayContaining([old]),
  });
  await home.cli('uninstall');
  expect([loaded, old.manifest, path.join(home.home, 'Tabrein-extension')].filter(fs.existsSync)).toEqual([]);
});

test('with no terminal an entry is only offered; --mcp writes one, and it starts with no PATH', async () => {
  const { home } = await ownHome();
  const [cursor, gemini] = [home.write('.cursor/mcp.json', '{}'), home.write('.gemini/settings.json', '{,')];
  const offered = await home.run(['install'], { input: 'y\ny\n' });
  expect(offered).toMatchObject({ status: 0, stdout: expect.stringContaining('tabrein install --mcp cursor') });
  expect(readJson(cursor)).toEqual({});
  expect(await home.cli('install', '--mcp', 'cursor,gemini', '--json')).toMatchObject({
    status: 1,
    json: {
      clients: [
        { file: cursor, state: 'added' },
        { file: gemini, state: 'problem' },
      ],
    },
  });
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ ...readJson(cursor).mcpServers.tabrein, env: { HOME: home.home, PATH: '' } }),
  );
  expect(client.getServerVersion().version).toBe(VERSION);
  await client.close();
});

test('at a terminal each client is asked about, and only a yes writes', async () => {
  const { home } = await ownHome();
  const files = ['.codex/config.toml', '.cursor/mcp.json', '.gemini/settings.json'].map((file) => home.write(file, ''));
  const terminal = spawn('script', ['-qec', `'${process.execPath}' '${CLI}' install`, '/dev/null'], { env: home.env });
  const exited = once(terminal, 'exit');
  let shown = '';
  terminal.stdout.on('data', (text) => {
    shown += text;
  });
  for (const [at, answer] of ['y\n', '\n', '\x04'].entries()) {
    await expect.poll(() => shown).toContain(`${files[at]}? [y/N]`);
    terminal.stdin.write(answer);
  }
  expect((await exited)[0]).toBe(0);
  expect(files.map((file) => fs.readFileSync(file, 'utf8').split('\n')[0])).toEqual(['[mcp_servers.tabrein]', '', '']);
});
