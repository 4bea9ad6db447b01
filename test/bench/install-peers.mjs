import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PEERS } from './options.mjs';

const FOLDER = path.join(import.meta.dirname, 'peers');

export const peerFile = (file) => path.join(FOLDER, 'node_modules', file);
export const AGENT_BROWSER = peerFile(`agent-browser/bin/agent-browser-${process.platform}-${process.arch}`);

const packageIn = (folder) => JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
const isInstalled = (name) =>
  fs.existsSync(peerFile(name)) && packageIn(peerFile(name)).version === packageIn(FOLDER).dependencies[name];

export function setup() {
  if (PEERS.every(isInstalled)) return;
  execFileSync('npm', ['ci', '--ignore-scripts', '--prefer-offline', `--prefix=${FOLDER}`], { cwd: FOLDER });
  fs.chmodSync(AGENT_BROWSER, 0o755);
}
