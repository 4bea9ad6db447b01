// Applies the rules about requests to each one that the debugger has paused.
import type Protocol from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import { siteOf } from '../../shared/sites.ts';
import { cut } from '../../shared/text.ts';
import { type DocumentRequest, judgeRequest, postedValues } from '../consent/network.ts';
import { requireApproval } from './requests.ts';
import type { OwnedTab } from './session.ts';
import { runningSteps, type Step } from './step.ts';
import type { Tab } from './tab.ts';

/** Holds a post that no approved press or key accounts for, until the person has answered. */
async function approvePost(step: Step, tab: Tab, { url, postData = '' }: Protocol.Network.Request): Promise<boolean> {
  const { vault } = step.session;
  const values = postedValues(postData).map((field) => ({ ...field, value: cut(vault.mask(field.value), 500) }));
  const control = vault.mask(`form POST ${new URL(url).pathname}`);
  const key = JSON.stringify(['post', url, postData.replace(/^--.*$/gm, '')]);
  try {
    const question = {
      kind: 'step',
      site: siteOf(url) ?? '',
      control,
      action: { verb: 'Post' },
      risk: 'submit',
      values,
    } as const;
    await requireApproval(step, { key, tab: tab.id, question });
    return true;
  } catch (error) {
    step.progress.record('partly');
    if (error instanceof Failure) step.deadline.abort(error);
    return false;
  }
}

function causeOf({ session, tab }: OwnedTab, step: Step | undefined): DocumentRequest['cause'] {
  if (step) return tab.action.coversPosts ? 'approved step' : 'step';
  const isPersons = tab.handedOver || tab.clock.personActedLast || (tab.state.shared && !tab.clock.agentJustActed);
  return session.policy.sharesBrowser && isPersons ? 'person' : 'page';
}

export async function onRequestPaused(
  owned: OwnedTab,
  { requestId, request, frameId }: Protocol.Fetch.RequestPausedEvent,
  sessionId?: string,
): Promise<void> {
  const { session, tab } = owned;
  const { connection, navigations } = tab.page;
  const step = runningSteps().find((one) => one.tab === tab && one.progress.started && !one.progress.interrupted);
  const isTopFrame = frameId === navigations.mainFrame;
  const { url, method } = request;
  const verdict = judgeRequest(session.permissions, { url, method, isTopFrame, cause: causeOf(owned, step) });
  if (verdict === 'block' && isTopFrame) tab.action.markBlocked(url);
  const approval = verdict === 'ask' && step ? approvePost(step, tab, request) : undefined;
  if (approval) tab.action.hold(approval);
  if (verdict === 'allow' || (await approval)) connection.post('Fetch.continueRequest', { requestId }, sessionId);
  // An aborted navigation leaves the page as it was.
  else connection.post('Fetch.failRequest', { requestId, errorReason: 'Aborted' }, sessionId);
}
