import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const PEERS = path.join(import.meta.dirname, 'peers');

export const peerFile = (file) => path.join(PEERS, 'node_modules', file);
export const AGENT_BROWSER = peerFile(`agent-browser/bin/agent-browser-${process.platform}-${process.arch}`);

export function setup() {
  execFileSync('npm', ['ci', '--ignore-scripts', '--prefer-offline', `--prefix=${PEERS}`], { cwd: PEERS });
  fs.chmodSync(AGENT_BROWSER, 0o755);
}
