import { Failure } from '../../shared/failure.ts';
import { cut, quote } from '../../shared/text.ts';
import { requireNotHandedOver } from '../consent/controls.ts';
import { permitAnswer } from '../consent/steps.ts';
import { inTurn } from '../worker/turn.ts';
import type { TabOperation } from './operation.ts';

export const dialog: TabOperation<'dialog'> = {
  async withTab(call, tab, { accept, text }) {
    requireNotHandedOver(tab);
    const { open } = tab.dialogs;
    if (!open) throw new Failure('no_dialog', 'noDialog');
    call.subject = `${open.type} ${quote(cut(tab.dialogs.told(open).message, 80))}`;
    await permitAnswer(call, tab, open, accept, text).catch((error) => {
      if (tab.dialogs.open === open) throw error;
    });
    if (accept && tab.dialogs.holdFor(open)) await call.sleep(tab.dialogs.holdFor(open));
    tab.attachment.interceptChoosers(true);
    tab.inputAt = Date.now();
    if (!(await tab.dialogs.answer(open, 'agent', accept, text))) throw new Failure('no_dialog', 'noDialog');
    call.applied = 'yes';
    // The answer stands whatever comes of it: another dialog, or the end of the tab.
    await inTurn(call, tab, 'goes on', async () => 'changes').catch((error) => {
      if (!(error instanceof Failure) || !/^(dialog_open|no_tab)$/.test(error.code)) throw error;
    });
  },
};
