// A short journey through the command line, in a browser of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { serveSite } from './site/serve.mjs';

const cli = path.join(import.meta.dirname, '../dist/cli.cjs');
const env = {
  ...process.env,
  TABREIN_MODE: 'isolated',
  TABREIN_SESSION: `journey-${process.pid}`,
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
  ['fill', 'textbox "Plant"', 'Runner bean'],
  ['fill', 'combobox "Packets"', '2'],
  ['click', 'button "Borrow"'],
  ['dialog', 'accept'],
  ['upload', 'notes.txt', '--target', 'button "Growing notes"'],
  ['snapshot'],
];
for (const step of steps) if (!(await tabrein(...step))) break;
await tabrein('close');
