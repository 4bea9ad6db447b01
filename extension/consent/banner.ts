// Keeps the banner in each controlled tab up to date.

import type { Tab } from '../tab/tab.ts';
import type { BannerMessage } from '../ui/banner/protocol.ts';
import { link } from '../worker/link.ts';
import { allTabs } from '../worker/session.ts';
import { stored } from '../worker/stored.ts';
import { ignore } from '../worker/waiting.ts';
import { openRequests } from './requests.ts';

/** What each tab's banner was last told, as JSON. */
const told = new WeakMap<Tab, string>();

function bannerOf(tab: Tab): BannerMessage['banner'] {
  const { session, handover } = tab;
  const asking = openRequests().some((request) => request.session === session);
  const state = handover !== undefined ? 'handover' : session.paused ? 'paused' : asking ? 'asking' : 'working';
  const step = session.steps.at(-1);
  return stored.stopped
    ? null
    : {
        agent: session.agent,
        state,
        message: handover,
        step: step && { tool: step.tool, subject: step.subject },
      };
}

const tell = (tabId: number, banner: BannerMessage['banner']) =>
  chrome.tabs.sendMessage(tabId, { banner } satisfies BannerMessage, { frameId: 0 });

export const hideBanner = (tabId: number) => void tell(tabId, null).catch(ignore);

async function show(tab: Tab): Promise<void> {
  const banner = bannerOf(tab);
  if (told.get(tab) === JSON.stringify(banner) || !/^https?:/.test(tab.known.url)) return;
  told.set(tab, JSON.stringify(banner));
  if ((await tell(tab.tabId, banner).catch(ignore)) || !banner) return;
  await chrome.scripting.executeScript({ target: { tabId: tab.tabId }, files: ['banner.js'], injectImmediately: true });
  if (tab.session.tabs.includes(tab)) await tell(tab.tabId, bannerOf(tab));
}

export function refreshBanners(): void {
  if (!link.headless) for (const tab of allTabs()) show(tab).catch(ignore);
}

/** The tab has a new document, with no banner yet. */
export function renewBanner(tab: Tab): void {
  told.delete(tab);
  if (!link.headless) show(tab).catch(ignore);
}
