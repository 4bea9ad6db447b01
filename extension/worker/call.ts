import { Failure } from '../../shared/failure.ts';
import { type Note, noteText } from '../../shared/messages/index.ts';
import type { Additions, Applied } from '../../shared/result.ts';
import { secondsAllowed } from '../../shared/tools/index.ts';
import type { CallMessage } from '../../shared/wire.ts';
import type { Page } from '../tab/listing.ts';
import type { Tab } from '../tab/tab.ts';
import { send } from './link.ts';
import type { Session } from './session.ts';
import { sleep, unless } from './waiting.ts';

const PROGRESS_MS = 1000;

export const runningCalls = new Set<Call>();

/** One call of an agent, from its arrival to its result: its deadline, what it has done and what it has to say. */
export class Call {
  deadline = 0;
  tab?: Tab;
  applied: Applied = 'no';
  /** What `applied` becomes once the input now on its way has arrived. */
  sending?: 'yes' | 'partly';
  /** The link to the tab broke under some input, which may or may not have arrived. */
  inDoubt = false;
  /** The result has gone out, while the work waits behind a dialog. */
  detached = false;
  /** What had been applied when a dialog ended the call. */
  appliedWhenHeld?: Applied;
  /** Its work in a tab, which may outlast its result. */
  unfinished?: Promise<unknown>;
  /** A request of the page's is being held for the person's approval. */
  held?: Promise<boolean>;
  /** What the person has approved for the step in hand. */
  readonly permits = new Set<string>();
  /** It is sending input that could open a popup. */
  fencing = false;
  /** The page is to be waited for, but not shown: a picture or a later step will do that. */
  quiet = false;
  /** It is an extra, for which the person must not be troubled. */
  asksNothing = false;
  endedSession = false;
  /** The operation has waited for the page itself, and sent nothing since. */
  alreadySettled?: { waiting?: Note };
  /** The control or site concerned, for the person and the log. */
  subject = '';
  waitingFor?: Note;
  /** What the deadline means just now, if not `timeout`. */
  overdue?: Failure;
  settled?: boolean;
  waiting?: Note;
  notes: Note[] = [];
  additions: Additions = {};
  content?: Page;
  gone?: string[];
  /** Lines that the page showed while it was waited for. */
  readonly glimpsed: string[] = [];
  /** A target was looked for by its name, and so can be again. */
  searched = false;
  /** Called when a dialog holds up the call's tab. */
  onDialog: (holder: Tab) => void = () => {};

  private readonly aborting = new AbortController();
  readonly signal = this.aborting.signal;
  private timer?: number;
  private readonly ticker: number;

  constructor(
    readonly message: CallMessage,
    readonly session: Session,
  ) {
    const started = performance.now();
    this.allow(secondsAllowed(message.args));
    this.ticker = setInterval(() => {
      const what = this.waitingFor ? noteText(message.lang, this.waitingFor) : message.tool;
      if (!this.detached)
        send({
          type: 'progress',
          id: message.id,
          message: `${what} (${Math.round((performance.now() - started) / 1000)} s)`,
        });
    }, PROGRESS_MS);
    runningCalls.add(this);
  }

  get remaining(): number {
    return this.deadline - performance.now();
  }

  /** Sets the deadline anew. */
  allow(seconds: number): void {
    clearTimeout(this.timer);
    this.deadline = performance.now() + seconds * 1000;
    this.timer = setTimeout(
      () => this.abort(this.overdue ?? new Failure('timeout', 'timeout', { seconds: Number(seconds.toFixed(1)) })),
      seconds * 1000,
    );
  }

  /** A call with the same permits, for work that is to be done after this one has ended. */
  successor(): Call {
    const next = Object.assign(new Call({ ...this.message, id: -1 }, this.session), { asksNothing: true });
    for (const permit of this.permits) next.permits.add(permit);
    next.allow(this.session.settings.idleTimeout);
    return next;
  }

  abort(reason: Failure): void {
    this.aborting.abort(reason);
  }

  /** Nothing more is sent to a page for this call. */
  end(): void {
    clearTimeout(this.timer);
    clearInterval(this.ticker);
    runningCalls.delete(this);
    this.abort(new Failure('cancelled', 'cancelled'));
  }

  race<T>(promise: Promise<T>): Promise<T> {
    return unless(promise, this.signal);
  }

  sleep(ms: number): Promise<void> {
    return this.race(sleep(ms));
  }

  /** Waits for something slow, saying what, and giving `overdue` should the deadline come first. */
  async awaiting<T>(what: Note, overdue: Failure | undefined, wait: () => Promise<T>): Promise<T> {
    Object.assign(this, { waitingFor: what, overdue });
    try {
      return await this.race(wait());
    } finally {
      Object.assign(this, { waitingFor: undefined, overdue: undefined });
    }
  }

  /** Sends input, and keeps `applied` true all the while. `partly` says that more input is to follow. */
  async apply<T>(outcome: 'yes' | 'partly', sendInput: () => Promise<T>): Promise<T> {
    // Chrome acknowledges input while a dialog is open, so holding it back has to be ours.
    while (this.tab?.dialogs.open) await this.race(this.tab.dialogs.open.closed);
    this.signal.throwIfAborted();
    this.applied = 'unknown';
    this.sending = outcome;
    const value = await this.race(this.tab ? this.tab.giveInput(sendInput) : sendInput());
    this.applied = outcome;
    this.sending = undefined;
    return value;
  }
}

export function abortCalls(reason: Failure, which: (call: Call) => boolean = () => true): void {
  for (const call of runningCalls) if (which(call)) call.abort(reason);
}
