import { type Blanks, type ProblemKey, problemText } from './messages/index.ts';
import type { ErrorCode, ResultError } from './result.ts';
import type { Language } from './wire.ts';

/** Why a call cannot go on. It holds data, and is put into words in the caller's language at the end. */
export class Failure<Key extends ProblemKey = ProblemKey> extends Error {
  readonly blanks: Record<string, string | number>;

  constructor(
    readonly code: ErrorCode,
    readonly key: Key,
    ...[blanks]: Blanks<Key>
  ) {
    super(key);
    this.blanks = blanks ?? {};
  }
}

/** Anything that is not a `Failure` is a fault of ours, and is told without its stack. */
export function toResultError(error: unknown, lang: Language): ResultError {
  const detail = error instanceof Error ? error.message : String(error);
  const failure = error instanceof Failure ? error : new Failure('internal', 'internal', { detail });
  return { code: failure.code, ...problemText(lang, failure.key, failure.blanks) };
}
