import type { HeldCall } from './held-call.ts';

/** How long a result that nobody waited for is kept. */
const KEPT_MS = 3600_000;

const sorted = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Calls that go on when their client stops waiting. The same call then joins one, or gets its result. */
export class LongCalls {
  readonly #calls = new Map<string, HeldCall>();

  join(args: object, start: () => HeldCall): HeldCall {
    const key = JSON.stringify({ ...args, timeout: undefined }, sorted);
    const earlier = this.#calls.get(key);
    if (earlier && !earlier.isCancelled) return earlier;
    const call = start();
    call.outlastsTimeouts = true;
    this.#calls.set(key, call);
    void call.result.then(() => setTimeout(() => this.forget(call), KEPT_MS).unref());
    return call;
  }

  /** Its result has been given, so the same call is a new one. */
  forget(call: HeldCall): void {
    for (const [key, one] of this.#calls) if (one === call) this.#calls.delete(key);
  }
}
