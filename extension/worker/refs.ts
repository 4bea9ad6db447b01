import { Failure } from '../../shared/failure.ts';
import { FRAME_MARK, REF_MARK } from '../page/protocol.ts';
import type { Doc } from '../tab/doc.ts';

/** An element: a document, and the id that its page script gave it. */
export interface Handle {
  doc: Doc;
  id: number;
}

const MARKED = new RegExp(`${REF_MARK}(\\d+)|${FRAME_MARK}\\d+ `, 'g');

/** Beyond this many in one session, the oldest go stale. */
const KEPT = 100_000;

/** A session's refs. Only an element that is shown gets one, which keeps the numbers short. */
export class Refs {
  private readonly handles = new Map<number, Handle>();

  constructor(public last = 0) {}

  refOf({ doc, id }: Handle): number {
    const known = doc.refs.get(id);
    if (known) return known;
    doc.refs.set(id, ++this.last);
    if (!doc.gone.aborted) this.handles.set(this.last, { doc, id });
    const oldest = this.handles.get(this.last - KEPT);
    oldest?.doc.refs.delete(oldest.id);
    this.handles.delete(this.last - KEPT);
    return this.last;
  }

  /** Puts refs in place of the ids in a page script's text. */
  written(doc: Doc, text: string): string {
    return text.replace(MARKED, (_, id?: string) => (id ? `[${this.refOf({ doc, id: Number(id) })}]` : ''));
  }

  find(ref: number): Handle | undefined {
    return this.handles.get(ref);
  }

  handleOf(ref: number): Handle {
    const handle = this.handles.get(ref);
    if (handle) return handle;
    throw ref >= 1 && ref <= this.last
      ? new Failure('stale_ref', 'refGone', { ref: `[${ref}]` })
      : new Failure('not_found', 'refUnknown', { ref });
  }

  forget(doc: Doc): void {
    for (const ref of doc.refs.values()) this.handles.delete(ref);
  }
}

/** A page script's text without its ids, for the person and the log. */
export const unmarked = (text: string) => text.replace(MARKED, '').trim();
