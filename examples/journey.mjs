// A short journey through the command line, in a browser of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { serveSite } from './site/serve.mjs';

const cli = path.join(import.meta.dirname, '../dist/cli.cjs');
// Its flow and files are kept apart from yours.
const state = fs.mkdtempSync(path.join(os.tmpdir(), 'tabrein-'));
const env = {
  ...process.env,
  TABREIN_MODE: 'isolated',
  TABREIN_HOME: state,
  TABREIN_UPLOAD_ROOT: path.join(import.meta.dirname, 'site'),
};

async function tabrein(...words) {
  console.log(`\n$ tabrein ${words.map((word) => (/[ "]/.test(word) ? `'${word}'` : word)).join(' ')}`);
  const [status] = await once(spawn(process.execPath, [cli, ...words], { env, stdio: 'inherit' }), 'exit');
  process.exitCode ||= status;
  return status === 0;
}

const steps = [
  ['open', await serveSite()],
  ['upload', 'notes.txt', '--target', 'button "Growing notes"'],
  ['flow', 'start'],
  ['fill', 'textbox "Plant"', 'Runner bean'],
  ['fill', 'combobox "Packets"', '2'],
  ['click', 'button "Borrow"'],
  ['dialog', 'accept'],
  [
    'flow',
    'save',
    'borrow',
    '--param',
    'plant=Runner bean',
    '--param',
    'packets=2',
    '--expect',
    'On loan: 2 × Runner bean',
  ],
  ['flow', 'run', 'borrow', '--rows', 'loans.csv'],
  ['snapshot'],
];
for (const step of steps) if (!(await tabrein(...step))) break;
await tabrein('close');
await fs.promises.rm(state, { recursive: true, force: true, maxRetries: 10 });
