import { vi } from 'vitest';

/** Waits until `probe` gives something, and gives that. Unlike `expect.poll` it serves in hooks too. */
export const until = (probe) =>
  vi.waitUntil(() => Promise.resolve(probe()).catch(() => false), { timeout: 15_000, interval: 25 });
