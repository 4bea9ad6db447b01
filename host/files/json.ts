import { inBatches, type TableFormat } from './table-format.ts';

/** Put together as text, since an object would move a column such as "2024" to the front. */
function objectWriter(columns: string[]): (row: string[]) => string {
  const keys = columns.map((column) => JSON.stringify(column));
  return (row) => `{${row.map((cell, at) => `${keys[at]}:${JSON.stringify(cell)}`).join(',')}}`;
}

export const json: TableFormat = {
  async *encode(columns, rows) {
    const objectOf = objectWriter(columns);
    let separator = '\n';
    yield '[';
    for await (const batch of inBatches(rows)) {
      yield separator + batch.map(objectOf).join(',\n');
      separator = ',\n';
    }
    yield '\n]\n';
  },
};

export const jsonLines: TableFormat = {
  async *encode(columns, rows) {
    const objectOf = objectWriter(columns);
    for await (const batch of inBatches(rows)) yield `${batch.map(objectOf).join('\n')}\n`;
  },
};
