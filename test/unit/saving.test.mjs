import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import * as saving from '../../host/native/saving.ts';

let top;
let folder;
beforeEach(() => {
  top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'tabrein-test-')));
  folder = path.join(top, 'output');
});
afterEach(() => {
  saving.discardFilesOf('s');
  fs.rmSync(top, { recursive: true });
});

const open = (name, table = false) => saving.openFile({ session: 's', folder, name, table });
const filesIn = (place) =>
  fs.readdirSync(place, { recursive: true }).filter((name) => fs.lstatSync(path.join(place, name)).isFile());

async function save(name, text = 'text') {
  const id = await open(name);
  saving.appendBytes(id, btoa(text));
  return path.relative(folder, (await saving.publishFile(id)).path);
}

test('a name that leaves the folder is refused, and makes nothing', async () => {
  fs.mkdirSync(folder);
  fs.symlinkSync(top, path.join(folder, 'link'));
  const names = [
    '../a',
    'b/../../a',
    '..\\a',
    `${top}/a`,
    '~/a',
    'C:\\a',
    'link/a',
    'link/new/a',
    '..',
    '../output2/a',
  ];
  for (const name of names) await expect(open(name), name).rejects.toMatchObject({ code: 'path_not_allowed' });
  for (const name of ['.', 'b/', ' ']) await expect(open(name)).rejects.toMatchObject({ code: 'invalid_argument' });
  expect([fs.readdirSync(top), fs.readdirSync(folder)]).toEqual([['output'], ['link']]);
});

test('a name is made fit for every system', async () => {
  expect(await save('2024/März 李.md')).toBe('2024/März 李.md');
  expect(await save(path.join(folder, 'whole.md'))).toBe('whole.md');
  expect(await save('aux/CON.txt')).toBe('aux_/CON_.txt');
  expect(await save('a:b?\0\u202e.txt. ')).toBe('a_b__.txt');
  expect(await save(`${'李'.repeat(200)}.txt`)).toMatch(/^李{78}\.txt$/);
});

test('a name that is taken gets a number, even if a link has it', async () => {
  expect([await save('a.md', 'one'), await save('a.md', 'two')]).toEqual(['a.md', 'a (1).md']);
  fs.symlinkSync(path.join(top, 'elsewhere'), path.join(folder, 'b.md'));
  expect(await save('b.md')).toBe('b (1).md');
  expect([fs.readFileSync(path.join(folder, 'a.md'), 'utf8'), fs.readdirSync(top)]).toEqual(['one', ['output']]);
});

test('nothing shows before a file is whole, or after it is discarded', async () => {
  const id = await open('a.bin');
  saving.appendBytes(id, Buffer.alloc(2 ** 20).toString('base64'));
  expect(filesIn(folder)).toEqual([]);
  const publishing = saving.publishFile(id);
  saving.discardFile(id);
  await expect(publishing).rejects.toThrow();
  expect(filesIn(folder)).toEqual([]);
  await expect(saving.publishFile(id)).rejects.toMatchObject({ key: 'saveLost' });
});

test('a table goes on in the same file, and its short rows are padded', async () => {
  await expect(open('a.txt', true)).rejects.toMatchObject({ key: 'saveExtension' });
  const id = await open('a.JSONL', true);
  saving.appendRows(id, [['1']]);
  const first = await saving.publishFile(id, ['n']);
  saving.appendRows(id, [['2', 'x\ny']]);
  const second = await saving.publishFile(id, ['n', '2024']);
  const text = '{"n":"1","2024":""}\n{"n":"2","2024":"x\\ny"}\n';
  expect([second, filesIn(folder)]).toEqual([{ ...first, bytes: text.length }, ['a.JSONL']]);
  expect(fs.readFileSync(second.path, 'utf8')).toBe(text);
});
