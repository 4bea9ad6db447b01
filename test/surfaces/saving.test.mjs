import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { refusal } from '../support/agent.mjs';
import { ownHome, sharedBrowser } from '../support/isolated.mjs';

const t = sharedBrowser(['--tools', 'core,debug']);
const textOf = (result) => fs.readFileSync(result.path, 'utf8');
const outputs = () => fs.readdirSync(path.join(t.home.state, 'output'), { recursive: true });
const REPORT = `<main>${Array.from({ length: 1500 }, (_, at) => `<p>Paragraph ${at} of the report.</p>`).join('')}<button>End</button></main>`;

test('read and snapshot save all of a page, show little of it, and replace nothing', async () => {
  await t.visit(REPORT);
  const read = await t.must('read', { save: 'reports/a.md', budget: 50 });
  const snapshot = await t.must('snapshot', { save: 'reports/a.md', quiet: true });
  expect(snapshot.path).toBe(read.path.replace('a.md', 'a (1).md'));
  for (const result of [read, snapshot]) {
    expect(textOf(result)).toContain('Paragraph 1499');
    expect(result.bytes).toBe(fs.statSync(result.path).size);
    expect(result.text).toContain(`\nsaved: ${result.path}\n`);
    expect(result.text).toContain('Paragraph 0');
    expect([result.text.length < 1000, result.cursor]).toEqual([true, undefined]);
  }
  await t.must('click', { target: Number(/\[(\d+)\] button "End"/.exec(textOf(snapshot))[1]) });
});

test('a picture and a PDF take their format from the name, in a batch too', async () => {
  await t.visit('<h1>Chart</h1>');
  const picture = await t.must('screenshot', { save: 'chart.png' });
  expect([textOf(picture).slice(1, 4), picture.mime, picture.picture]).toEqual(['PNG', 'image/png', undefined]);
  const { steps, text } = await t.must('batch', {
    steps: [
      { tool: 'screenshot', args: { save: 'chart' } },
      { tool: 'pdf', args: { save: 'chart' } },
    ],
  });
  expect(steps.map((step) => path.basename(step.path))).toEqual(['chart.jpg', 'chart.pdf']);
  expect([textOf(steps[0]).slice(6, 10), textOf(steps[1]).slice(0, 4)]).toEqual(['JFIF', '%PDF']);
  expect(text.match(/^saved: /gm)).toHaveLength(2);
});

test("a script's value and a response are saved whole, in the form that the name asks for", async () => {
  const body = 'x'.repeat(300_000);
  await t.visit('<script>fetch("/api").then((reply) => reply.text()).then(() => tell(1))</script>', {
    '/api': (_, response) => response.writeHead(200, { 'content-type': 'text/plain' }).end(body),
  });
  await t.told(1);
  const saved = async (script, save) => textOf(await t.must('evaluate', { script, save }));
  const list = '[{ name: "=Zoë", n: -5 }]';
  expect(JSON.parse(await saved(list, 'a.json'))).toEqual([{ name: '=Zoë', n: -5 }]);
  expect(await saved(list, 'a.csv')).toBe("\ufeffname,n\r\n'=Zoë,-5\r\n");
  expect(await saved(list, 'a.xlsx')).toMatch(/^PK/);
  const long = await t.must('evaluate', { script: '"é\\n".repeat(1e6)', save: 'a.txt' });
  expect([textOf(long) === 'é\n'.repeat(1e6), long.value]).toEqual([true, undefined]);
  const [{ id }] = JSON.parse(textOf(await t.must('network', { filter: '/api', save: 'requests.json' })));
  expect(JSON.parse(textOf(await t.must('network', { id, save: 'one.json' })))[0].body === body).toBe(true);
});

test('a bad name is refused before the script runs, and a result says when nothing was saved', async () => {
  await t.visit('<h1>Page</h1>');
  const before = outputs();
  for (const [save, code] of [
    ['../a.json', 'path_not_allowed'],
    ['a.parquet', 'invalid_argument'],
  ])
    expect(await t.call('evaluate', { script: 'tell("ran")', save })).toMatchObject(refusal(code));
  await t.toldNothing();
  expect(await t.call('read', { save: 'a.csv' })).toMatchObject(refusal('invalid_argument'));
  expect(await t.call('read', { target: 'css=#none', save: 'b.md', timeout: 0.5 })).toMatchObject({ ok: false });
  expect(await t.call('evaluate', { script: '42', save: 'b.csv' })).toMatchObject({
    ok: false,
    value: 42,
    error: { message: expect.stringContaining('no table') },
  });
  const long = await t.call('evaluate', { script: '"x ".repeat(6e5)', save: 'b.csv' });
  expect([long.ok, long.value, long.cursor]).toEqual([false, undefined, expect.any(String)]);
  expect((await t.call('evaluate', { script: 'confirm("Sure?")', save: 'b.json' })).text).toContain(
    'Nothing was saved',
  );
  await t.must('dialog', { accept: true });
  expect(outputs()).toEqual(before);
});

test('evaluate and find go on from their cursors, and the script runs once', async () => {
  await t.visit(REPORT);
  const script = 'tell("ran"); return Array.from({ length: 6000 }, (_, at) => "item" + at)';
  let result = await t.must('evaluate', { script });
  expect(result.text).not.toContain('item5999');
  while (result.cursor) result = await t.must('evaluate', { script, cursor: result.cursor });
  expect(result.text).toContain('item5999');
  await t.told('ran');
  const { cursor } = await t.must('find', { query: 'Paragraph', budget: 30 });
  expect((await t.must('find', { cursor })).text).toContain('Paragraph');
});

test('a secret is masked in every file of text', async () => {
  await t.visit('<input type=password value="hush-1234"><p>It is hush-1234 today</p>');
  const script = '[{ said: document.querySelector("p").textContent }]';
  for (const [tool, args] of [
    ['read', { save: 'secret.md' }],
    ['snapshot', { save: 'secret.txt' }],
    ['evaluate', { script, save: 'secret.json' }],
    ['evaluate', { script, save: 'secret.csv' }],
  ]) {
    const text = textOf(await t.must(tool, args));
    expect(text).toMatch(/It is .* today/);
    expect(text).not.toContain('hush');
  }
});

test('what the session saved or downloaded can be uploaded, and no other file beside it', async () => {
  await t.visit('<p>Minutes</p><a href=/file>Get</a><input type=file onchange="this.files[0].text().then(tell)">', {
    '/file': (_, response) =>
      response.writeHead(200, { 'content-disposition': 'attachment; filename=got.txt' }).end('got'),
  });
  const upload = (file) => t.call('upload', { paths: [file], target: 'css=input' });
  const saved = await t.must('read', { target: 'css=p', save: 'minutes.md' });
  await upload('minutes.md');
  await t.told('Minutes\n');
  const { events } = await t.click('text=Get');
  const downloaded = () => events.find(({ state }) => state === 'done')?.path;
  while (!downloaded()) events.push(...(await t.must('snapshot')).events);
  await upload(downloaded());
  await t.told('Minutes\n', 'got');

  const other = t.home.write('.tabrein/output/other.md', 'private');
  expect(await upload(other)).toMatchObject(refusal('path_not_allowed'));
  fs.rmSync(saved.path);
  fs.symlinkSync(other, saved.path);
  expect(await upload(saved.path)).toMatchObject(refusal('path_not_allowed'));
});

test('--out writes anywhere, and replaces a file only with a whole one', async () => {
  const { home, web } = await ownHome();
  web.routes['/'] = '<p>Minutes</p>';
  await home.cli('open', web.url());
  const file = home.write('here/a.csv', 'earlier');
  expect((await home.cli('evaluate', '42', '--out', 'here/a.csv')).status).not.toBe(0);
  expect(textOf({ path: file })).toBe('earlier');
  expect((await home.cli('evaluate', '[["a"], [1]]', '--out', 'here/a.csv')).stdout).toContain(`saved: ${file}`);
  expect([textOf({ path: file }), fs.readdirSync(path.dirname(file))]).toEqual(['\ufeffa\r\n1\r\n', ['a.csv']]);
  expect(textOf((await home.cli('read', '--out', 'new/b.md', '--json')).json)).toBe('Minutes\n');
  expect((await home.cli('pdf', '--out', 'here')).status).toBe(2);
  expect((await home.cli('read', '--out', 'a.md', '--save', 'b.md')).status).toBe(2);
});
