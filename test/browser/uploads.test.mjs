import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { refusal } from '../support/agent.mjs';
import { sharedBrowser } from '../support/isolated.mjs';
import { RECEIVER, sha } from '../support/uploads.mjs';

const t = sharedBrowser();

test('100 MB arrive byte for byte, and one byte more is refused', async () => {
  const content = randomBytes(100 * 2 ** 20);
  const file = t.home.write('Uploads/big.bin', content);
  await t.visit(`<input type=file aria-label=File onchange="receive(files)">${RECEIVER}`);
  await t.must('upload', { target: 'button "File"', paths: 'big.bin' });
  await t.told(['big.bin', sha(content)]);
  fs.appendFileSync(file, '!');
  expect(await t.call('upload', { target: 'button "File"', paths: ['big.bin'] })).toMatchObject(refusal('too_large'));
});

test('a chooser from an input that is in no document, in a cross-site frame, is answered', async () => {
  t.home.write('Uploads/a.txt', 'A');
  await t.visit('<iframe src="http://localhost:{port}/inner"></iframe>', {
    '/inner': `<button onclick="Object.assign(document.createElement('input'), { type: 'file', onchange() { receive(this.files) } }).click()">Pick</button>${RECEIVER}`,
  });
  expect((await t.click('Pick')).page.file_chooser).toEqual({ multiple: false });
  expect(await t.call('upload', { paths: ['a.txt', 'a.txt'] })).toMatchObject({
    ...refusal('invalid_argument'),
    page: { file_chooser: {} },
  });
  await t.must('upload', { paths: ['a.txt'] });
  await t.told(['a.txt', sha('A')]);
});

test('a drop zone takes files, and something that is none says so', async () => {
  const content = randomBytes(2e6);
  t.home.write('Uploads/d.png', content);
  await t.visit(
    `<div ondragover="return false" ondrop="receive(event.dataTransfer.files); return false">Drop here</div><p>Just words</p>${RECEIVER}`,
  );
  await t.must('upload', { target: 'text=Drop here', paths: ['d.png'] });
  await t.told(['d.png', sha(content)]);
  expect((await t.call('upload', { target: 'text=Just words', paths: ['d.png'] })).error.code).toBe('no_file_chooser');
});

test('a chooser is answered behind a dialog, and the page gets the file once it is free', async () => {
  t.home.write('Uploads/a.txt', 'A');
  await t.visit(`<input type=file aria-label=File onchange="receive(files)">${RECEIVER}`);
  await t.click('File');
  await t.ask('void setTimeout(() => alert("Wait"))');
  await expect.poll(async () => (await t.call('snapshot')).error?.code).toBe('dialog_open');
  await t.must('upload', { paths: ['a.txt'] });
  await t.must('dialog', { accept: true });
  await t.told(['a.txt', sha('A')]);
});

test('links, dots and look-alike folders lead nowhere outside the roots', async () => {
  const secret = t.home.write('Uploads2/secret.txt', 'no');
  fs.symlinkSync(secret, path.join(t.home.home, 'Uploads/link.txt'));
  await t.visit('<input id=f type=file>');
  for (const file of [secret, 'link.txt', '../Uploads2/secret.txt', '~/Uploads2/secret.txt', '/no/such/file']) {
    expect(await t.call('upload', { target: 'css=#f', paths: [file] })).toMatchObject(refusal('path_not_allowed'));
  }
  expect(await t.call('upload', { target: 'css=#f', paths: ['.'] })).toMatchObject(refusal('invalid_argument'));
  expect(await t.ask('f.files.length')).toBe(0);
});

test('a folder input gets a folder with its paths, links resolved, and nothing else', async () => {
  const folder = path.dirname(t.home.write('Uploads/album/a.txt', 'A'));
  t.home.write('Uploads/album/trip/b.txt', 'BB');
  await t.visit(`<input id=album type=file webkitdirectory><input id=plain type=file multiple><button onclick="album.click()">Pick</button>
    <script>album.onchange = () => { tell([...album.files].map((file) => file.webkitRelativePath + ' ' + file.size).sort()); album.value = '' }</script>`);
  const upload = (paths, target = 'css=#album') => t.call('upload', { paths, target });
  for (const [paths, target] of [[['album/a.txt']], [['album', 'album/a.txt']], [['album'], 'css=#plain']])
    expect(await upload(paths, target)).toMatchObject(refusal('invalid_argument'));
  expect(await upload(['album'], 'button "Pick"')).toMatchObject({ ok: true, applied: 'yes' });
  const plain = ['album/a.txt 1', 'album/trip/b.txt 2'];
  await t.told(plain);
  fs.symlinkSync(t.home.write('Uploads/c.txt', 'CCC'), path.join(folder, 'z.txt'));
  fs.symlinkSync(folder, path.join(folder, 'trip/again'));
  expect(await upload(['album'])).toMatchObject({ ok: true, applied: 'yes' });
  await t.told(plain, [...plain, 'album/z.txt 3']);
  fs.symlinkSync(t.home.write('private.txt', 'P'), path.join(folder, 'out.txt'));
  expect(await upload(['album'])).toMatchObject(refusal('path_not_allowed'));
  for (let at = 0; at <= 100; at++) t.home.write(`Uploads/many/${at}.txt`, '');
  expect(await upload(['many'])).toMatchObject(refusal('too_large'));
});
