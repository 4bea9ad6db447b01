import { askTracker, TIMER } from '../causes/channel.ts';
import { nextFrame, pause } from '../pass.ts';
import { hasGrown } from '../seeing/listeners.ts';
import { endInput, type Verdict } from './action.ts';

/** What the page was still busy with. */
export type Busy = { on: 'loading' | 'timer' } | { on: 'request'; url: string };

export interface Settled {
  verdict?: Verdict;
  busy?: Busy;
  /** New elements have come, which may have listeners. */
  grown: boolean;
}

/** After its markup is there, a new page gets this long for its pictures and first requests. */
const LOAD_GRACE_MS = 1500;
const POLL_MS = 8;

function busyWith(): Busy | undefined {
  const pending = askTracker('pending') ?? [];
  const url = pending.find((line) => line !== TIMER);
  if (url) return { on: 'request', url };
  return pending.length ? { on: 'timer' } : undefined;
}

async function until(end: number, busy: () => Busy | undefined): Promise<Busy | undefined> {
  for (;;) {
    await nextFrame();
    let left = busy();
    if (!left) return undefined;
    while (left && performance.now() < end) {
      await pause(POLL_MS);
      left = busy();
    }
    if (left) return left;
  }
}

async function loaded(end: number): Promise<Busy | undefined> {
  while (document.readyState === 'loading') {
    if (performance.now() > end) return { on: 'loading' };
    await pause(POLL_MS);
  }
  const graceEnd = Math.min(end, performance.now() + LOAD_GRACE_MS);
  const left = await until(
    graceEnd,
    () => busyWith() ?? (document.readyState === 'complete' ? undefined : { on: 'loading' }),
  );
  return left?.on === 'timer' ? undefined : left;
}

export interface SettleOptions {
  limitMs: number;
  /** This document is new, so all of its first work counts. */
  fresh?: boolean;
  /** A script has loaded, and what it went on to request counts too. */
  adopt?: boolean;
}

/** Waits for what the input set off. */
export async function settle({ limitMs, fresh, adopt }: SettleOptions): Promise<Settled> {
  const verdict = endInput();
  const end = performance.now() + limitMs;
  if (adopt) {
    await nextFrame();
    askTracker('adopt');
  }
  const busy = verdict === 'blocked' ? undefined : await (fresh ? loaded(end) : until(end, busyWith));
  return { verdict, busy, grown: hasGrown() };
}
