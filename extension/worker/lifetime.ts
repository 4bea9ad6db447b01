// Sessions begin, outlive the worker, and end.
import browser from 'webextension-polyfill';
import * as z from 'zod/mini';
import { Failure } from '../../shared/failure.ts';
import { type CallMessage, sessionSettingsSchema, wideningFlag } from '../../shared/wire.ts';
import { fencePopups } from '../consent/fence.ts';
import { withdrawRequests } from '../consent/requests.ts';
import { closeQuietly, release } from '../tab/ownership.ts';
import { Tab } from '../tab/tab.ts';
import { abortCalls, type Call, runningCalls } from './call.ts';
import { changed } from './changes.ts';
import { isDaily, send } from './link.ts';
import { Refs } from './refs.ts';
import { Session, sessions } from './session.ts';
import { stored } from './stored.ts';

const savedSchema = z.object({
  name: z.string(),
  agent: z.string(),
  settings: sessionSettingsSchema,
  tabs: z.array(z.object({ tabId: z.int(), id: z.string(), shared: z.boolean(), handover: z.optional(z.string()) })),
  grants: z.array(z.tuple([z.string(), z.enum(['act', 'read', 'denied'])])),
  paused: z.boolean(),
  actions: z.int(),
  lastRef: z.int(),
});

/** Session storage outlives the worker, and ends with the browser, as its tabs' ids do. */
export function saveSessions(): void {
  const saved = [...sessions.values()].map(
    ({ name, agent, settings, tabs, grants, paused, actions, refs }): z.infer<typeof savedSchema> => ({
      name,
      agent,
      settings,
      tabs: tabs.map(({ tabId, id, shared, handover }) => ({ tabId, id, shared, handover })),
      grants: [...grants],
      paused,
      actions,
      lastRef: refs.last,
    }),
  );
  void browser.storage.session.set({ sessions: saved });
}

/** More refs than one result can hold, so that none given since the last save is given again. */
const REFS_SKIPPED = 100_000;

export async function restoreSessions(): Promise<void> {
  const saved = z.array(savedSchema).safeParse((await browser.storage.session.get('sessions')).sessions).data ?? [];
  const open = new Set(saved.length ? (await browser.tabs.query({})).map(({ id }) => id) : []);
  for (const { name, settings, tabs, grants, lastRef, ...rest } of saved) {
    const session = Object.assign(new Session(name, settings), rest, {
      grants: new Map(grants),
      refs: new Refs(lastRef + REFS_SKIPPED),
    });
    session.tabs = tabs
      .filter(({ tabId }) => open.has(tabId))
      .map(({ tabId, id, ...state }) => Object.assign(new Tab(session, tabId, id), state));
    sessions.set(name, session);
    restartIdleTimer(session);
  }
}

export function restartIdleTimer(session: Session): void {
  clearTimeout(session.idleTimer);
  session.idleTimer = setTimeout(() => {
    const busy = [...runningCalls].some((call) => call.session === session && !call.detached);
    // A daily browser is only let go: its tabs may hold work that the person wants.
    if (busy) restartIdleTimer(session);
    else void endSession(session, true).then(() => announceEnd(session));
  }, session.settings.idleTimeout * 1000);
}

const flagOf = (setting: string) =>
  `--${setting.replace(/Roots$/, 'Root').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** The call's session, begun if need be. */
export function sessionFor({ session: name, settings, explicit, agent, capture }: CallMessage): Session {
  const known = sessions.get(name);
  const flag = isDaily() && wideningFlag(settings);
  if (flag) throw new Failure('invalid_argument', 'widening', { flag });
  const differing =
    known && explicit.find((key) => JSON.stringify(settings[key]) !== JSON.stringify(known.settings[key]));
  if (differing) throw new Failure('invalid_argument', 'settingConflict', { flag: flagOf(differing) });
  const session = known ?? new Session(name, settings);
  sessions.set(name, session);
  session.agent = agent;
  session.capture ||= Boolean(capture);
  return session;
}

/** Gives the tabs that asked to stay, and were left open. */
export async function endSession(session: Session, keepTabs: boolean, closing?: Call): Promise<Tab[]> {
  if (sessions.get(session.name) !== session) return [];
  clearTimeout(session.idleTimer);
  abortCalls(new Failure('cancelled', 'sessionClosed'), (call) => call.session === session && call !== closing);
  withdrawRequests((request) => request.session === session);
  // What the person has stopped, paused or been handed is theirs to look at. An isolated browser ends as a whole.
  const keep = keepTabs || !isDaily() || stored.stopped || session.paused;
  const own = session.tabs.filter((tab) => !keep && !tab.shared && tab.handover === undefined);
  const stayed = await Promise.all(own.map(async (tab) => ((await closeQuietly(tab)) ? [] : [tab])));
  for (const tab of session.tabs) release(tab);
  sessions.delete(session.name);
  saveSessions();
  void fencePopups();
  changed();
  return stayed.flat();
}

export const announceEnd = (session: Session) => send({ type: 'session_ended', session: session.name });
