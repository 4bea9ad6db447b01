// A call's turn on a tab: the guards that concern the tab, its queue, and what a dialog does to the work.
import browser from 'webextension-polyfill';
import { Failure } from '../../shared/failure.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../../shared/limits.ts';
import { note } from '../../shared/messages/index.ts';
import { siteOf } from '../../shared/sites.ts';
import { cut, quote } from '../../shared/text.ts';
import { letPersonFinish, requireNotHandedOver } from '../consent/controls.ts';
import { fencePopups } from '../consent/fence.ts';
import { refusalOf } from '../consent/sites.ts';
import type { Showing } from '../tab/changes.ts';
import { holdingUp } from '../tab/dialogs.ts';
import { isPageChange } from '../tab/navigations.ts';
import { beginAction, conclude, endAction, watchScripts } from '../tab/settle.ts';
import { requireNotStuck } from '../tab/stuck.ts';
import type { Tab } from '../tab/tab.ts';
import type { Call } from './call.ts';
import { isDaily } from './link.ts';
import { ignore, within } from './waiting.ts';

/** Does something in a tab. One that acts says what its result should show of the page. */
export type Work = () => Promise<Showing | undefined>;

/**
 * `reads` sends no input. `input` and `keys` do, and `keys` needs the focus left where it is. `leaves` goes to another
 * page, whatever state this one is in. `goes on` sees through an action that a dialog held up.
 */
export type Manner = 'reads' | 'input' | 'keys' | 'leaves' | 'goes on';

/** Another program may answer a dialog as it opens, and then the input simply goes on. */
const ANSWERED_AT_ONCE_MS = 60;

function dialogFailure(holder: Tab, call: Call): Failure {
  const { type = 'alert', message = '' } = holder.dialogs.open
    ? holder.dialogs.told(holder.dialogs.open, call.session)
    : {};
  return holder.session === call.session
    ? new Failure('dialog_open', 'dialogOpen', { dialog: `${type} ${quote(cut(message, 100))}` })
    : new Failure('dialog_open', 'dialogElsewhere');
}

async function requireNoDialog(call: Call, tab: Tab): Promise<void> {
  const holder = await holdingUp(tab);
  if (holder) throw dialogFailure(holder, call);
}

async function makeReady(call: Call, tab: Tab, manner: Manner): Promise<void> {
  const leaves = manner === 'leaves';
  if (tab.crashed && !leaves) throw new Failure('page_crashed', 'crashed');
  const answers = await tab.attachment.take(call, manner === 'keys').catch(async (error) => {
    if (!leaves || !(error instanceof Failure) || error.code !== 'restricted_page') throw error;
    await browser.tabs.update(tab.tabId, { url: 'about:blank' });
    while ((await browser.tabs.get(tab.tabId)).url !== 'about:blank') await call.sleep(20);
    return tab.attachment.take(call, false);
  });
  await requireNoDialog(call, tab);
  if (tab.crashed) return;
  if (!answers && !(leaves && !tab.shared)) throw new Failure('dialog_open', 'silentTab');
  if (leaves) return;
  await requireNotStuck(call, tab);
  await tab.reading;
}

async function doWork(call: Call, tab: Tab, work: Work): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    try {
      const showing = await work();
      if (showing) await conclude(call, tab, call.quiet ? undefined : showing);
      const refusal = tab.fencedOff && showing ? refusalOf(call.session, siteOf(tab.fencedOff) ?? '') : undefined;
      if (refusal) throw refusal;
      return;
    } catch (error) {
      call.signal.throwIfAborted();
      // Scrolling to an element may make a list hand it to another row.
      const recycled = call.searched && error instanceof Failure && /^ref(Changed|Gone)$/.test(error.key);
      if (call.applied === 'no' && (isPageChange(error) || recycled) && attempt < 5) {
        await call.sleep(20 * attempt);
        continue;
      }
      // What was done before the failure has had its effects, and the agent needs to see them.
      if (call.applied !== 'no' && call.settled === undefined)
        await conclude(call, tab, call.quiet ? undefined : 'changes').catch(ignore);
      throw error;
    }
  }
}

async function takeTurn(call: Call, tab: Tab, manner: Manner, work: Work): Promise<void> {
  call.signal.throwIfAborted();
  requireNotHandedOver(tab);
  const watchesScripts = manner === 'input' || manner === 'keys';
  try {
    const begins = manner !== 'reads' && manner !== 'goes on';
    if (begins) await letPersonFinish(call, tab);
    await call.race(makeReady(call, tab, manner));
    if (begins) beginAction(tab);
    if (watchesScripts) watchScripts(tab, true);
    call.fencing = watchesScripts;
    await fencePopups();
    await call.race(doWork(call, tab, work));
  } finally {
    call.fencing = false;
    if (isDaily()) void fencePopups();
    if (watchesScripts) watchScripts(tab, false);
    // The answer to a dialog carries the action on.
    if (!tab.dialogs.open && !call.detached) endAction(tab);
    tab.attachment.rest();
  }
}

/** Settles when a dialog ends the call early. Its work then waits, and goes on if another than the agent answers. */
function interruption(call: Call, tab: Tab): Promise<void> {
  return new Promise((resolve) => {
    call.onDialog = async (holder) => {
      const { open } = holder.dialogs;
      if (!open || call.detached) return;
      if ((call.sending ?? call.applied) !== 'yes' && open.type !== 'beforeunload')
        await within(ANSWERED_AT_ONCE_MS, open.closed);
      if (holder.dialogs.open !== open || call.detached) return;
      const applied = call.sending ?? call.applied;
      if (applied === 'no') return call.abort(dialogFailure(holder, call));
      call.detached = true;
      call.appliedWhenHeld = open.type === 'beforeunload' && !tab.touched.size ? 'partly' : applied;
      if (applied === 'partly') call.notes.push(note('inputHeld'));
      call.allow(call.session.settings.idleTimeout);
      void open.closed.then(() => call.signal.aborted || call.allow(DEFAULT_TIMEOUT_SECONDS));
      resolve();
    };
  });
}

export async function inTurn(call: Call, tab: Tab, manner: Manner, work: Work): Promise<void> {
  call.tab = tab;
  requireNotHandedOver(tab);
  await requireNoDialog(call, tab);
  const interrupted = interruption(call, tab);
  const turn = tab.queue.run(() => takeTurn(call, tab, manner, work));
  call.unfinished = turn.catch(ignore);
  try {
    await call.race(Promise.race([turn, interrupted]));
  } catch (error) {
    // The input closed its own tab, as a popup's last button does.
    if (tab.closed && call.applied === 'yes') return;
    if (!(error instanceof Failure) || error.key !== 'timeout') throw error;
    tab.suspect = true;
    if (call.applied !== 'yes') throw error;
    Object.assign(call, { settled: false, waiting: note('busyScript') });
  } finally {
    call.onDialog = () => {};
  }
}
