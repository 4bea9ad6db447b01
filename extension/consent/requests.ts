// Questions to the person. One stays up after its call has ended, and the same call made again picks up the answer.
import { Failure } from '../../shared/failure.ts';
import { type Note, note, noteText } from '../../shared/messages/index.ts';
import type { Answer, Question } from '../../shared/panel.ts';
import { quote } from '../../shared/text.ts';
import type { Tab } from '../tab/tab.ts';
import type { Call } from '../worker/call.ts';
import { changed } from '../worker/changes.ts';
import { link, send } from '../worker/link.ts';
import type { Session } from '../worker/session.ts';

/** An answer that nobody has picked up lapses after this long. */
const ANSWER_MS = 5 * 60_000;
const REQUESTS_A_SESSION = 10;

const ANSWERS: Record<Question['kind'], Answer[]> = {
  site: ['session', 'always', 'read', 'deny'],
  step: ['approve', 'deny'],
  flagged: ['approve', 'deny'],
  upload: ['approve', 'deny'],
  script: ['approve', 'deny'],
  body: ['approve', 'deny'],
  limit: ['approve', 'deny'],
  tab: ['approve', 'deny'],
  handover: ['done', 'cancel'],
};

export interface Asking {
  /** All that the answer is for. The same key is the same request. */
  key: string;
  question: Question;
  tab?: Tab;
  /** Takes effect when the person answers, whether or not a call is waiting. */
  onAnswer?(answer: Answer): void;
}

export interface Request extends Asking {
  id: number;
  session: Session;
  answer?: Answer;
  answeredAt: number;
  /** Settles when it is answered or withdrawn. */
  ended: PromiseWithResolvers<void>;
}

let requests: Request[] = [];
let lastId = Date.now() % 1e9;

/** How many live views are open, on which a request can be answered though no window shows. */
export const views = { open: 0 };

export const openRequests = () => requests.filter(({ answer }) => !answer);

export function withdrawRequests(which: (request: Request) => boolean): void {
  const withdrawn = requests.filter(which);
  if (!withdrawn.length) return;
  requests = requests.filter((request) => !withdrawn.includes(request));
  for (const { ended } of withdrawn) ended.resolve();
  changed();
}

function summaryOf(question: Question): Note {
  switch (question.kind) {
    case 'site':
      return note('askSite', { sites: question.sites.join(', ') });
    case 'step':
      return note('askStep', { site: question.site, step: question.control });
    case 'flagged':
      return note('askStep', { site: question.site, step: question.step });
    case 'upload':
      return note('askUpload', { site: question.site, files: question.files.map(({ path }) => path).join(', ') });
    case 'script':
    case 'body':
      return note(question.kind === 'script' ? 'askScript' : 'askBody', { site: question.site });
    case 'limit':
      return note('askLimit', { count: question.count });
    default:
      return note(question.kind === 'tab' ? 'askTab' : 'askHandover');
  }
}

export function answerRequest(id: number, answer: Answer): void {
  const request = openRequests().find((one) => one.id === id);
  if (!request || !ANSWERS[request.question.kind].includes(answer)) return;
  Object.assign(request, { answer, answeredAt: Date.now() });
  request.session.log('approval', `${answer}: ${noteText('en', summaryOf(request.question))}`, {
    tab: request.tab?.id,
    by: 'person',
  });
  request.onAnswer?.(answer);
  request.ended.resolve();
  changed();
}

/** Puts a request up, unless it is up or answered already. */
export function putUp(session: Session, asking: Asking): Request {
  withdrawRequests(({ answer, answeredAt }) => Boolean(answer) && Date.now() - answeredAt > ANSWER_MS);
  const known = requests.find((request) => request.session === session && request.key === asking.key);
  if (known) return known;
  const open = openRequests().filter((request) => request.session === session);
  if (open.length >= REQUESTS_A_SESSION)
    throw new Failure('limit_reached', 'tooManyRequests', { limit: REQUESTS_A_SESSION });
  const request = { ...asking, id: ++lastId, session, answeredAt: 0, ended: Promise.withResolvers<void>() };
  requests.push(request);
  session.log('approval', `asked: ${noteText('en', summaryOf(asking.question))}`, { tab: asking.tab?.id });
  changed();
  return request;
}

/** The question in full, for a terminal or an MCP client to show. */
function spelledOut(call: Call, question: Question): string {
  const { lang } = call.message;
  const values =
    question.kind === 'step'
      ? question.values.map(({ name, value, secret }) => `  ${quote(name)}: ${secret ? '••••' : quote(value)}`)
      : [];
  const detail = 'reason' in question ? question.reason : 'detail' in question ? question.detail : undefined;
  return [
    noteText(lang, note('askWho', { what: noteText(lang, summaryOf(question)) })),
    ...(detail ? [quote(detail)] : []),
    ...values,
  ].join('\n');
}

/** Waits for the person's answer, until the call's deadline. An answer serves one call. */
export async function ask(call: Call, asking: Asking): Promise<Answer> {
  const { canAsk, id, lang } = call.message;
  const what = noteText(lang, summaryOf(asking.question));
  if (call.asksNothing) throw new Failure('approval_pending', 'approvalPending', { what });
  for (;;) {
    const request = putUp(call.session, asking);
    if (!request.answer && link.headless && asking.question.kind !== 'handover') {
      if (canAsk) send({ type: 'question', id, request: request.id, text: spelledOut(call, asking.question) });
      else if (!views.open) {
        withdrawRequests((one) => one === request);
        throw new Failure('denied', 'nobodyToAsk', { what });
      }
    }
    await call.awaiting(
      note('forPerson', { what }),
      new Failure('approval_pending', 'approvalPending', { what }),
      () => request.ended.promise,
    );
    if (!request.answer) throw new Failure('stale_ref', 'requestWithdrawn');
    const untaken = requests.includes(request);
    withdrawRequests((one) => one === request);
    if (untaken || request.onAnswer) return request.answer;
  }
}

export async function requireApproval(call: Call, asking: Asking): Promise<void> {
  if ((await ask(call, asking)) === 'approve') return;
  throw new Failure('denied', 'denied', { what: noteText(call.message.lang, summaryOf(asking.question)) });
}
