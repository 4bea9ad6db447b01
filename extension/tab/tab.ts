import { Failure } from '../../shared/failure.ts';
import type { PageEvent } from '../../shared/result.ts';
import type { Call } from '../worker/call.ts';
import type { Session } from '../worker/session.ts';
import { Queue, sleep } from '../worker/waiting.ts';
import { Attachment } from './attachment.ts';
import { type Method, metForeignFrame, type Params, type Returns, sendCdp, wasCutOff, wasNotAttached } from './cdp.ts';
import { Dialogs } from './dialogs.ts';
import type { Doc } from './doc.ts';
import { Frames } from './frames.ts';
import type { Line, Listing } from './listing.ts';
import { Navigations } from './navigations.ts';
import type { Recording } from './recording.ts';
import type { Picture } from './screenshot.ts';

const EVENTS_OF_A_KIND = 50;
const REATTACHMENTS = 4;

let lastNumber = 0;

/** One tab of a session, and all that is known of it. */
export class Tab {
  readonly number = ++lastNumber;
  /** The person gave it to the session. */
  shared = false;
  closed = false;
  crashed = false;
  /** A call timed out on it, so its page may be caught in a loop. */
  suspect = false;
  /** The agent's message, while the person has the tab. */
  handover?: string;
  /** When the agent's last input began and ended, and when the person's did. Epoch milliseconds. */
  inputFrom = 0;
  inputAt = 0;
  sendingInput = 0;
  personAt = 0;
  /** When the person approved the action in hand, if they did. */
  approvedAt = 0;
  /** As its top document last gave them, and in which call. */
  seen?: { url: string; title: string; by: Call };
  /** The tab whose dialog held this one up at its last result. */
  heldBy?: Tab;
  /** Kept for lists. */
  known = { url: 'about:blank', title: '' };
  events: PageEvent[] = [];
  chooser?: { multiple: boolean; frameId: string; backendNodeId?: number; sessionId?: string };
  /** The page as the agent could last have seen it. */
  baseline?: { top: Doc; url: string; lines: Line[] };
  /** The rest of a long page is being read, for `baseline` and a cursor. */
  reading = Promise.resolve();
  /** The documents that have had input since the page last settled. */
  readonly touched = new Set<Doc>();
  /** Scripts that the action in hand has asked for: true while loading. */
  readonly scripts = new Map<string, boolean>();
  /** The page has sent a request by script since the action in hand began. */
  requested = false;
  /** Tabs and downloads that are known to be on their way. */
  coming = 0;
  /** Where a rule about sites last kept it from going. */
  fencedOff?: string;
  readonly listings = new Map<string, Listing>();
  lastPicture?: Picture;
  recording?: Recording;
  viewport?: { width: number; height: number };

  readonly queue = new Queue();
  readonly attachment = new Attachment(this);
  readonly frames = new Frames(this);
  readonly navigations = new Navigations();
  readonly dialogs = new Dialogs(this);

  constructor(
    readonly session: Session,
    /** Chrome's number for it, which changes when the tab is discarded. */
    public tabId: number,
    /** Its CDP target id when we first met it. */
    readonly id: string,
  ) {}

  send<M extends Method>(method: M, params?: Params<M>, sessionId?: string): Promise<Returns<M>> {
    return sendCdp(this.tabId, method, params, sessionId);
  }

  /** Sends a command for a call, attaching again if the debugger has been thrown off. Input is never sent twice. */
  async command<M extends Method>(
    call: Call,
    method: M,
    params?: Params<M>,
    session?: () => string | undefined,
  ): Promise<Returns<M>> {
    for (let attempt = 0; ; attempt++) {
      call.signal.throwIfAborted();
      try {
        return await call.race(this.send(method, params, session?.()));
      } catch (error) {
        if (attempt === REATTACHMENTS && metForeignFrame(error)) throw new Failure('debugger_blocked', 'foreignFrame');
        if (attempt === REATTACHMENTS || !(wasNotAttached(error) || wasCutOff(error))) throw error;
        // Chrome refuses commands once such a frame starts to load, and throws us off only when it has.
        if (metForeignFrame(error)) this.attachment.onRefused();
        // If the tab has closed or the person has cancelled, word of it is on its way and ends the call.
        await call.race(sleep(30));
        await this.attachment.regain(call);
        if (!wasCutOff(error) || !method.startsWith('Input.')) continue;
        call.inDoubt = true;
        return undefined as Returns<M>;
      }
    }
  }

  /** Notes when the agent's input was, so that it is not taken for the person's. */
  async giveInput<T>(sendInput: () => Promise<T>): Promise<T> {
    // Word of one key may come while the next is being sent.
    if (Date.now() - this.inputAt > 100) this.inputFrom = Date.now();
    this.inputAt = Date.now();
    this.sendingInput++;
    try {
      return await sendInput();
    } finally {
      this.sendingInput--;
      this.inputAt = Date.now();
    }
  }

  tell(event: PageEvent): void {
    if (this.events.filter(({ type }) => type === event.type).length < EVENTS_OF_A_KIND) this.events.push(event);
  }
}
