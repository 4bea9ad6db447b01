import { Failure } from '../../shared/failure.ts';
import type { ToolName } from '../../shared/tools/index.ts';
import { tools } from '../../shared/tools/index.ts';
import { actionLimit, withOneMore } from '../consent/limit.ts';
import { requireApproval } from '../session/requests.ts';
import { update } from '../session/state.ts';
import type { Step } from '../session/step.ts';
import type { Tab } from '../session/tab.ts';

/** Moving between pages counts, except for a tab's first page. A dialog's answer belongs to the action that raised it. */
export function countsAsAction(name: ToolName, tab: Tab | undefined): boolean {
  if (name === 'navigate' || name === 'history') return tab !== undefined && tab.address.url !== 'about:blank';
  return tools[name].effect === 'acts' && name !== 'dialog';
}

/** The person has seen how many rows it has. A limit that was set outright still holds. */
export const isWithinApprovedRun = ({ session, options }: Step) =>
  Boolean(options.replay?.run.isApproved) && session.state.settings.maxActions === undefined;

/** Takes one of the session's actions before the step begins, so that steps which run side by side cannot share it. */
export async function reserveAction(step: Step): Promise<void> {
  const { session } = step;
  const { state } = session;
  for (;;) {
    const actions = withOneMore(session.permissions, state.actions, Date.now());
    if (actions) return update(state, { actions });
    if (session.policy.pastLimits === 'refuse')
      throw new Failure('limit_reached', 'actionLimit', { limit: actionLimit(session.permissions) });
    await requireApproval(step, { key: 'limit', question: { kind: 'limit', count: state.actions.count } });
    update(state, { actions: { ...state.actions, count: 0 } });
  }
}

/** Gives the action back if the step has applied nothing. */
export function refundIfUnused({ session: { state }, progress }: Step): void {
  if (progress.applied === 'no')
    update(state, { actions: { ...state.actions, count: Math.max(0, state.actions.count - 1) } });
}
