/** `promise`, unless one of the signals aborts first: then its reason is thrown. Leaves no listener behind. */
export function unless<T>(promise: Promise<T>, ...signals: AbortSignal[]): Promise<T> {
  return new Promise((resolve, reject) => {
    const done = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) reject(signal.reason);
      signal.addEventListener('abort', () => reject(signal.reason), { signal: done.signal });
    }
    promise.then(resolve, reject).finally(() => done.abort());
  });
}

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** `promise`, or undefined if it takes longer than `ms`. */
export function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Runs pieces of work one after another. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.last.then(work);
    this.last = turn.then(ignore, ignore);
    return turn;
  }
}

export const ignore = () => undefined;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
