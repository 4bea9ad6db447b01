import { stringify } from 'csv-stringify/sync';
import { inBatches, type TableFormat } from './table-format.ts';

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** A signed amount or a dash begins as a formula does, and can run nothing. */
const HARMLESS = /^(?:[+-]\p{Sc}?\.?\d[\d.,]*(?:\s?[%\p{Sc}])?|-+)$/u;
/** Other separators, and digits that are lost in a number: a spreadsheet can be told to take quoted cells as text. */
const QUOTED = /[;\t\r\n]|^[+0]\d|^\d{16}/;

const asText = (cell: string) => (FORMULA.test(cell) && !HARMLESS.test(cell) ? `'${cell}` : cell);

function linesOf(rows: string[][]): string {
  return stringify(
    rows.map((row) => row.map(asText)),
    // An empty line would be no row.
    { record_delimiter: 'windows', quoted_match: QUOTED, quoted_empty: rows[0]?.length === 1 || undefined },
  );
}

export const csv: TableFormat = {
  async *encode(columns, rows) {
    // Without the byte order mark, Excel garbles accents.
    yield `\ufeff${linesOf([columns])}`;
    for await (const batch of inBatches(rows)) yield linesOf(batch);
  },
};
