import type Protocol from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import { cut } from '../../shared/text.ts';
import { mayRead } from '../consent/sites.ts';
import type { PageCalls } from '../page/main.ts';
import type { Reply } from '../page/protocol.ts';
import type { Call } from '../worker/call.ts';
import { ignore, messageOf, unless } from '../worker/waiting.ts';
import type { Method, Params, Returns } from './cdp.ts';
import { pageChanged } from './navigations.ts';
import type { Tab } from './tab.ts';

export type Answer<Name extends keyof PageCalls> = Awaited<ReturnType<PageCalls[Name]>>;

const CONTEXT_GONE =
  /context|navigated or closed|Session with given id|No frame|Promise was collected|Not attached to an active page/i;

export interface World {
  /** Our world in this document, by both of its ids, and the page's own. */
  id: number;
  uniqueId?: string;
  pageWorld?: { id: number; uniqueId: string };
}

let lastNumber = 0;

/** One document in one frame, with the page script in it. */
export class Doc {
  readonly number = ++lastNumber;
  url = '';
  /** Whose grant counts for it. Undefined for an empty page. */
  site?: string;
  /** Its first work has been waited for. */
  settled = false;
  hasReader = false;
  /** Its last outline, of which the next one sends only the difference. */
  lines?: string[];
  /** What is known of its listeners: the nodes, and when and at what cost they were looked for. */
  listeners = { nodes: new Set<number>(), at: 0, costMs: 0, grown: true };
  /** Refs by element id, and child frames' ids by their owner's. */
  readonly refs = new Map<number, number>();
  readonly childFrames = new Map<number, string>();
  private readonly going = new AbortController();
  readonly gone = this.going.signal;

  constructor(
    readonly tab: Tab,
    readonly frameId: string,
    readonly world: World,
    /** The document around it, and the id there of its `iframe`. */
    readonly outer?: { doc: Doc; id: number },
  ) {}

  get sessionId(): string | undefined {
    return this.tab.attachment.children.get(this.frameId)?.sessionId ?? this.outer?.doc.sessionId;
  }

  /** This document and those around it, out to the top. */
  get chain(): Doc[] {
    return [this, ...(this.outer?.doc.chain ?? [])];
  }

  private get context() {
    const { id, uniqueId } = this.world;
    return uniqueId ? { uniqueContextId: uniqueId } : { contextId: id };
  }

  markGone(): void {
    this.going.abort(pageChanged());
  }

  async command<M extends Method>(call: Call, method: M, params: Params<M>): Promise<Returns<M>> {
    this.gone.throwIfAborted();
    try {
      return await unless(
        this.tab.command(call, method, params, () => this.sessionId),
        this.gone,
      );
    } catch (error) {
      if (error instanceof Failure || !CONTEXT_GONE.test(messageOf(error))) throw error;
      this.tab.frames.drop(this);
      throw pageChanged();
    }
  }

  async evaluate(
    call: Call,
    expression: string,
    options: Partial<Params<'Runtime.evaluate'>> = {},
  ): Promise<Protocol.Runtime.RemoteObject> {
    const { result, exceptionDetails } = await this.command(call, 'Runtime.evaluate', {
      expression,
      silent: true,
      ...this.context,
      ...options,
    });
    if (exceptionDetails)
      throw new Error(exceptionDetails.exception?.description?.split('\n')[0] ?? exceptionDetails.text);
    return result;
  }

  /** Calls the page script. */
  async ask<Name extends keyof PageCalls>(
    call: Call,
    name: Name,
    ...args: Parameters<PageCalls[Name]>
  ): Promise<Answer<Name>> {
    const { value } = await this.evaluate(call, `tabrein.call("${name}",${JSON.stringify(args)})`, {
      awaitPromise: true,
      returnByValue: true,
    });
    const { refusal, url, title, secrets, errors, ...reply } = JSON.parse(value) as Reply;
    const { tab } = this;
    this.url = url;
    tab.session.secrets.add(secrets);
    if (!this.outer) tab.seen = { url, title, by: call };
    if (errors.length && mayRead(tab.session, this.site))
      for (const message of errors)
        tab.tell({ type: 'console_error', message: cut(tab.session.secrets.masked(message), 500) });
    if (!refusal) return reply.value as Answer<Name>;
    const blanks = Object.entries(refusal.blanks).map(([blank, text]) => [blank, this.written(String(text))]);
    throw Object.assign(new Failure(refusal.code, refusal.key as 'cancelled'), { blanks: Object.fromEntries(blanks) });
  }

  /** Calls the page script to tidy up, which must happen even after a call has been aborted. */
  tell(name: 'endAction' | 'conceal' | 'pointAt', ...args: unknown[]): void {
    const expression = `tabrein.calls.${name}(...${JSON.stringify(args)})`;
    this.tab.send('Runtime.evaluate', { expression, ...this.context }, this.sessionId).catch(ignore);
  }

  /** The page script's text, with refs for its ids. */
  written(text: string): string {
    return this.tab.session.refs.written(this, text);
  }
}
