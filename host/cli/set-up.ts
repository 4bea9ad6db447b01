import fs from 'node:fs';
import { connectedBrowsers } from '../client/locate.ts';
import { extensionFolder, install, placeExtension, readReceipt, uninstall } from '../install/install.ts';
import { diagnose } from './doctor.ts';
import type { Run } from './invocation.ts';
import { print, report } from './terminal.ts';
import type { Flags } from './words.ts';

const foldersIn = (flags: Flags) => [flags['user-data-dir'] ?? []].flat().map(String);

export const installCommand: Run = async ({ flags }) => {
  const again = Boolean(readReceipt());
  const done = install(foldersIn(flags));
  const text = `Registered Tabrein's host for ${done.registrations.map(({ browser }) => browser).join(', ')}.
Agents now use your daily browser; --mode isolated gives one a browser of its own.

Left for you, in each profile that agents may use:
  1. Open chrome://extensions and turn on Developer mode.
  2. Choose "Load unpacked" and pick ${done.extension}${again ? '\n     (If Tabrein is listed already, press its reload button instead.)' : ''}
  3. Pin Tabrein to the toolbar: requests show there.
  4. Run "tabrein doctor".`;
  report(flags.json, done, text);
  return 0;
};

export const uninstallCommand: Run = async ({ flags }) => {
  const removed = uninstall(foldersIn(flags));
  // A host that still runs would go on serving agents.
  for (const { record } of await connectedBrowsers()) if (record.mode === 'existing') process.kill(record.pid);
  const text = `${removed.map((file) => `Removed ${file}`).join('\n')}\nLeft for you: remove Tabrein at chrome://extensions.`;
  report(flags.json, { removed }, removed.length ? text : 'Nothing was installed.');
  return 0;
};

export const extensionPath: Run = async ({ flags }) => {
  const path = fs.existsSync(extensionFolder()) ? extensionFolder() : placeExtension();
  report(flags.json, { path }, path);
  return 0;
};

export const doctor: Run = async ({ flags, settings }) => {
  const checks = [];
  for await (const check of diagnose(settings, foldersIn(flags))) {
    checks.push(check);
    const mark = check.ok ? (check.fix ? 'note' : 'ok  ') : 'FAIL';
    if (!flags.json) print(`${mark} ${check.link}: ${check.detail}${check.fix ? `\n     fix: ${check.fix}` : ''}`);
  }
  const ok = checks.every((check) => check.ok);
  report(flags.json, { ok, checks }, ok ? 'A call would work.' : 'A call would not work.');
  return ok ? 0 : 1;
};
