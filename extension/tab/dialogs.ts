import type Protocol from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import type { DialogCard } from '../../shared/panel.ts';
import type { Dialog } from '../../shared/result.ts';
import { siteOf } from '../../shared/sites.ts';
import { cut, quote } from '../../shared/text.ts';
import { mayRead } from '../consent/sites.ts';
import { abortCalls, runningCalls } from '../worker/call.ts';
import { changed } from '../worker/changes.ts';
import { allTabs } from '../worker/session.ts';
import { ignore, sleep, within } from '../worker/waiting.ts';
import { giveFocusBack } from './focus.ts';
import type { Tab } from './tab.ts';

/** An earlier accept is reported to abort the navigation on some versions of Chrome. */
const BEFOREUNLOAD_MS = 1000;
const PRESS_SHOWN_MS = 900;
const PROBE_MS = 300;
/** A confirm this soon after an approved step belongs to that step. */
const APPROVAL_MS = 5000;
const MESSAGE_LENGTH = 2000;

type Answerer = 'agent' | 'person';

export interface OpenDialog extends Dialog {
  id: number;
  site?: string;
  frameId: string;
  openedAt: number;
  /** It was raised by a step that the person approved. */
  approved: boolean;
  answeredBy?: Answerer;
  closed: Promise<void>;
}

let lastId = 0;

/** A tab's alert, confirm, prompt or beforeunload. */
export class Dialogs {
  open?: OpenDialog;
  /** The one that the agent has just answered, so that the person sees the press. */
  private pressed?: DialogCard;
  /** An approval covers one dialog. */
  private approvalUsed = 0;
  private markClosed = () => {};

  constructor(private readonly tab: Tab) {}

  get card(): DialogCard | undefined {
    if (!this.open) return this.pressed;
    const { id, type, message, default_text, site = '' } = this.open;
    return { id, type, message, default_text, site, tabId: this.tab.tabId };
  }

  /** The dialog as a session may know it. */
  told({ type, message, default_text, site }: OpenDialog, session = this.tab.session): Dialog {
    if (session !== this.tab.session || this.tab.handover !== undefined || !mayRead(session, site))
      return { type, message: '' };
    return type === 'prompt' ? { type, message, default_text } : { type, message };
  }

  onOpening({ type, message, defaultPrompt = '', url, frameId }: Protocol.Page.JavascriptDialogOpeningEvent): void {
    const { tab } = this;
    const closed = new Promise<void>((resolve) => {
      this.markClosed = resolve;
    });
    const site = siteOf(url) ?? tab.frames.known(frameId)?.site;
    const approved = Date.now() - tab.approvedAt < APPROVAL_MS && this.approvalUsed !== tab.approvedAt;
    this.approvalUsed = tab.approvedAt;
    this.open = {
      id: ++lastId,
      type,
      message: cut(message, MESSAGE_LENGTH),
      default_text: cut(defaultPrompt, MESSAGE_LENGTH),
      site,
      frameId,
      openedAt: performance.now(),
      approved,
      closed,
    };
    tab.session.log('dialog', `${type} ${quote(cut(this.told(this.open).message, 200))} opened`, {
      tab: tab.id,
      dialog: this.told(this.open),
    });
    if (type === 'beforeunload') giveFocusBack(tab, tab.tabId);
    changed();
    for (const call of runningCalls) {
      if (call.tab === tab) call.onDialog(tab);
      else if (call.tab) void holdingUp(call.tab).then((holder) => holder && call.onDialog(holder));
    }
  }

  onClosed({ result: accepted, userInput }: Protocol.Page.JavascriptDialogClosedEvent): void {
    const { open, tab } = this;
    if (!open) return;
    // Chrome tells of the person's answer and of its own alike. It dismisses a dialog itself when the page goes.
    const leaving = open.type !== 'beforeunload' && tab.navigations.heading() !== undefined;
    const by = open.answeredBy ?? (!accepted && (leaving || tab.closed || tab.crashed) ? 'browser' : 'person');
    const dialog = this.told(open);
    const text =
      open.type === 'prompt' && accepted && dialog.default_text !== undefined
        ? cut(userInput, MESSAGE_LENGTH)
        : undefined;
    tab.tell({ type: 'dialog_answered', dialog, accepted, text, by });
    tab.session.log(
      'dialog',
      `${open.type} ${quote(cut(dialog.message, 200))} ${accepted ? 'accepted' : 'dismissed'} by ${by}`,
      { tab: tab.id, dialog, by },
    );
    if (open.type === 'beforeunload' && !accepted) tab.navigations.over(open.frameId);
    if (by === 'agent') {
      // The agent has been told how far its input got, and goes on from there itself.
      abortCalls(new Failure('cancelled', 'cancelled'), (call) => call.detached && call.tab === tab);
      this.showPress(accepted);
    }
    this.forget();
  }

  forget(): void {
    if (!this.open) return;
    this.open = undefined;
    this.markClosed();
    changed();
  }

  private showPress(accepted: boolean): void {
    const card = this.card && { ...this.card, pressed: accepted ? ('accept' as const) : ('dismiss' as const) };
    this.pressed = card;
    setTimeout(() => {
      if (this.pressed === card) this.pressed = undefined;
      changed();
    }, PRESS_SHOWN_MS);
  }

  /** How long an accept must still be held back. */
  holdFor(dialog: OpenDialog): number {
    return dialog.type === 'beforeunload' ? Math.max(0, dialog.openedAt + BEFOREUNLOAD_MS - performance.now()) : 0;
  }

  /** The first answer wins. Says whether this was it. */
  async answer(dialog: OpenDialog, by: Answerer, accept: boolean, text?: string): Promise<boolean> {
    if (this.open !== dialog || dialog.answeredBy) return false;
    dialog.answeredBy = by;
    if (accept && this.holdFor(dialog)) await sleep(this.holdFor(dialog));
    try {
      await this.tab.send('Page.handleJavaScriptDialog', { accept, promptText: text ?? dialog.default_text });
    } catch {
      // Leaving may have closed the tab.
      return this.tab.closed || (accept && dialog.type === 'beforeunload' && !this.tab.attachment.attached);
    }
    await within(PROBE_MS, dialog.closed);
    return true;
  }
}

export const answersAtOnce = async (tab: Tab, ms = PROBE_MS) =>
  Boolean(
    await within(
      ms,
      tab.send('Runtime.evaluate', { expression: '0' }).catch(() => true),
    ),
  );

/** The tab whose dialog holds up this one: itself, or one that shares its process, as a popup may. */
export async function holdingUp(tab: Tab): Promise<Tab | undefined> {
  if (tab.dialogs.open) return tab;
  const site = (one: Tab) => siteOf(one.known.url)?.replace(/:\d+$/, '').split('.').slice(-2).join('.');
  const suspects = () =>
    allTabs().filter((other) => other.dialogs.open && (!site(other) || !site(tab) || site(other) === site(tab)));
  if (!suspects().length || !tab.attachment.attached || (await answersAtOnce(tab).catch(ignore))) return undefined;
  return suspects().find((other) => other.session === tab.session) ?? suspects()[0];
}
