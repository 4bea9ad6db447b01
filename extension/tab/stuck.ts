// A page whose script does not end. Chrome lets no extension stop a script, so the way out is to leave the page.
import browser from 'webextension-polyfill';
import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import type { Call } from '../worker/call.ts';
import { answersAtOnce } from './dialogs.ts';
import type { Tab } from './tab.ts';

const STUCK_MS = 2000;

const isStuck = async (call: Call, tab: Tab) =>
  !tab.crashed &&
  !tab.navigations.leaving.aborted &&
  !(await call.race(answersAtOnce(tab, Math.min(STUCK_MS, call.remaining / 2)))) &&
  !tab.dialogs.open;

/** After one call has timed out on a page, the next does not wait as long for it. Only `wait` is there to. */
export async function requireNotStuck(call: Call, tab: Tab): Promise<void> {
  if (tab.suspect && call.message.tool !== 'wait' && (await isStuck(call, tab))) throw new Failure('timeout', 'stuck');
  tab.suspect = false;
}

/** A page of the same site would load in the same process, and wait there. A blank page gets another. */
export async function leaveIfStuck(call: Call, tab: Tab): Promise<boolean> {
  if (!(await isStuck(call, tab))) return false;
  await call.apply('partly', async () => {
    await browser.tabs.update(tab.tabId, { url: 'about:blank' });
    while ((await browser.tabs.get(tab.tabId)).url !== 'about:blank') await call.sleep(20);
  });
  while (!(await call.race(answersAtOnce(tab, STUCK_MS)))) await call.sleep(20);
  call.notes.push(note('leftStuck'));
  return true;
}
