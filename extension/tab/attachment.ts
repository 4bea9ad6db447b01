// The debugger's hold on a tab: taken for a call, eased when the agent rests, and then let go.
import browser from 'webextension-polyfill';
import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import { interceptsDocuments } from '../consent/fence.ts';
import { type Call, runningCalls } from '../worker/call.ts';
import { isDaily, link } from '../worker/link.ts';
import { stored } from '../worker/stored.ts';
import { ignore, messageOf, sleep, within } from '../worker/waiting.ts';
import { sourceOf } from './cdp.ts';
import { clearForeignFrames } from './foreign-frames.ts';
import { startRecording } from './recording.ts';
import type { Tab } from './tab.ts';

const DOZE_MS = 3000;
/** Longer than a model takes to think, since the page loses its focus, and so its open menus, with the debugger. */
const LET_GO_MS = 30_000;
const ANSWER_MS = 2500;

/** Without this a background tab loses clicks and hangs on screenshots. The frames themselves are of no use. */
const KEEP_AWAKE = { format: 'jpeg', quality: 1, maxWidth: 16, maxHeight: 16, everyNthFrame: 1000 } as const;

const DOCUMENTS = { patterns: [{ resourceType: 'Document' as const }] };

export class Attachment {
  attached = false;
  /** The sessions of cross-process frames, by frame id. */
  readonly children = new Map<string, { sessionId: string; ready: Promise<unknown> }>();
  private attaching?: Promise<void>;
  private ready?: Promise<unknown>;
  private answers = false;
  private awake = false;
  private intercepting = false;
  private fetching = false;
  private timers: number[] = [];

  constructor(private readonly tab: Tab) {}

  get sessionIds(): (string | undefined)[] {
    return [undefined, ...[...this.children.values()].map(({ sessionId }) => sessionId)];
  }

  /** Attaches and wakes the tab for a call. Says whether its page answers. */
  async take(call: Call, keepFocus: boolean): Promise<boolean> {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    await call.race(this.attach(call, keepFocus));
    // A dialog that was open before we came can be neither seen nor answered, and holds up all else.
    if (!this.answers && !this.tab.dialogs.open) await call.race(within(ANSWER_MS, this.ready ?? Promise.resolve()));
    // So does a first navigation, until its server answers.
    const navigating = async () => Boolean((await browser.tabs.get(this.tab.tabId).catch(ignore))?.pendingUrl);
    while (!this.answers && this.attached && !this.tab.dialogs.open && (await navigating())) await call.sleep(50);
    this.wake();
    return this.answers;
  }

  /** After being thrown off in the middle of a call. */
  async regain(call: Call): Promise<void> {
    await this.take(call, true);
  }

  attach(call?: Call, keepFocus = true): Promise<void> {
    if (this.attached) return Promise.resolve();
    this.attaching ??= this.connect(call, keepFocus).finally(() => {
      this.attaching = undefined;
    });
    return this.attaching;
  }

  private async connect(call: Call | undefined, keepFocus: boolean): Promise<void> {
    const { tab } = this;
    const attach = () => chrome.debugger.attach({ tabId: tab.tabId }, '1.3').then(ignore, messageOf);
    async function attempt() {
      const problem = await attach();
      // Ours, from before the worker restarted or a frame got in the way.
      if (!problem?.includes('already attached')) return problem;
      return chrome.debugger.detach({ tabId: tab.tabId }).then(attach, attach);
    }
    if (stored.stopped) throw new Failure('stopped', 'stopped');
    if (call) await this.revive(call);
    let problem = await attempt();
    const url = problem ? ((await browser.tabs.get(tab.tabId).catch(ignore))?.url ?? '') : '';
    if (problem?.includes('different extension') && /^https?:/.test(url)) {
      const means = await clearForeignFrames(tab.tabId, keepFocus, async () => !(await attempt()));
      if (!means) throw new Failure('debugger_blocked', 'foreignFrame');
      if (!call?.notes.some(({ key }) => key === means)) call?.notes.push(note(means));
      problem = undefined;
    }
    if (problem && !url) throw new Failure('no_tab', 'tabClosed');
    if (problem && (!/^https?:/.test(url) || problem.includes('gallery')))
      throw new Failure('restricted_page', 'restrictedTab');
    if (problem) throw new Failure('debugger_blocked', 'debuggerBlocked', { detail: problem });
    this.attached = true;
    this.ready = this.prepare(await sourceOf('causes')).then(() => {
      this.answers = this.attached;
    }, ignore);
    if (!call) this.rest();
  }

  /** Chrome drops the pages of tabs that are not in use. */
  private async revive(call: Call): Promise<void> {
    const state = () => browser.tabs.get(this.tab.tabId).catch(ignore);
    if (!(await state())?.discarded) return;
    call.notes.push(note('discarded'));
    await browser.tabs.reload(this.tab.tabId);
    for (let waited = 0; waited < 5000 && (await state())?.status !== 'complete'; waited += 50) await sleep(50);
  }

  /** Sets up the tab's own session or a frame's. Commands are sent together: each round trip costs half a millisecond. */
  private prepare(causes: string, sessionId?: string): Promise<unknown> {
    const { tab } = this;
    const size = tab.viewport ?? (isDaily() ? undefined : tab.session.settings.viewport);
    const own = [
      !sessionId && tab.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
      !sessionId &&
        size &&
        tab.send('Emulation.setDeviceMetricsOverride', { ...size, deviceScaleFactor: 0, mobile: false }),
    ];
    return Promise.all([
      tab.send('Page.enable', {}, sessionId),
      interceptsDocuments(tab.session) && tab.send('Fetch.enable', DOCUMENTS, sessionId),
      (this.intercepting || link.headless) &&
        tab.send('Page.setInterceptFileChooserDialog', { enabled: true }, sessionId),
      (tab.session.capture || tab.recording) && startRecording(tab, sessionId),
      tab.send('Page.addScriptToEvaluateOnNewDocument', { source: causes, runImmediately: true }, sessionId),
      tab.send(
        'Target.setAutoAttach',
        { autoAttach: true, waitForDebuggerOnStart: true, flatten: true, filter: [{ type: 'iframe' }] },
        sessionId,
      ),
      sessionId
        ? tab.send('Runtime.runIfWaitingForDebugger', undefined, sessionId)
        : tab.send('Page.getFrameTree').then(({ frameTree }) => tab.frames.onTree(frameTree)),
      ...own,
    ]);
  }

  onChild(frameId: string, sessionId: string): void {
    const ready = sourceOf('causes').then((causes) => this.prepare(causes, sessionId));
    this.children.set(frameId, { sessionId, ready: ready.catch(ignore) });
  }

  /** A file chooser is the agent's only while it acts. The person's own open as usual. */
  interceptChoosers(enabled: boolean): void {
    if (link.headless || this.intercepting === enabled) return;
    this.intercepting = enabled;
    if (this.attached)
      for (const sessionId of this.sessionIds)
        this.tab.send('Page.setInterceptFileChooserDialog', { enabled }, sessionId).catch(ignore);
  }

  /** The person may bar or deny a site while the debugger is attached. */
  interceptDocuments(): void {
    if (this.fetching || !this.attached || !interceptsDocuments(this.tab.session)) return;
    this.fetching = true;
    for (const sessionId of this.sessionIds) this.tab.send('Fetch.enable', DOCUMENTS, sessionId).catch(ignore);
  }

  wake(): void {
    if (!this.awake) this.tab.send('Page.startScreencast', KEEP_AWAKE).catch(ignore);
    this.awake = true;
  }

  doze(): Promise<void> {
    const stopping = this.awake ? this.tab.send('Page.stopScreencast').catch(ignore) : Promise.resolve();
    this.awake = false;
    return stopping;
  }

  /** A call has ended. */
  rest(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    const { tab } = this;
    const busy = () => [...runningCalls].some((call) => call.tab === tab && !call.detached && !call.overdue);
    // Each of these would be lost with the debugger.
    const needed = () => [...runningCalls].some((call) => call.tab === tab) || tab.dialogs.open || tab.chooser;
    this.timers.push(setTimeout(() => busy() || void this.doze(), DOZE_MS));
    if (isDaily()) this.timers.push(setTimeout(() => (needed() ? this.rest() : this.letGo()), LET_GO_MS));
  }

  letGo(): void {
    const detach = () => chrome.debugger.detach({ tabId: this.tab.tabId }).catch(ignore);
    if (this.attaching) this.attaching.then(() => this.letGo(), ignore);
    else void detach();
    this.onDetached();
  }

  /** The debugger is of no use as it is, so the next call attaches afresh. */
  onRefused(): void {
    if (!this.attaching) this.onDetached();
  }

  onDetached(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    Object.assign(this, { attached: false, answers: false, awake: false, fetching: false, ready: undefined });
    this.children.clear();
    this.tab.navigations.clear();
    this.tab.dialogs.forget();
    this.tab.chooser = undefined;
  }
}
