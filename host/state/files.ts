import fs from 'node:fs';
import path from 'node:path';

export const errorCode = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code;
export const errorText = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** A reader sees the old file or the new one, never half of either. */
export function writeAtomically(file: string, content: string | Buffer, mode = 0o600): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.tmp`;
  fs.writeFileSync(draft, content, { mode });
  fs.renameSync(draft, file);
}

/** Undefined if the file is missing or is not JSON. */
export function readJson(file: string): unknown {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

const JOURNAL_BYTES = 2 ** 20;

/** Adds a line of JSON to a log. A full log becomes `<file>.1`, so two of them are kept at most. */
export function appendToJournal(file: string, entry: object): void {
  const size = fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  if (size > JOURNAL_BYTES) fs.renameSync(file, `${file}.1`);
  fs.appendFileSync(file, `${JSON.stringify({ format: 1, ...entry })}\n`, { mode: 0o600 });
}

/** In a container nobody may reap a process that has ended, and it then still takes signals. */
const isZombie = (pid: number) =>
  process.platform === 'linux' && /\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'latin1'));

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0) && !isZombie(pid);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
