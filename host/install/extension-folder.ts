// Where the extension is kept for "Load unpacked". Chrome remembers the path, so it must outlast the package.
import fs from 'node:fs';
import path from 'node:path';
import { SettingsError } from '../settings/table.ts';
import { bundled, DEFAULT_STATE_FOLDER, expandHome, stateFolder } from '../state/folders.ts';
import { replaceFolder } from '../state/write.ts';

/** Version 0.1 always put it here, and a browser that was set up then still loads it from here. */
const inStateFolder = () => path.join(stateFolder(), 'extension');

/** A folder picker does not show the default state folder, whose name begins with a dot. */
const preferred = () =>
  stateFolder() === expandHome(DEFAULT_STATE_FOLDER) ? expandHome('~/Tabrein-extension') : inStateFolder();

/** Outside the state folder, the name may be taken by something of the person's. */
const isOurs = (folder: string) =>
  folder === inStateFolder() ||
  ['manifest.json', 'page.js', 'LICENSES.txt'].every((name) => fs.existsSync(path.join(folder, name)));

/** The copies that exist, the one to load first. */
export const extensionFolders = () =>
  [...new Set([preferred(), inStateFolder()])].filter((folder) => fs.existsSync(folder) && isOurs(folder));

export function requireRoomForExtension(): void {
  const folder = preferred();
  if (!fs.existsSync(folder) || isOurs(folder)) return;
  if (fs.statSync(folder).isDirectory() && !fs.readdirSync(folder).length) return;
  throw new SettingsError(
    `${folder} is where the extension goes, and holds something else.`,
    'Move or rename it, and run this again. Tabrein has left it as it is.',
  );
}

/** Brings every copy up to date, and gives the folder to load. */
export function placeExtension(): string {
  requireRoomForExtension();
  for (const folder of new Set([preferred(), ...extensionFolders()])) replaceFolder(folder, bundled('extension'));
  return preferred();
}
