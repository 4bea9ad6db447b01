// Makes a fresh clone ready: packages, a build and a browser. With --tests, also a virtual screen. Each only if missing.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { findBrowser, onPath } from './find-browser.mjs';

const root = path.join(import.meta.dirname, '..');
const SOURCES = ['extension', 'host', 'shared', 'scripts', 'manifest.json', 'package.json'];

/**
 * Its output goes to standard error, since `npm start -- mcp` has a protocol on standard output.
 * @param {string} command @param {string[]} args
 */
function run(command, args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const { status } = spawnSync(command, args, {
    cwd: root,
    env,
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32' && command === 'npm',
  });
  if (status === 0) return;
  console.error(`Set-up failed at: ${command} ${args.join(' ')}`);
  process.exit(1);
}

/** When a file, or anything in a folder, last changed. @param {string} name @returns {number} */
function changedAt(name) {
  const stats = fs.statSync(path.join(root, name), { throwIfNoEntry: false });
  const inside = stats?.isDirectory()
    ? fs.readdirSync(path.join(root, name)).map((child) => changedAt(path.join(name, child)))
    : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside);
}

/** @param {string[]} packages */
function installDebian(packages) {
  if (onPath('apt-get') && process.getuid?.() === 0) {
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', ...packages]);
    return;
  }
  console.error(
    `Missing: ${packages.join(', ')}. Install, then run this again:\n  sudo apt-get install -y ${packages.join(' ')}`,
  );
  process.exit(1);
}

/** @param {{ browser?: boolean, tests?: boolean }} needs */
export function setUp({ browser = false, tests = false }) {
  if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
    // The flags hold even inside `npm install --global`, which would otherwise leave out the build's packages.
    run('npm', ['ci', '--global=false', '--prefix=.', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
  }
  if (changedAt('dist/types') < Math.max(...SOURCES.map(changedAt))) run(process.execPath, ['scripts/build.mjs']);
  // Elsewhere, Tabrein itself says how to get a browser.
  if (process.platform !== 'linux') return;
  const forTests = tests
    ? Object.entries({ Xvfb: 'xvfb', openbox: 'openbox', xdotool: 'xdotool', xev: 'x11-utils', openssl: 'openssl' })
    : [];
  const missing = [
    ...(browser && !findBrowser() ? ['chromium'] : []),
    ...forTests.flatMap(([program, name]) => (onPath(program) ? [] : name)),
  ];
  if (missing.length) installDebian(missing);
}

if (process.argv[1] === import.meta.filename) {
  const tests = process.argv.includes('--tests');
  setUp({ browser: tests || process.argv.includes('--browser'), tests });
}
