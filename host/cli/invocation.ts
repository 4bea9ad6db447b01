import type { Settings } from '../settings/resolve.ts';
import type { Flags } from './words.ts';

export interface Invocation {
  words: string[];
  flags: Flags;
  /** Throws if they cannot be read, so a command that needs none never asks. */
  settings(): Settings;
}

/** Gives the exit status. */
export type Run = (invocation: Invocation) => Promise<number>;
