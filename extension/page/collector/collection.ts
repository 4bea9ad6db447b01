import type { Cell, CellReader } from './cell-text.ts';
import { boxOf, markupOf, numberIn, rawText } from './page.ts';
import type { Column, Part, Shape } from './protocol.ts';
import { LOADING } from './words.ts';

export interface Row {
  /** Several, where a grid draws its pinned columns apart. */
  parts: [Element, ...Element[]];
  /** Its place in the whole collection, if the markup gives it. */
  index?: number;
}

/** A row's cells, by their columns' keys. */
export type Cells = Map<string, Cell>;

/** A table, a grid, or a list of cards. */
export interface Collection {
  readonly root: Element;
  readonly shape: Omit<Shape, 'nth'>;
  /** The rows that are in the page now, in order. */
  rows(): Row[];
  /** Reads rows that follow those read before. Undefined stands for what turns out to be no row. */
  read(rows: Row[], reader: CellReader): (Cells | undefined)[];
  /** Those met so far. */
  columns(): Column[];
  /** How many rows the markup says that there are. */
  markedTotal(): number | undefined;
  /** It says that it has columns which are not drawn. */
  lacksColumns?(): boolean;
  template?: Part;
}

const INDEXES = ['aria-rowindex', 'aria-posinset', 'data-index', 'data-item-index', 'data-rowindex', 'row-index'];

/** The attribute that numbers these rows, if one does. */
export const indexAttribute = (row?: Element) => row && INDEXES.find((name) => numberIn(row, name) !== undefined);

export const textOf = ({ parts }: Row) => parts.map(rawText).join(' ').trim();

const PLACEHOLDER = /skeleton|shimmer|placeholder|loading|spinner/i;

/** A row that stands in for one which is still to come. */
export function isPlaceholder(row: Row, text = textOf(row)): boolean {
  if (text) return text.length < 40 && LOADING.test(text);
  const [element] = row.parts;
  return (
    boxOf(element).height > 1 &&
    (element.ariaBusy === 'true' ||
      [element, ...element.querySelectorAll('*')].some((one) => PLACEHOLDER.test(markupOf(one))))
  );
}
