// Every call, and every step of a batch, passes the same guards here.
import { Failure } from '../../shared/failure.ts';
import { thrownResult } from '../../shared/format.ts';
import { note } from '../../shared/messages/index.ts';
import type { Step } from '../../shared/panel.ts';
import type { Result } from '../../shared/result.ts';
import { parseStatedTarget } from '../../shared/targets.ts';
import { type ParsedCall, parseCall } from '../../shared/tools/arguments.ts';
import { tools } from '../../shared/tools/index.ts';
import type { CallMessage } from '../../shared/wire.ts';
import { requireActionsLeft, requireGoAhead } from '../consent/controls.ts';
import { withdrawRequests } from '../consent/requests.ts';
import { claimOffered } from '../consent/sharing.ts';
import { permitFlagged } from '../consent/steps.ts';
import { type Operation, operations } from '../operations/index.ts';
import type { Tab } from '../tab/tab.ts';
import { Call } from './call.ts';
import { announceEnd, restartIdleTimer, saveSessions, sessionFor } from './lifetime.ts';
import { send } from './link.ts';
import { resultOf } from './report.ts';
import { sessions } from './session.ts';
import { inTurn } from './turn.ts';
import { ignore, sleep } from './waiting.ts';

/** The refs in a call's arguments. */
function refsIn(args: object): number[] {
  const {
    target,
    from,
    to,
    fields = [],
  } = args as { target?: unknown; from?: unknown; to?: unknown; fields?: { target: unknown }[] };
  return [target, from, to, ...fields.map((field) => field.target)].flatMap((one) => {
    const meaning = typeof one === 'string' || typeof one === 'number' ? parseStatedTarget(one) : undefined;
    return meaning && 'ref' in meaning ? meaning.ref : [];
  });
}

/** The tab that a call names, that its refs imply, or else the current one. */
function tabFor({ session, message }: Call, { name, args }: ParsedCall): Tab | undefined {
  const named = args.tab ? session.tabNamed(args.tab) : undefined;
  const [ref] = refsIn(args);
  const implied = ref === undefined ? undefined : session.refs.find(ref)?.doc.tab;
  if (named && implied && named !== implied)
    throw new Failure('invalid_argument', 'refOfOtherTab', { ref: `[${ref}]` });
  if (message.pixels) return named ?? session.inFront;
  const asking =
    name === 'dialog' && !session.current?.dialogs.open ? session.tabs.filter((tab) => tab.dialogs.open) : [];
  // The answer is for the dialog that the current tab's result told of.
  return named ?? implied ?? asking.find((tab) => tab === session.current?.heldBy) ?? session.current;
}

/** Moving between pages counts as an action, except for the first page of a session. */
const countsAsAction = ({ name }: ParsedCall, hasPage: boolean) =>
  name !== 'batch' &&
  name !== 'dialog' &&
  (tools[name].effect === 'acts' || (hasPage && (name === 'navigate' || name === 'history')));

export async function perform(call: Call, parsed: ParsedCall): Promise<void> {
  const { session } = call;
  const { name, args } = parsed;
  const operation = operations[name] as Operation<typeof name>;
  requireGoAhead(session, name);
  if (!session.tabs.length && name !== 'tabs' && name !== 'close') await claimOffered(session);
  const tab = tabFor(call, parsed);
  call.tab = tab;
  call.subject = '';
  call.permits.clear();
  call.searched = false;
  const counts = countsAsAction(parsed, Boolean(tab && tab.known.url !== 'about:blank'));
  let outcome: Step['outcome'] = 'failed';
  try {
    if (counts) await requireActionsLeft(call);
    // An agent that has gone on has no use for the answer to a hand-over, and must not take it for a later one's.
    if (counts)
      withdrawRequests(
        (request) => request.tab === tab && request.question.kind === 'handover' && Boolean(request.answer),
      );
    if (tab) await permitFlagged(call, tab, args);
    if ('inSession' in operation) await operation.inSession(call, args);
    else if (!tab) throw new Failure('no_tab', 'noTab');
    else if ('withTab' in operation) await operation.withTab(call, tab, args);
    else await inTurn(call, tab, operation.manner, () => operation.inPage(call, tab, args));
    outcome = 'done';
  } catch (error) {
    if (error instanceof Failure && error.code === 'approval_pending') outcome = 'asked';
    if (name !== 'batch')
      session.log('action', `${name} ${call.subject} failed: ${error instanceof Failure ? error.code : 'internal'}`, {
        tab: call.tab?.id,
      });
    throw error;
  } finally {
    if (counts && call.applied !== 'no') session.actions++;
    if (outcome === 'done' && name !== 'batch') session.log('action', `${name} ${call.subject}`, { tab: call.tab?.id });
    if (name !== 'batch') session.addStep({ tool: name, subject: call.subject, outcome });
  }
}

/** Work is raced against its call's signal wherever it can hang. This is for a place that was missed. */
const abandoned = ({ signal }: Call) =>
  new Promise<never>((_, reject) =>
    signal.addEventListener('abort', () => sleep(250).then(() => reject(signal.reason))),
  );

async function carryOut(call: Call): Promise<Result> {
  const { tool, args } = call.message;
  call.tab = call.session.current;
  const working = (async () => perform(call, parseCall(tool, args)))();
  const failure = await Promise.race([working, abandoned(call)]).then(ignore, (error: unknown) => error ?? 'failed');
  const result = await resultOf(call, failure);
  if (call.detached) void call.unfinished?.then(() => call.end());
  else call.end();
  return result;
}

/** A pixel agent's result is a picture of the tab in front, taken after the action. */
async function withPicture(call: Call, result: Result): Promise<Result> {
  const { session, message } = call;
  if (
    result.image ||
    !session.inFront ||
    /^(approval_pending|paused|stopped|cancelled)$/.test(result.error?.code ?? '')
  )
    return result;
  const shot = new Call({ ...message, tool: 'screenshot', args: { timeout: 5 }, flagged: undefined }, session);
  shot.tab = session.inFront;
  shot.asksNothing = true;
  await operations.screenshot.withTab(shot, shot.tab, {}).catch(ignore);
  const { applied, settled, waiting, notes, additions } = call;
  Object.assign(shot, {
    applied: result.applied ?? applied,
    settled,
    waiting,
    notes: [...notes, ...shot.notes],
    additions: { ...additions, ...shot.additions },
  });
  if (result.ok) shot.notes.unshift(note('summary', { step: `${message.tool} ${call.subject}`.trim() }));
  session.events.unshift(...result.events);
  const pictured = await resultOf(shot, undefined, result.error);
  shot.end();
  return pictured;
}

export async function serveCall(message: CallMessage): Promise<void> {
  let call: Call | undefined;
  let result: Result;
  try {
    call = new Call(message, sessionFor(message));
    call.quiet = Boolean(message.pixels);
    result = await carryOut(call);
    if (message.pixels) result = await withPicture(call, result);
  } catch (error) {
    result = { ...thrownResult(error, message.lang), applied: call?.applied ?? 'no' };
    call?.end();
  }
  send({ type: 'result', id: message.id, result });
  if (!call) return;
  saveSessions();
  if (sessions.get(message.session) === call.session) restartIdleTimer(call.session);
  else if (call.endedSession) announceEnd(call.session);
}
