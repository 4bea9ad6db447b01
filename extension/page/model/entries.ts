import { oneLine, withoutRefs } from '../../../shared/text.ts';

/** One line of a snapshot. */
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
}

export const CELL_BREAK = ' | ';
const LONG_CELL = 300;

/** Collects entries, joining inline text into lines and a table's cells into rows. */
export class Entries {
  readonly all: Entry[] = [];
  depth = 0;
  scroller?: Element;
  inRow = false;
  private text = '';
  private start?: Text;
  private offset?: number;
  private block?: Element;

  get holdsText(): boolean {
    return this.start !== undefined;
  }

  get endsInDigit(): boolean {
    return /\d$/.test(this.text.slice(-1));
  }

  write(text: string, node?: Text, block?: Element, offset?: number): void {
    if (!this.start && node && text.trim()) {
      this.start = node;
      this.offset = offset;
      this.block = block;
    }
    this.text += text;
  }

  /** A block's edge ends the line, except among the short contents of a row. */
  edge(): void {
    if (this.inRow && this.text.length < LONG_CELL) this.text += ' ';
    else this.flush();
  }

  flush(): void {
    const { start, block } = this;
    const written = this.text;
    this.text = '';
    this.start = undefined;
    if (!start || !block) return;
    const spaced = oneLine(written);
    const name = this.inRow ? spaced.replace(/( \|)+$/, '') : spaced;
    if (name)
      this.all.push({
        depth: this.depth,
        element: block,
        role: 'text',
        name,
        line: withoutRefs(name),
        start,
        offset: this.offset,
        scroller: this.scroller,
      });
  }

  add(element: Element, role: string, name: string, line: string, id?: number): Entry {
    this.flush();
    const entry = { depth: this.depth, element, role, name, line, id, scroller: this.scroller };
    this.all.push(entry);
    return entry;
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

  /** Drops the entries from `first` on that only repeat `name`. */
  dropRepeats(first: number, name: string): void {
    if (first === this.all.length) return;
    const bare = (text: string) => text.replace(/\s/g, '').toLowerCase();
    const said = bare(name);
    const kept = this.all.splice(first).filter((entry) => entry.id || !said.includes(bare(entry.name)));
    for (const entry of kept) this.all.push(entry);
  }

  /** Takes away the entry before `first`, and lifts those from `first` on into its place. */
  unwrap(first: number): void {
    this.all.splice(first - 1, 1);
    for (const entry of this.all.slice(first - 1)) entry.depth--;
  }
}
