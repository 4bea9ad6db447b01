// How far a run has come. One that waits for the person is put aside, for the same call from any process to pick up.
import fs from 'node:fs';
import path from 'node:path';
import type { PlayedStep } from '../../shared/flows/commands.ts';
import type { Counts, Healed, Output } from '../../shared/flows/results.ts';
import { runFile } from '../link/sockets.ts';
import { readJson } from '../state/files.ts';
import { privateFolder } from '../state/folders.ts';
import { discard, writeAtomically } from '../state/write.ts';

const FORMAT = 1;
const KEPT_MS = 24 * 3600_000;

export interface RowReport {
  outcome: keyof Counts;
  message?: string;
  /** The files that it saved, and what it read. */
  output?: string;
}

export interface Standing {
  /** The run's name in the worker. */
  run: string;
  begun: boolean;
  /** The indexes of the rows that the worker is given, and how many of them have ended. */
  todo: number[];
  ended: number;
  /** What has been tried of the row in hand. */
  steps: PlayedStep[];
  /** One for each row of the file. */
  reports: RowReport[];
  healed: Healed[];
  outputs: Output[];
}

interface PutAside {
  format: typeof FORMAT;
  /** A journal that has grown since then has been another run's. */
  journalSize?: number;
  standing: Standing;
}

const fileOf = (call: string) => runFile(`${call}.flow`);

export function putAside(call: string, standing: Standing, journalSize?: number): void {
  privateFolder('run');
  writeAtomically(fileOf(call), JSON.stringify({ format: FORMAT, journalSize, standing } satisfies PutAside));
}

function sweep(): void {
  const folder = privateFolder('run');
  for (const name of fs.readdirSync(folder).filter((name) => name.endsWith('.flow'))) {
    const file = path.join(folder, name);
    if (Date.now() - (fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > KEPT_MS) discard(file);
  }
}

/** It is given out once, so a client that is killed after this leaves only what its journal says. */
export function pickUp(call: string, journalSize?: number): Standing | undefined {
  sweep();
  const found = readJson(fileOf(call)) as PutAside | undefined;
  discard(fileOf(call));
  return found?.format === FORMAT && found.journalSize === journalSize ? found.standing : undefined;
}
