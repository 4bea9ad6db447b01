import type { Result } from '../../shared/result.ts';
import type { CallOptions } from '../client/connection.ts';

/**
 * MCP asks the person by ending a request and having the client make it again. This keeps one call running across
 * those requests, so that nothing is done twice.
 */
export class HeldCall {
  answer: (yes: boolean) => void = () => {};
  private onQuestion: (question: string) => void = () => {};
  private onProgress: (message: string) => void = () => {};
  private readonly cancelling = new AbortController();
  private readonly result: Promise<Result>;

  constructor(start: (options: CallOptions) => Promise<Result>) {
    this.result = start({
      signal: this.cancelling.signal,
      onProgress: (message) => this.onProgress(message),
      ask: (question) =>
        new Promise((resolve) => {
          this.answer = resolve;
          this.onQuestion(question);
        }),
    });
  }

  /** Gives the result, or a question for the person. */
  async next(signal: AbortSignal, onProgress: (message: string) => void): Promise<Result | string> {
    const cancel = () => this.cancelling.abort();
    if (signal.aborted) cancel();
    signal.addEventListener('abort', cancel);
    this.onProgress = onProgress;
    const question = new Promise<string>((resolve) => {
      this.onQuestion = resolve;
    });
    try {
      return await Promise.race([this.result, question]);
    } finally {
      signal.removeEventListener('abort', cancel);
      this.onProgress = () => {};
    }
  }
}
