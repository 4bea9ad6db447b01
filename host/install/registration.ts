import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { EXTENSION_ID, NATIVE_HOST_NAME } from '../../shared/identity.ts';
import { stateFolder } from '../state/folders.ts';
import { writeAtomically } from '../state/write.ts';
import { type Platform, thisMachine } from './browsers.ts';

export const EXTENSION_ORIGIN = `chrome-extension://${EXTENSION_ID}/`;

const shellQuoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

/**
 * The script that Chrome runs. A desktop's Chrome has no shell's PATH, and the Node that wrote the script may be gone,
 * so it tries the usual homes of Node in turn.
 */
export function launcherScript(platform: Platform, node: string, host: string, state: string): string {
  if (platform === 'win32') {
    const literal = (text: string) => text.replaceAll('%', '%%');
    return [
      '@echo off',
      'chcp 65001 >nul',
      `set "TABREIN_HOME=${literal(state)}"`,
      `set "NODE=${literal(node)}"`,
      'if not exist "%NODE%" set "NODE=node"',
      `"%NODE%" "${literal(host)}" %*\r\n`,
    ].join('\r\n');
  }
  return `#!/bin/sh
export TABREIN_HOME=${shellQuoted(state)}
unset NODE_OPTIONS NODE_EXTRA_CA_CERTS
for node in ${shellQuoted(node)} "$(command -v node)" /opt/homebrew/bin/node /usr/local/bin/node /usr/bin/node \\
  "$HOME"/.volta/bin/node "$HOME"/.nvm/versions/node/v[2-9]*/bin/node "$HOME"/.local/share/fnm/aliases/default/bin/node \\
  "$HOME"/.local/share/mise/shims/node "$HOME"/.asdf/shims/node; do
  [ -x "$node" ] && exec "$node" --max-semi-space-size=1 ${shellQuoted(host)} "$@"
done
echo 'Tabrein finds no Node.js. Install it, then run "tabrein install".' >&2
exit 1
`;
}

export const launcherIn = (folder: string) =>
  path.join(folder, `tabrein-host${process.platform === 'win32' ? '.cmd' : ''}`);

/** Writes the launcher for the host's bundle into `folder`, and gives its path. */
export function writeLauncher(folder: string, host: string): string {
  const launcher = launcherIn(folder);
  writeAtomically(launcher, launcherScript(thisMachine().platform, process.execPath, host, stateFolder()), 0o755);
  return launcher;
}

export const manifestIn = (dataFolder: string) =>
  path.join(dataFolder, 'NativeMessagingHosts', `${NATIVE_HOST_NAME}.json`);

export function writeManifest(file: string, launcher: string): void {
  const manifest = {
    name: NATIVE_HOST_NAME,
    description: 'Connects AI agents to the Tabrein extension',
    path: launcher,
    type: 'stdio',
    allowed_origins: [EXTENSION_ORIGIN],
  };
  writeAtomically(file, `${JSON.stringify(manifest, null, 2)}\n`, 0o644);
}

export const registryKey = (vendor: string) => `HKCU\\Software\\${vendor}\\NativeMessagingHosts\\${NATIVE_HOST_NAME}`;

/** Runs Windows' `reg`, and says whether it succeeded. */
export function reg(...args: string[]): boolean {
  try {
    execFileSync('reg', args, { stdio: 'ignore' });
    return true;
  } catch {
    return false;
  }
}
