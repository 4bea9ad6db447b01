import { Failure } from '../../shared/failure.ts';
import type { Step } from '../../shared/panel.ts';
import type { LogEntry, PageEvent } from '../../shared/result.ts';
import { Secrets } from '../../shared/secrets.ts';
import { cut, oneLine, quote, shortTab } from '../../shared/text.ts';
import type { SessionSettings } from '../../shared/wire.ts';
import type { Tab } from '../tab/tab.ts';
import { changed } from './changes.ts';
import { send } from './link.ts';
import { Refs } from './refs.ts';

const LOG_ENTRIES = 500;
const STEPS = 20;

export type Grant = 'act' | 'read' | 'denied';

export const sessions = new Map<string, Session>();

export const allTabs = () => [...sessions.values()].flatMap((session) => session.tabs);
export const tabWithId = (tabId: number | undefined) => allTabs().find((tab) => tab.tabId === tabId);

/** A line of work: its tabs, its refs, and what the person has allowed it. */
export class Session {
  agent = '';
  /** The current tab is the last. */
  tabs: Tab[] = [];
  /** The tab that a pixel agent sees: a popup comes to the front without becoming current. */
  front?: Tab;
  /** By site or pattern. */
  grants = new Map<string, Grant>();
  /** Sites for which the person has refused a request. They are not asked again. */
  readonly refused = new Set<string>();
  /** Sites answered "Read only" while no call was waiting. */
  readonly justAnswered = new Set<string>();
  /** Tabs that the person has stopped sharing. */
  readonly withdrawn = new Set<string>();
  paused = false;
  /** Actions since the last rest. */
  actions = 0;
  usedAt = Date.now();
  idleTimer?: number;
  capture = false;
  /** Events that belong to no tab any more. */
  events: PageEvent[] = [];
  steps: Step[] = [];
  pointer?: { x: number; y: number };
  refs = new Refs();
  readonly entries: LogEntry[] = [];
  readonly secrets = new Secrets();

  constructor(
    readonly name: string,
    readonly settings: SessionSettings,
  ) {}

  get current(): Tab | undefined {
    return this.tabs.at(-1);
  }

  get inFront(): Tab | undefined {
    return this.tabs.findLast((tab) => tab.dialogs.open) ?? this.front ?? this.current;
  }

  /** In the order in which they came. */
  get listed(): Tab[] {
    return this.tabs.toSorted((a, b) => a.number - b.number);
  }

  switchTo(tab: Tab): void {
    this.tabs = [...this.tabs.filter((other) => other !== tab), tab];
    this.front = tab;
    changed();
  }

  tabNamed(written: string): Tab {
    const prefix = written.trim().toUpperCase();
    const fits = (tab: Tab) => prefix && tab.id.startsWith(prefix);
    const [tab, another] = this.tabs.filter(fits);
    const blanks = { tab: quote(cut(written, 40)), tabs: this.listed.map(({ id }) => shortTab(id)).join(', ') || '-' };
    if (another) throw new Failure('invalid_argument', 'tabAmbiguous', blanks);
    if (tab) return tab;
    const anothers = allTabs().some(fits) || [...this.withdrawn].some((id) => prefix && id.startsWith(prefix));
    throw anothers ? new Failure('tab_not_yours', 'tabNotYours', blanks) : new Failure('no_tab', 'tabUnknown', blanks);
  }

  log(kind: LogEntry['kind'], summary: string, details: Pick<LogEntry, 'tab' | 'dialog' | 'by'> = {}): void {
    const entry = this.secrets.maskedIn({
      at: new Date().toISOString(),
      kind,
      summary: cut(oneLine(this.secrets.masked(summary)), 600),
      ...details,
    });
    if (this.entries.push(entry) > LOG_ENTRIES) this.entries.shift();
    send({ type: 'log', session: this.name, entry });
  }

  addStep(step: Omit<Step, 'at'>): void {
    this.steps = [
      ...this.steps.slice(1 - STEPS),
      { ...step, subject: this.secrets.masked(step.subject), at: Date.now() },
    ];
    changed();
  }
}
