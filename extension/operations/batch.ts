import { Failure, toResultError } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import type { Applied, StepOutcome } from '../../shared/result.ts';
import { type ParsedCall, parseCall } from '../../shared/tools/arguments.ts';
import { secondsAllowed, tools } from '../../shared/tools/index.ts';
import { mayRead } from '../consent/sites.ts';
import { showPage } from '../tab/changes.ts';
import type { Line } from '../tab/listing.ts';
import type { Call } from '../worker/call.ts';
import { perform } from '../worker/dispatcher.ts';
import { inTurn } from '../worker/turn.ts';
import { ignore } from '../worker/waiting.ts';
import type { SessionOperation } from './operation.ts';

/** All steps are checked first, so that a slip in the last does not leave the work half done. */
function parseSteps(call: Call, steps: { tool: string; args?: object }[], tab?: string): ParsedCall[] {
  return steps.map(({ tool, args }, index) => {
    try {
      const step = parseCall(tool, { tab, ...args });
      if (step.name === 'batch' || (step.name === 'close' && index < steps.length - 1))
        throw new Failure('invalid_argument', 'badStep', { tool: step.name });
      return step;
    } catch (error) {
      call.notes.push(note('stepsUnread', { step: index }));
      throw error;
    }
  });
}

async function performStep(call: Call, step: ParsedCall): Promise<void> {
  const whole = call.deadline;
  Object.assign(call, { applied: 'no', settled: undefined, waiting: undefined, content: undefined });
  if (step.args.timeout) call.allow(Math.min(secondsAllowed(step.args), call.remaining / 1000));
  await perform(call, step);
  if (step.args.timeout && !call.detached) call.allow((whole - performance.now()) / 1000);
}

async function reportPage(call: Call): Promise<void> {
  const tab = call.tab && call.session.tabs.includes(call.tab) ? call.tab : undefined;
  if (!tab || call.detached || call.signal.aborted || tab.navigations.leaving.aborted || tab.suspect) return;
  await inTurn(call, tab, 'reads', async () => {
    const top = await tab.frames.top(call);
    if (mayRead(call.session, top.site)) await showPage(call, top, 'changes');
    return undefined;
  }).catch(ignore);
}

export const batch: SessionOperation<'batch'> = {
  async inSession(call, { steps: written, tab }) {
    const steps = parseSteps(call, written, tab);
    const outcomes: StepOutcome[] = [];
    const applied: Applied[] = [];
    const read: Line[] = [];
    let failure: unknown;
    call.quiet = true;
    for (const step of steps) {
      await performStep(call, step).catch((error) => {
        failure = error;
      });
      outcomes.push(failure ? { ok: false, error: toResultError(failure, call.message.lang) } : { ok: true });
      applied.push(call.appliedWhenHeld ?? (call.inDoubt ? 'unknown' : call.applied));
      const last = outcomes.length === steps.length;
      if (!last) read.push(...(call.content?.listing.lines.slice(0, 2000) ?? []));
      if (failure || call.detached || call.inDoubt || call.additions.outcome === 'waiting' || call.tab?.dialogs.open)
        break;
    }
    const next = failure ? outcomes.length - 1 : outcomes.length;
    const lastReads =
      !failure && next === steps.length && call.content && tools[steps[next - 1]?.name ?? 'click'].effect === 'reads';
    if (!lastReads) {
      call.content = undefined;
      await reportPage(call);
    }
    const { content } = call as Call;
    if (read.length)
      call.content = {
        ...content,
        listing: { ...content?.listing, lines: [...read, ...(content?.listing.lines ?? [])] },
      };
    const some = applied.some((one) => one !== 'no');
    call.applied = applied.includes('unknown')
      ? 'unknown'
      : !some
        ? 'no'
        : next < steps.length || applied.includes('partly')
          ? 'partly'
          : 'yes';
    if (call.detached) call.appliedWhenHeld = call.applied;
    Object.assign(call.additions, { steps: outcomes, next_step: next < steps.length ? next : undefined });
    if (next < steps.length) call.notes.push(note('batchStopped', { done: next, count: steps.length }));
    if (failure) throw failure;
  },
};
