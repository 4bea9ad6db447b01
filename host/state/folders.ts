import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const expandHome = (file: string) => path.resolve(file.replace(/^~(?=$|[\\/])/, () => os.homedir()));

/** The folder that holds everything Tabrein writes. */
export const stateFolder = () => expandHome(process.env.TABREIN_HOME || '~/.tabrein');

/** A folder in the state folder, made if need be, that only its user can open. */
export function privateFolder(name: string): string {
  const folder = path.join(stateFolder(), name);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  fs.chmodSync(folder, 0o700);
  return folder;
}

/** A file that the build put beside this code. */
export const bundled = (name: string) => path.join(__dirname, name);
