// `npm start` shows a short journey. `npm start -- <arguments>` runs the command line.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { setUp } from './set-up.mjs';

const root = path.join(import.meta.dirname, '..');
const words = process.argv.slice(2);
setUp({ browser: !words.length || /^(open|navigate|mcp|serve|agent|doctor)$/.test(words[0] ?? '') });
const program = path.join(root, words.length ? 'dist/cli.cjs' : 'examples/journey.mjs');
const { status } = spawnSync(process.execPath, [program, ...words], { stdio: 'inherit', cwd: process.env.INIT_CWD });
process.exit(status ?? 1);
