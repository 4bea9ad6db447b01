// Stop, Pause, the limit on actions, and giving way to the person's own hands.
import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import { DAILY_MAX_ACTIONS } from '../../shared/wire.ts';
import { endAction } from '../tab/settle.ts';
import type { Tab } from '../tab/tab.ts';
import { abortCalls, type Call } from '../worker/call.ts';
import { changed } from '../worker/changes.ts';
import { saveSessions } from '../worker/lifetime.ts';
import { isDaily } from '../worker/link.ts';
import { allTabs, type Session, sessions } from '../worker/session.ts';
import { store, stored } from '../worker/stored.ts';
import { requireApproval, withdrawRequests } from './requests.ts';

const PERSON_RESTS_MS = 2000;
const AGENT_RESTS_MS = 5 * 60_000;

/** Chrome lets the debugger back in straight after its Cancel, so remembering the stop has to be ours. */
export function stopAll(): void {
  void store('stopped', true);
  abortCalls(new Failure('stopped', 'stopped'));
  // An approval from before the stop must not be there to pick up after it.
  withdrawRequests(({ question }) => question.kind !== 'handover');
  for (const tab of allTabs()) {
    endAction(tab);
    tab.attachment.letGo();
  }
  for (const session of sessions.values()) session.log('approval', 'stopped', { by: 'person' });
}

export function resumeAll(): void {
  void store('stopped', false);
  for (const session of sessions.values()) session.log('approval', 'resumed', { by: 'person' });
}

export function setPaused(session: Session, paused: boolean): void {
  session.paused = paused;
  if (paused)
    abortCalls(
      new Failure('paused', 'paused'),
      (call) => call.session === session && call.message.tool !== 'hand_to_user',
    );
  session.log('approval', paused ? 'paused' : 'resumed', { by: 'person' });
  saveSessions();
  changed();
}

export function requireGoAhead(session: Session, tool: string): void {
  if (stored.stopped) throw new Failure('stopped', 'stopped');
  // An agent that waits for a hand-over to end, or leaves, takes nothing from a person who has paused it.
  const waitsOrLeaves =
    tool === 'close' || (tool === 'hand_to_user' && session.tabs.some((tab) => tab.handover !== undefined));
  if (session.paused && !waitsOrLeaves) throw new Failure('paused', 'paused');
}

export function requireNotHandedOver(tab: Tab): void {
  if (tab.handover !== undefined) throw new Failure('paused', 'handedOver');
}

/** Throws if the session has used up its actions, unless the person lets it go on. */
export async function requireActionsLeft(call: Call): Promise<void> {
  const { session } = call;
  if (isDaily() && Date.now() - session.usedAt > AGENT_RESTS_MS) session.actions = 0;
  session.usedAt = Date.now();
  const limit = session.settings.maxActions ?? (isDaily() ? DAILY_MAX_ACTIONS : Number.POSITIVE_INFINITY);
  if (session.actions < limit) return;
  if (!isDaily()) throw new Failure('limit_reached', 'actionLimit', { limit });
  await requireApproval(call, { key: 'limit', question: { kind: 'limit', count: session.actions } });
  session.actions = 0;
}

/** A content script saw a real key or press at this time. The agent's own are real too. */
export function onTouched(tab: Tab, at: number): void {
  const agents = tab.sendingInput > 0 ? at >= tab.inputFrom - 5 : at >= tab.inputFrom - 5 && at <= tab.inputAt + 5;
  if (!agents) tab.personAt = Date.now();
}

export async function letPersonFinish(call: Call, tab: Tab): Promise<void> {
  const left = () => tab.personAt + PERSON_RESTS_MS - Date.now();
  while (left() > 0)
    await call.awaiting(note('forPersonToRest'), new Failure('paused', 'personBusy'), () => call.sleep(left()));
}
