import { type Options, parse } from 'csv-parse/sync';
import { readText } from '../read-file.ts';
import { HEADER_LINES, headerOf, MOST_LINES, type Table } from './table.ts';

const SEPARATORS = [',', ';', '\t', '|'];

const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  // As in `5" pipe`.
  relax_quotes: true,
  trim: true,
};

/** The separator is the one under which the header names the flow's columns. */
export function readCsv(file: string, names: string[]): Table {
  const text = readText(file);
  const readings = SEPARATORS.map((delimiter) => {
    const top = parse(text, { ...LENIENT, delimiter, to: HEADER_LINES, skip_records_with_error: true });
    const { cells, missing } = headerOf(top, names);
    return { delimiter, missing: missing.length, width: cells.length };
  });
  const [best] = readings.sort((a, b) => a.missing - b.missing || b.width - a.width);
  // A single column has no separator, so a comma in it is part of the value.
  const delimiter = best && best.width > 1 ? best.delimiter : '\0';
  return { lines: parse(text, { ...LENIENT, delimiter, to: MOST_LINES + 1 }), firstNumber: 1 };
}
