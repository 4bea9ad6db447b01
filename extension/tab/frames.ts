// Finds a tab's documents and puts the page script in them, each when it is first needed.
import type Protocol from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import { siteOf } from '../../shared/sites.ts';
import { isOpenable } from '../consent/sites.ts';
import type { Call } from '../worker/call.ts';
import { ignore, messageOf, Queue, within } from '../worker/waiting.ts';
import { type CdpEvent, sourceOf } from './cdp.ts';
import { Doc, type World } from './doc.ts';
import { pageChanged } from './navigations.ts';
import type { Tab } from './tab.ts';

const CHILD_WORLDS_MS = 1000;
const WORLD_ATTEMPTS = 3;
const COMMIT_MS = 500;

type Context = Protocol.Runtime.ExecutionContextDescription & { sessionId?: string };

export class Frames {
  /** False only when the page is known to have no child frame, which saves asking. */
  mayHaveChildren = true;
  /** The address that the top frame failed to load, while it shows Chrome's error page. */
  unreachable?: string;
  private readonly docs = new Map<string, Doc>();
  private readonly contexts = new Map<string, Context>();
  private readonly locks = new Map<string | undefined, Queue>();
  /** Counts each frame's documents, to tell when one changed while it was being entered. */
  private readonly generations = new Map<string, number>();

  /** Frames that have navigated to a web address, where our scripts may run. */
  private readonly onTheWeb = new Set<string>();

  constructor(private readonly tab: Tab) {}

  /** Runs work that holds remote objects, which looking for worlds in the same session would invalidate. */
  withObjects<T>(sessionId: string | undefined, work: (objectGroup: string) => Promise<T>): Promise<T> {
    const lock = this.locks.get(sessionId) ?? new Queue();
    this.locks.set(sessionId, lock);
    const objectGroup = 'tabrein';
    return lock.run(() =>
      work(objectGroup).finally(
        () => void this.tab.send('Runtime.releaseObjectGroup', { objectGroup }, sessionId).catch(ignore),
      ),
    );
  }

  known(frameId: string): Doc | undefined {
    return this.docs.get(frameId);
  }

  /** The top document, whatever its site. */
  async top(call: Call): Promise<Doc> {
    const frameId = this.tab.navigations.mainFrame;
    const doc = this.docs.get(frameId) ?? (await this.enter(call, frameId));
    if (!isOpenable(this.tab.session, doc.url) && !/^(blob:http|chrome-error:)/.test(doc.url))
      throw new Failure('restricted_page', 'restrictedTab');
    return doc;
  }

  /** The document in one of `outer`'s frames, whatever its site. */
  async child(call: Call, outer: Doc, id: number): Promise<Doc> {
    if (outer.chain.length > LIMITS.frameDepth)
      throw new Failure('too_large', 'framesTooDeep', { limit: LIMITS.frameDepth });
    const known = this.docs.get(outer.childFrames.get(id) ?? '');
    if (known) return known;
    const frameId = await this.withObjects(outer.sessionId, async (objectGroup) => {
      const { objectId } = await outer.evaluate(call, `tabrein.elementOnce(${id})`, { objectGroup });
      return objectId && (await outer.command(call, 'DOM.describeNode', { objectId })).node.frameId;
    });
    if (!frameId) throw pageChanged();
    outer.childFrames.set(id, frameId);
    await call.race(this.tab.attachment.children.get(frameId)?.ready ?? Promise.resolve());
    return this.docs.get(frameId) ?? this.enter(call, frameId, { doc: outer, id });
  }

  private enter(call: Call, frameId: string, outer?: Doc['outer']): Promise<Doc> {
    const sessionId = this.tab.attachment.children.get(frameId)?.sessionId ?? outer?.doc.sessionId;
    return this.withObjects(sessionId, async () => {
      const entered = this.docs.get(frameId);
      if (entered) return entered;
      const generation = this.generations.get(frameId);
      const doc = new Doc(this.tab, frameId, await this.worldIn(call, frameId, sessionId, !outer), outer);
      const { value } = await doc.evaluate(call, `${await sourceOf('page')};[location.href, origin]`, {
        returnByValue: true,
      });
      if (generation !== this.generations.get(frameId) || outer?.doc.gone.aborted) throw pageChanged();
      const [url = '', origin = ''] = value as string[];
      doc.url = url;
      // A frame with no address of its own belongs to whoever made it.
      doc.site = siteOf(url) ?? siteOf(origin) ?? outer?.doc.site;
      this.docs.set(frameId, doc);
      return doc;
    });
  }

  /** The content-script world, which alone can see into closed shadow roots. Where there is none, a plain one. */
  private async worldIn(call: Call, frameId: string, sessionId: string | undefined, top: boolean): Promise<World> {
    const { tab } = this;
    const context = (fits: (one: Context) => boolean) =>
      [...this.contexts.values()].findLast((one) => one.auxData?.frameId === frameId && fits(one));
    const ours = () => context(({ origin, auxData }) => origin === location.origin && !auxData?.isDefault);
    // A page tells of its navigation before the browser knows of it, and until then a script goes to the page before.
    if (top && this.onTheWeb.has(frameId)) await call.race(within(COMMIT_MS, tab.navigations.committed));
    const attempts = this.onTheWeb.has(frameId) ? WORLD_ATTEMPTS : 1;
    for (let attempt = 0; attempt < attempts && !ours(); attempt++) {
      if (attempt) await call.sleep(20 * attempt);
      // A world comes to be when a script first runs in it.
      const made = chrome.scripting
        .executeScript({ target: { tabId: tab.tabId, allFrames: !top }, func: () => {}, injectImmediately: true })
        .catch(ignore);
      const list = async () => {
        // Enabling lists the worlds. Left on, it would slow a page that logs much fivefold.
        const listing = tab.command(call, 'Runtime.enable', undefined, () => sessionId);
        if (!tab.recording) tab.send('Runtime.disable', undefined, sessionId).catch(ignore);
        await listing;
      };
      // Sent after the script, the list mostly has its world already.
      if (top) await list();
      if (ours()) break;
      await call.race(top ? made : within(CHILD_WORLDS_MS, made));
      await list();
    }
    const [own, pageWorld] = [ours(), context(({ auxData }) => auxData?.isDefault)];
    if (own) return { id: own.id, uniqueId: own.uniqueId, pageWorld };
    try {
      return {
        id: (await tab.command(call, 'Page.createIsolatedWorld', { frameId, worldName: 'Tabrein' }, () => sessionId))
          .executionContextId,
        pageWorld,
      };
    } catch (error) {
      throw /No frame/.test(messageOf(error)) ? pageChanged() : error;
    }
  }

  drop(doc: Doc): void {
    if (this.docs.get(doc.frameId) === doc) this.docs.delete(doc.frameId);
    doc.markGone();
    this.forgetContexts(doc.frameId);
    this.tab.session.refs.forget(doc);
    this.tab.touched.delete(doc);
    for (const other of this.docs.values()) if (other.outer?.doc === doc) this.drop(other);
  }

  dropAll(): void {
    for (const doc of this.docs.values()) this.drop(doc);
    this.contexts.clear();
    this.locks.clear();
    Object.assign(this.tab, { seen: undefined, baseline: undefined, chooser: undefined, suspect: false });
    this.tab.listings.clear();
  }

  private forgetContexts(frameId: string, which: (context: Context) => boolean = () => true): void {
    for (const [key, context] of this.contexts)
      if (context.auxData?.frameId === frameId && which(context)) this.contexts.delete(key);
  }

  /** A frame's document has gone from a session. In another, its next one may be there already. */
  private left(frameId: string, sessionId?: string): void {
    this.generations.set(frameId, performance.now());
    this.onTheWeb.delete(frameId);
    const doc = this.docs.get(frameId);
    if (doc) this.drop(doc);
    else this.forgetContexts(frameId, (context) => context.sessionId === sessionId);
    if (this.tab.chooser?.frameId === frameId) this.tab.chooser = undefined;
  }

  onTree({ frame, childFrames }: Protocol.Page.FrameTree): void {
    this.tab.navigations.mainFrame = frame.id;
    this.unreachable = frame.unreachableUrl;
    this.mayHaveChildren = Boolean(childFrames?.length) || this.tab.attachment.children.size > 0;
  }

  onEvent({ method, params, sessionId }: CdpEvent): void {
    if (method === 'Runtime.executionContextCreated')
      this.contexts.set(params.context.uniqueId, { ...params.context, sessionId });
    else if (method === 'Runtime.executionContextDestroyed') this.contexts.delete(params.executionContextUniqueId);
    else if (method === 'Page.frameAttached' || method === 'Target.attachedToTarget') this.mayHaveChildren = true;
    else if (method === 'Page.frameDetached') this.left(params.frameId, sessionId);
    else if (method === 'Page.frameNavigated') {
      if (!params.frame.parentId) {
        this.dropAll();
        this.generations.clear();
        this.onTheWeb.clear();
        this.unreachable = params.frame.unreachableUrl;
        this.mayHaveChildren = params.type === 'BackForwardCacheRestore';
      }
      this.left(params.frame.id, sessionId);
      if (/^https?:/.test(params.frame.url)) this.onTheWeb.add(params.frame.id);
    }
  }
}
