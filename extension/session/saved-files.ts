import type { Session } from './session.ts';
import { update } from './state.ts';

const FILES_KEPT = 1000;

/** Notes a file that the session has saved or downloaded, which it may therefore upload. */
export function noteSaved({ state }: Session, path: string): void {
  update(state, { saved: [...(state.saved ?? []).filter((other) => other !== path), path].slice(-FILES_KEPT) });
}
