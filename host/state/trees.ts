// On Windows, `fs.rmSync` and `fs.cpSync` of several Nodes from 22 to 24 crash, or do nothing and say nothing, when a
// path is not ASCII, as under many a user's name. The single calls used here are sound in all of them.
import fs from 'node:fs';
import path from 'node:path';
import { errorCode } from './files.ts';

/** Removes a file, a link or a whole folder, if it is there. */
export function removeTree(target: string): void {
  try {
    if (fs.lstatSync(target).isDirectory()) {
      for (const name of fs.readdirSync(target)) removeTree(path.join(target, name));
      fs.rmdirSync(target);
    } else fs.unlinkSync(target);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}

export function copyTree(source: string, target: string): void {
  fs.mkdirSync(target, { recursive: true });
  for (const entry of fs.readdirSync(source, { withFileTypes: true }))
    (entry.isDirectory() ? copyTree : fs.copyFileSync)(path.join(source, entry.name), path.join(target, entry.name));
}
