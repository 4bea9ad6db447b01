import { ignore } from '../../shared/async.ts';
import { note } from '../../shared/messages/index.ts';
import type { TabOperation } from '../access/operation.ts';

const NOTES = { waiting: 'handoverWaiting', done: 'handoverDone', cancelled: 'handoverCancelled' } as const;

export const handToUser: TabOperation<'hand_to_user'> = {
  async onTab(step, tab, { message }) {
    const { answer, viewUrl } = await tab.handOver(message);
    const outcome = answer ?? 'waiting';
    step.note(note(NOTES[outcome]));
    if (!answer && viewUrl) step.note(note('handoverView', { url: viewUrl }));
    const showsPage = answer && !step.options.quiet;
    const shown = showsPage ? await tab.withPage('none', (page) => page.look('page')).catch(ignore) : undefined;
    return { ...shown, additions: { outcome, view_url: viewUrl } };
  },
};
