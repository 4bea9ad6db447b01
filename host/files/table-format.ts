export type Rows = AsyncIterable<string[]>;

export interface TableFormat {
  /** The file's content, a part at a time. Every row is as long as `columns`. */
  encode(columns: string[], rows: Rows): AsyncIterable<string | Uint8Array>;
  /** Throws if the format cannot hold these rows after `before` others. */
  requireRoom?(rows: string[][], before: number): void;
}

const BATCH_CHARACTERS = 2 ** 16;

/** Rows in groups, since a write for each is slow. */
export async function* inBatches(rows: Rows): AsyncGenerator<string[][]> {
  let [batch, size] = [[] as string[][], 0];
  for await (const row of rows) {
    batch.push(row);
    for (const cell of row) size += cell.length + 1;
    if (size < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length) yield batch;
}
