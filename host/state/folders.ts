import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { makeFolder, writing } from './write.ts';

export const expandHome = (file: string) => path.resolve(file.replace(/^~(?=$|[\\/])/, () => os.homedir()));

export const DEFAULT_STATE_FOLDER = '~/.tabrein';

/** The folder that holds what Tabrein writes. */
export const stateFolder = () => expandHome(process.env.TABREIN_HOME || DEFAULT_STATE_FOLDER);

/** A folder in the state folder, made if need be, that only its user can open. */
export function privateFolder(name: string): string {
  const folder = path.join(stateFolder(), name);
  makeFolder(folder, 0o700);
  writing(folder, () => fs.chmodSync(folder, 0o700));
  return folder;
}

/** A file that the build put beside this code. */
export const bundled = (name: string) => path.join(__dirname, name);
