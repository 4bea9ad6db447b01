import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { readXlsx } from 'hucre/xlsx';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { dataFile } from '../../extension/calls/data-file.ts';
import { writeTable } from '../../host/files/tables.ts';
import { xlsx } from '../../host/files/xlsx.ts';

let folder;
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tabrein-test-'));
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

async function written(name, columns, rows) {
  return fs.readFileSync((await writeTable({ path: path.join(folder, name), replace: false }, columns, rows)).path);
}
const column = (cells) => cells.map((cell) => [cell]);

test('a CSV quotes what a spreadsheet would split, and disarms what it would run', async () => {
  const cells = {
    'Zoë "Z", 李雷': '"Zoë ""Z"", 李雷"',
    'two\nlines': '"two\nlines"',
    'a;=1': '"a;=1"',
    '007': '"007"',
    '-5': '-5',
    '+4.5%': '"+4.5%"',
    '=1+1': "'=1+1",
    ' @SUM(A1)': "' @SUM(A1)",
    '-2+A1': "'-2+A1",
    '': '""',
  };
  const text = String(await written('a.csv', ['=Head'], column(Object.keys(cells))));
  expect(text).toBe(`\ufeff'=Head\r\n${Object.values(cells).join('\r\n')}\r\n`);
});

test('an XLSX has numbers where they show as they did, and no formula', async () => {
  const texts = [
    'Zoë 李雷 😀',
    'two\nlines',
    ' <b>& ',
    '007',
    '=1+1',
    '1.000',
    '1e5',
    '4111111111111111',
    '_x0041_',
    'a\uffff\u0001b',
    '-0',
  ];
  const file = await written('a.xlsx', ['=Head'], column([...texts, '-5', '0', '4.50', '7']));
  expect((await readXlsx(file)).sheets[0].rows.flat()).toEqual(['=Head', ...texts, -5, 0, 4.5, 7]);
  const sheet = strFromU8(unzipSync(file)['xl/worksheets/sheet1.xml']);
  expect(sheet).not.toMatch(/<f[ >]|\uffff/);
  // Each cell has its own format: 4.50 keeps its decimals, and the 7 below it gets none.
  const styleOf = (value) => new RegExp(`<c r="\\w+"([^>]*)><v>${value}<`).exec(sheet)[1];
  expect(styleOf(4.5)).not.toBe(styleOf(7));
  expect(styleOf(7)).toBe(styleOf(-5));
});

test('what no sheet can hold is refused, and leaves no file', async () => {
  const tooLarge = { code: 'too_large', key: 'sheetTooLarge' };
  await expect(written('a.xlsx', ['a'], column(['fits', 'x'.repeat(32_768)]))).rejects.toMatchObject(tooLarge);
  await expect(written('a.xlsx', Array(16_385).fill('a'), [])).rejects.toMatchObject(tooLarge);
  expect(fs.readdirSync(folder)).toEqual([]);
  xlsx.requireRoom([['last']], 1_048_574);
  expect(() => xlsx.requireRoom([['one more']], 1_048_575)).toThrow();
});

test('a list of objects, or of lists, is a table', () => {
  expect(dataFile('a.csv', [{ a: 1 }, { constructor: [true], a: null }])).toEqual({
    columns: ['a', 'constructor'],
    rows: [
      ['1', ''],
      ['', '[true]'],
    ],
  });
  expect(dataFile('a.XLSX', [['a'], [1, 2]])).toEqual({ columns: ['a', ''], rows: [['1', '2']] });
  for (const value of ['a,b', [1], { a: 1 }, undefined]) expect(() => dataFile('a.csv', value)).toThrow();
});
