// The tracker lives in the page's own world and the page script in ours. They talk through events, which cross.

export const COMMAND_EVENT = 'tabrein-command';
export const ANSWER_EVENT = 'tabrein-answer';
/** Sent to an element that has been given a shadow root, which no observer sees. */
export const SHADOW_ROOT_EVENT = 'tabrein-shadow-root';
/** Carries the files of a folder, and as its text their paths in it. */
export const RELATIVE_PATHS_EVENT = 'tabrein-relative-paths';

/**
 * `begin`: count what input sets off from now on. `cause`: the same, and what follows in this task is input too.
 * `adopt`: count the requests made since `begin` whatever their cause. `end`: stop counting.
 * `claim`: until `unclaim`, count all new work. An observer that answers a scroll has no event to tie it to that.
 * `hear`: the input goes to a child frame, so the next few messages to this window count as input.
 * `pending` is answered with a line for each piece of work. `errors` is answered with the number of errors since it was
 * last asked, and then a line for each of the first few. `routine` is answered with a line for each request that the
 * page makes by itself: its method and address. `prompts` is answered with a line for each kind of prompt that the page
 * has raised since it was last asked, and `heard` with a line if input has come since then.
 */
export type Command =
  | 'begin'
  | 'cause'
  | 'claim'
  | 'unclaim'
  | 'adopt'
  | 'hear'
  | 'end'
  | 'pending'
  | 'errors'
  | 'routine'
  | 'prompts'
  | 'heard';

/**
 * Who could answer a prompt of Chrome's. `nobody`: there is no window. `visitor`: a person, if they are at work in the
 * window of a browser that we launched. `owner`: the person whose browser it is.
 */
export type Answerer = 'nobody' | 'visitor' | 'owner';

/** Any key or use of the pointer brings one of these. */
export const HEARD_EVENTS = ['keydown', 'keyup', 'beforeinput', 'pointermove', 'pointerdown', 'pointerup', 'wheel'];

/** The line for work that is only a wait. */
export const TIMER = 'timer';

/** Undefined where there is no tracker. The page can tamper with it, so its answers decide nothing but waiting. */
export function askTracker(command: Command): string[] | undefined {
  let answer: unknown;
  const hear = (event: Event) => {
    answer = (event as CustomEvent).detail;
  };
  addEventListener(ANSWER_EVENT, hear);
  dispatchEvent(new CustomEvent(COMMAND_EVENT, { detail: command }));
  removeEventListener(ANSWER_EVENT, hear);
  return typeof answer === 'string' ? answer.slice(0, 20_000).split('\n').filter(Boolean) : undefined;
}

/** The page's console errors since this was last asked: the first few, and how many more there were. */
export function takeErrors(): { errors: string[]; errorsDropped: number } {
  const [count, ...errors] = askTracker('errors') ?? [];
  const dropped = Number(count) - errors.length;
  return { errors, errorsDropped: Number.isSafeInteger(dropped) && dropped > 0 ? dropped : 0 };
}
