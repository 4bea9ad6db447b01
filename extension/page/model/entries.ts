import { oneLine, withoutRefs } from '../../../shared/text.ts';
import { REF_MARK } from '../protocol.ts';
import { mask } from './secrets.ts';
import { shortened, titled } from './shown-text.ts';

/** One line of a snapshot, with secrets masked. The kept model reuses it, so only the element that adds it may alter it. */
export interface Entry {
  depth: number;
  /** The element itself or, for text, the block that holds it. */
  element: Element;
  /** `text` for plain text. */
  role: string;
  name: string;
  line: string;
  /** Set for what has a ref. */
  id?: number;
  /** Where a line of text begins. */
  start?: Text;
  /** Where in `start`, if that holds many lines. */
  offset?: number;
  /** The scrolling box that it lies in. */
  scroller?: Element;
  /** Two blocks around it, of few and of many lines: when either is far from the screen, so is this. */
  smallBlock?: Element;
  largeBlock?: Element;
  /** The same entry, one level further out. */
  lifted?: Entry;
  /** Its place in the last outline that had it. */
  sentAt?: number;
}

export const CELL_BREAK = ' | ';
const LONG_CELL = 300;
const SMALL_BLOCK_LINES = 50;
const LARGE_BLOCK_LINES = 2000;

/** Collects entries, joining inline text into lines and a table's cells into rows. */
export class Entries {
  readonly all: Entry[] = [];
  depth = 0;
  scroller?: Element;
  inRow = false;
  private text = '';
  private lastPiece = '';
  private start?: Text;
  private offset?: number;
  private block?: Element;

  get holdsText(): boolean {
    return this.start !== undefined;
  }

  get endsInDigit(): boolean {
    return /\d/.test(this.lastPiece.slice(-1));
  }

  write(text: string, node?: Text, block?: Element, offset?: number): void {
    if (!this.start && node && text.trim()) {
      this.start = node;
      this.offset = offset;
      this.block = block;
    }
    this.text += text;
    this.lastPiece = text || this.lastPiece;
  }

  /** A block's edge ends the line, except among the short contents of a row. */
  edge(): void {
    if (this.inRow && this.text.length < LONG_CELL) this.write(' ');
    else this.flush();
  }

  flush(): void {
    const { start, block } = this;
    const written = this.text;
    this.text = '';
    this.lastPiece = '';
    this.start = undefined;
    if (!start || !block) return;
    let name = mask(oneLine(written));
    while (this.inRow && name.endsWith(' |')) name = name.slice(0, -2);
    if (name) Object.assign(this.push(block, 'text', name, withoutRefs(name)), { start, offset: this.offset });
  }

  /** Every entry has every field from the start, which takes less memory than adding them, and is read faster. */
  private push(element: Element, role: string, name: string, line: string, id?: number): Entry {
    const { depth, scroller } = this;
    const entry: Entry = {
      depth,
      element,
      role,
      name,
      line,
      id,
      scroller,
      start: undefined,
      offset: undefined,
      smallBlock: undefined,
      largeBlock: undefined,
      lifted: undefined,
      sentAt: undefined,
    };
    this.all.push(entry);
    return entry;
  }

  add(element: Element, role: string, name: string, line: string, id?: number): Entry {
    this.flush();
    return this.push(element, role, mask(name), line, id);
  }

  addWithRef(element: Element, role: string, name: string, states: string, id: number): void {
    this.add(element, role, name, `${REF_MARK}${id} ${titled(role, name)}${states}`, id);
  }

  addAll(entries: Entry[]): void {
    this.flush();
    for (const entry of entries) this.all.push(entry);
  }

  /** The entries from `first` on are drawn within this block. */
  setBlock(first: number, block: Element): void {
    const count = this.all.length - first;
    for (const entry of count > LARGE_BLOCK_LINES ? [] : this.all.slice(first)) {
      if (count <= SMALL_BLOCK_LINES) entry.smallBlock = block;
      else entry.largeBlock = block;
    }
  }

  /** Runs `fill` one level deeper, and gives the index of the first entry that it may have added. */
  nested(fill: () => void, inRow = false): number {
    this.flush();
    const first = this.all.length;
    const outer = this.inRow;
    this.depth++;
    this.inRow = inRow;
    fill();
    this.flush();
    this.inRow = outer;
    this.depth--;
    return first;
  }

  /** Drops the entries from `first` on that only repeat what is shown of `name`. */
  dropRepeats(first: number, name: string): void {
    if (first === this.all.length) return;
    const bare = (text: string) => text.replace(/\s/g, '').toLowerCase();
    const said = bare(shortened(name));
    const kept = this.all.splice(first).filter((entry) => entry.id || !said.includes(bare(entry.name)));
    for (const entry of kept) this.all.push(entry);
  }

  /** Takes away the entry before `first`, and lifts those from `first` on into its place. */
  unwrap(first: number): void {
    const [, ...inner] = this.all.splice(first - 1);
    for (const entry of inner) {
      entry.lifted ??= { ...entry, depth: entry.depth - 1 };
      this.all.push(entry.lifted);
    }
  }
}
