// Puts what a call has done and found into its result.
import browser from 'webextension-polyfill';
import { toResultError } from '../../shared/failure.ts';
import { type Report, toResult } from '../../shared/format.ts';
import { note, noteText } from '../../shared/messages/index.ts';
import type { Page, Result, ResultError } from '../../shared/result.ts';
import { siteOf } from '../../shared/sites.ts';
import { cut } from '../../shared/text.ts';
import { estimateTokens } from '../../shared/tokens.ts';
import { isOpenable, mayRead, visibleAddress } from '../consent/sites.ts';
import { holdingUp } from '../tab/dialogs.ts';
import { linesOf } from '../tab/listing.ts';
import type { Tab } from '../tab/tab.ts';
import type { Call } from './call.ts';
import { ignore } from './waiting.ts';

const GONE_SHOWN = 6;
const SMALL_BUDGET = 500;

/** A tab's address and title, as far as its session may know them. */
export async function addressOf(tab: Tab, call?: Call): Promise<{ url: string; title: string }> {
  const { session, seen } = tab;
  const fresh = seen?.by === call && !tab.frames.unreachable && !call?.detached ? seen : undefined;
  const { url = '', title = '' } = fresh ?? (await browser.tabs.get(tab.tabId).catch(ignore)) ?? tab.known;
  tab.known = { url: url || 'about:blank', title };
  const site = siteOf(url);
  if (tab.handover !== undefined && site) return { url: `${new URL(url).origin}/`, title: '' };
  const readable = site ? mayRead(session, site) : isOpenable(session, url);
  return {
    url: cut(visibleAddress(session, tab.known.url), 8000),
    title: readable ? cut(session.secrets.masked(title), 500) : '',
  };
}

async function pageOf(call: Call, tab: Tab): Promise<Page> {
  const [address, holder] = await Promise.all([addressOf(tab, call), holdingUp(tab)]);
  const open = holder?.dialogs.open;
  tab.heldBy = holder;
  const other = holder !== tab && holder?.session === tab.session ? { tab: holder.id } : {};
  return {
    tab: tab.id,
    ...address,
    dialog: open && { ...holder.dialogs.told(open, tab.session), ...other },
    file_chooser: tab.chooser && { multiple: tab.chooser.multiple },
  };
}

/** `told` is an error that is in words already. */
export async function resultOf(call: Call, failure: unknown, told?: ResultError): Promise<Result> {
  const { session, content, gone = [] } = call;
  const { lang } = call.message;
  const tab = call.tab && session.tabs.includes(call.tab) ? call.tab : session.current;
  const applied = call.appliedWhenHeld ?? (call.inDoubt && call.applied !== 'no' ? 'unknown' : call.applied);
  const error = told ?? (failure ? toResultError(failure, lang) : undefined);
  const page = tab && (await pageOf(call, tab));
  const rest = gone.length > GONE_SHOWN ? [noteText(lang, note('andMore', { count: gone.length - GONE_SHOWN }))] : [];
  const report: Report = session.secrets.maskedIn({
    ok: !error,
    applied,
    page,
    settled: call.detached ? false : call.settled,
    events: [...((tab?.handover === undefined && tab?.events.splice(0)) || []), ...session.events.splice(0)],
    error,
    ...call.additions,
    terse: Boolean(content?.budget && content.budget < SMALL_BUDGET),
    waiting: call.waiting && !call.detached ? noteText(lang, call.waiting) : undefined,
    notes: call.notes.map((remark) => noteText(lang, remark)),
    gone: [...gone.slice(0, GONE_SHOWN), ...rest].join('; '),
  });
  if (!content) return toResult(report, lang);
  const { lines, cursor, more } = linesOf(session, tab, content, estimateTokens(toResult(report, lang).text));
  return toResult({ ...report, lines, cursor, more: more && noteText(lang, more) }, lang);
}
