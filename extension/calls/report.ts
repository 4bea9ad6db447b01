// Puts what a call has done and found into its result.
import { toResultError } from '../../shared/failure.ts';
import { type Report, toResult } from '../../shared/format.ts';
import { type Note, note, noteText } from '../../shared/messages/index.ts';
import type { Page, Result } from '../../shared/result.ts';
import { siteOf } from '../../shared/sites.ts';
import { estimateTokens } from '../../shared/tokens.ts';
import { addressOf } from '../access/address.ts';
import { linesWithin, moreNote } from '../access/paging.ts';
import { answersTold, blockerOf, visibleDialog } from '../session/dialogs.ts';
import type { Excerpt, Line } from '../session/listing.ts';
import type { Session } from '../session/session.ts';
import { update } from '../session/state.ts';
import type { Tab } from '../session/tab.ts';
import type { Call } from './call.ts';
import type { StepResult } from './dispatcher.ts';

const GONE_SHOWN = 6;
const SMALL_BUDGET = 500;

/** A report's own ids and words. A script's `value` has been masked whole, whatever its keys. */
const NEVER_SECRET = new Set(['image', 'value', 'tab', 'cursor', 'code', 'type', 'applied', 'role', 'state']);

export interface CallResult extends StepResult {
  /** What the steps of a batch before its last have read. */
  earlier?: { step: number; content: Excerpt; site?: string }[];
}

async function pageOf(session: Session, tab: Tab, since?: number): Promise<Page> {
  const [address, blocker] = await Promise.all([
    addressOf(session, tab, since),
    blockerOf(session, tab),
    answersTold(tab),
  ]);
  const dialog = blocker?.page.dialogs.open;
  const chooser = tab.page.fileChooser.open;
  return {
    tab: tab.id,
    ...address,
    dialog: dialog && {
      ...visibleDialog(session, blocker, dialog),
      ...(blocker !== tab && session.has(blocker) && { tab: blocker.id }),
    },
    file_chooser: chooser && { multiple: chooser.multiple },
  };
}

/** Takes the events that wait to be told. What happens in a tab that is handed over stays there for now. */
function takeEvents(session: Session, tab: Tab | undefined): Pick<Report, 'events' | 'eventsOmitted'> {
  const own = tab && !tab.handedOver ? tab.events.drain() : undefined;
  const others = session.events.drain();
  return { events: [...(own?.events ?? []), ...others.events], eventsOmitted: { ...others.omitted, ...own?.omitted } };
}

function remember(session: Session, site: string | undefined, ...texts: (string | undefined)[]): void {
  if (site !== undefined && session.policy.needsGrants)
    for (const text of texts) session.shown.remember(site, text ?? '');
}

/** Notes what a report shows of its pages besides their lines. Errors and notes repeat the agent's own words, and are left out. */
function rememberPages(session: Session, { page, tabs = [], events }: Report): void {
  for (const { url, title } of page ? [page, ...tabs] : tabs) remember(session, siteOf(url), url, title);
  const messages = events.map((event) =>
    'dialog' in event ? event.dialog.message : 'message' in event ? event.message : '',
  );
  if (page) remember(session, siteOf(page.url), page.dialog?.message, page.dialog?.default_text, ...messages);
}

/** The lines of an excerpt that fit its budget, and the cursor for the rest. */
function render(
  session: Session,
  tab: Tab | undefined,
  { content: excerpt, site }: { content: Excerpt; site?: string },
  spent: number,
): { lines: string[]; cursor?: string; more?: Note } {
  // A grant may have been revoked, and a secret learnt, since the lines were read.
  const readable = new Map<Line['doc'], boolean>();
  function textOf({ doc, text }: Line) {
    if (!readable.has(doc)) readable.set(doc, session.mayRead(doc?.site));
    if (!readable.get(doc)) return undefined;
    remember(session, doc?.site ?? site, text);
    return session.vault.mask(text);
  }
  const withRefs = ({ doc }: Line, text: string) => (doc ? session.refs.inText(doc, text) : text);
  const { lines, next } = linesWithin(excerpt, spent, { textOf, withRefs });
  if (!next || !tab) return { lines };
  const cursor = tab.cursors.cursorAt(excerpt.listing, next);
  return { lines, cursor, more: moreNote(excerpt.listing, next.index, cursor) };
}

export async function resultOf({ session, message: { lang }, startedAt }: Call, ended: CallResult): Promise<Result> {
  const { content, gone = [], waiting, earlier = [] } = ended;
  const tab = session.has(ended.tab) ? ended.tab : session.current;
  const error = ended.error && toResultError(ended.error, lang);
  const page = tab && (await pageOf(session, tab, startedAt));
  const parts = earlier.map((part) => ({ step: part.step, ...render(session, tab, part, 0) }));
  const cutParts = parts.flatMap(({ step, more }) =>
    more ? note('stepHasMore', { step, more: noteText(lang, more) }) : [],
  );
  const moreGone =
    gone.length > GONE_SHOWN ? [noteText(lang, note('andMore', { count: gone.length - GONE_SHOWN }))] : [];
  // This result tells the agent that its tab has gone.
  if (session.state.lostTab === 'closed' || (session.state.lostTab && ended.tab && ended.tab !== tab))
    update(session.state, { lostTab: undefined });
  const report: Report = session.vault.maskData(
    {
      ok: !error,
      applied: ended.applied,
      page,
      settled: ended.settled,
      ...takeEvents(session, tab),
      error,
      ...ended.additions,
      terse: Boolean(content?.budget && content.budget < SMALL_BUDGET),
      waiting: waiting && noteText(lang, waiting),
      notes: [...ended.notes, ...cutParts].map((remark) => noteText(lang, remark)),
      gone: [...gone.slice(0, GONE_SHOWN), ...moreGone].join('; '),
    },
    NEVER_SECRET,
  );
  rememberPages(session, report);
  const {
    lines = [],
    cursor,
    more,
  } = content ? render(session, tab, { content, site: ended.site }, estimateTokens(toResult(report, lang).text)) : {};
  const all = parts.length ? [...parts.flatMap((part) => part.lines), ...lines] : lines;
  return toResult({ ...report, lines: all, cursor, more: more && noteText(lang, more) }, lang);
}
