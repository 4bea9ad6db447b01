// The tracker lives in the page's own world and the page script in ours. They talk through events, which cross.

export const COMMAND_EVENT = 'tabrein-command';
export const ANSWER_EVENT = 'tabrein-answer';

/**
 * `begin`: count what input sets off from now on. `cause`: the same, and what follows in this task is input too.
 * `adopt`: count the requests made since `begin` whatever their cause. `end`: stop counting.
 * `hear`: the input goes to a child frame, so the next few messages to this window count as input.
 * `pending` is answered with a line for each piece of work, and `errors` with one for each error since last asked.
 */
export type Command = 'begin' | 'cause' | 'adopt' | 'hear' | 'end' | 'pending' | 'errors';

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
