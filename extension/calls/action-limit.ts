import type { ToolName } from '../../shared/tools/index.ts';
import { tools } from '../../shared/tools/index.ts';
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

/** Gives the action back if the step has applied nothing. */
export function refundIfUnused({ session: { state }, progress }: Step): void {
  if (progress.applied === 'no')
    update(state, { actions: { ...state.actions, count: Math.max(0, state.actions.count - 1) } });
}
