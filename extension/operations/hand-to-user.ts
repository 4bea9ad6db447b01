import { ignore } from '../../shared/async.ts';
import { note } from '../../shared/messages/index.ts';
import type { GuardedPage, Outcome, Step, TabOperation } from '../access/operation.ts';

const NOTES = { waiting: 'handoverWaiting', done: 'handoverDone', cancelled: 'handoverCancelled' } as const;

async function showPicked(step: Step, page: GuardedPage): Promise<Outcome> {
  const picked = await page.pickedElement();
  step.note(note(picked ? 'picked' : 'pickedGone'));
  if (!picked) return { additions: { outcome: 'done', matches: [] } };
  const { id, role, name, line } = await picked.frame.call('found', picked.id);
  return {
    additions: { outcome: 'done', matches: [{ ref: picked.frame.refOf(id), role, name }] },
    content: { listing: { lines: [picked.frame.line(line)] } },
  };
}

export const handToUser: TabOperation<'hand_to_user'> = {
  async onTab(step, tab, { message, pick }) {
    const { answer, viewUrl } = await tab.handOver(message, pick);
    if (pick && answer === 'done') return tab.readPick(message, (page) => showPicked(step, page));
    const outcome = answer ?? 'waiting';
    step.note(note(NOTES[outcome]));
    if (!answer && viewUrl) step.note(note('handoverView', { url: viewUrl }));
    const shown = answer ? await tab.withPage('none', (page) => page.look('page')).catch(ignore) : undefined;
    return { ...shown, additions: { outcome, view_url: viewUrl } };
  },
};
