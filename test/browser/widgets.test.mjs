import { beforeAll, expect, test } from 'vitest';
import { refusal } from '../support/agent.mjs';
import { bundled } from '../support/bundled.mjs';
import { sharedBrowser } from '../support/isolated.mjs';

const t = sharedBrowser();
const fill = (target, value, more) => t.call('fill', { target, value, ...more });
const set = (target, value, more) => t.must('fill', { target, value, ...more });

let widgets;
beforeAll(async () => {
  widgets = await bundled('widgets');
}, 90_000);

const visit = (family, head = '') =>
  t.visit(`${head}<div id=root></div><script>family = '${family}'</script><script src=/app.js></script>`, {
    '/app.js': widgets,
  });

test.for([['ant'], ['mui'], ['mantine', '<link rel=stylesheet href=/npm/@mantine/core/styles.css>'], ['reactSelect']])(
  "%s's controls take their values, and a filter is no choice",
  async ([family, head]) => {
    await visit(family, head);
    const control = (name) => `combobox "${name}"`;
    const { error } = await fill(control('One'), 'Elm');
    expect(error).toMatchObject({ code: 'value_rejected', hint: expect.stringContaining('"Red oak"') });
    expect(await fill(control('One'), 'oak')).toMatchObject(refusal('ambiguous_target'));
    expect((await t.ask('state')).one).toBe('Ash');
    await set(control('One'), 'birch');
    expect((await t.ask('state')).one).toBe('Silver birch');
    const values = { One: 'Pine', Many: ['Pine', 'Red oak'], Room: 'Room 41' };
    await t.must('fill', { fields: Object.entries(values).map(([name, value]) => ({ target: control(name), value })) });
    await set(control('One'), 'Pine');
    expect(await t.ask('state')).toMatchObject({ one: 'Pine', many: ['Pine', 'Red oak'], room: 'Room 41' });
    if (family === 'reactSelect') return;
    await set('slider "Level"', 47);
    await set(control('Free'), 'Silver');
    expect(await t.ask('state')).toMatchObject({ free: 'Silver', level: 47 });
  },
);

test('Select2 is searched on its server, and takes a list', async () => {
  await t.visit(
    `<link rel=stylesheet href=/npm/select2/dist/css/select2.css>
    <script src=/npm/jquery/dist/jquery.js></script>
    <script>Object.assign($, { isArray: Array.isArray, trim: (text) => (text ?? '').trim(), isFunction: (one) => typeof one === 'function', camelCase: (name) => name })</script>
    <script src=/npm/select2/dist/js/select2.js></script>
    <p id=a><select id=one style="width: 200px"></select>
    <p id=b><select id=many multiple style="width: 300px"><option selected>Ash<option>Elm<option>Oak</select>
    <script>$(one).select2({ minimumInputLength: 2, ajax: { url: '/trees', delay: 100, dataType: 'json' } }); $(many).select2()</script>`,
    { '/trees': (_, response) => response.end('{"results":[{"id":7,"text":"Pine cone"},{"id":8,"text":"Pine"}]}') },
  );
  await set('css=#a [role=combobox]', 'Pine');
  await set('css=#b [role=combobox]', ['Elm', 'Oak']);
  expect(await t.ask('[one.value, $(many).val()]')).toEqual(['8', ['Elm', 'Oak']]);
});

const HOME_MADE = `<style>.dropdown-menu { display: none; position: absolute; background: #fff } .open .dropdown-menu { display: block }</style>
  <div id=app></div><button onclick="tell('deleted')">Delete</button><script>
  const chosen = { size: 'Small', town: 'Oslo', stuck: 'Small' };
  const menu = (names) => '<div class=dropdown-menu>' + names.map((name) => '<div class=dropdown-item>' + name + '</div>').join('') + '</div>';
  const sizes = (id) => '<div id=' + id + '><div class=dropdown-trigger>' + chosen[id] + ' <span>▾</span></div>' + menu(['Small', 'Large', 'Extra large']) + '</div>';
  const draw = () => app.innerHTML = sizes('size') + '<div id=town><input class=dropdown-search value=' + chosen.town + '>' + menu(['Oslo', 'Bergen']) + '</div>' + sizes('stuck');
  app.onclick = ({ target }) => {
    const widget = target.closest('[id]');
    if (target.matches('input')) return;
    if (!target.matches('.dropdown-item')) return widget.classList.toggle('open');
    if (widget.id !== 'stuck') chosen[widget.id] = target.textContent;
    draw();
  };
  app.oninput = ({ target }) => { town.classList.add('open'); for (const item of target.nextSibling.children) item.hidden = !item.textContent.includes(target.value) };
  onkeydown = ({ key }) => { if (key === 'Escape') document.querySelector('.open')?.classList.remove('open') };
  draw()</script>`;

test('a dropdown without ARIA is chosen in, left as it was if it lacks the option, and not believed unseen', async () => {
  await t.visit(HOME_MADE);
  await set('css=#size .dropdown-trigger', 'large');
  await set('css=#town input', 'Bergen');
  expect(await fill('css=#size .dropdown-trigger', 'Huge')).toMatchObject(refusal('value_rejected'));
  expect((await fill('css=#town input', 'Paris')).error.hint).toContain('"Oslo", "Bergen"');
  expect(await t.ask('[chosen, town.firstChild.value, document.querySelectorAll(".open").length]')).toEqual([
    { size: 'Large', town: 'Bergen', stuck: 'Small' },
    'Bergen',
    0,
  ]);
  expect((await fill('css=#stuck .dropdown-trigger', 'Large')).error.code).toBe('value_rejected');
  expect(await fill('button "Delete"', 'Large')).toMatchObject(refusal('not_actionable'));
  await t.toldNothing();
});

test('the option that a multi-select only highlights is not taken for a choice to drop', async () => {
  await t.visit(`<div role=combobox id=box aria-controls=list>None</div><div id=list role=listbox hidden>
    <div role=option>Ash</div><div role=option>Elm</div><div role=option>Oak</div></div><script>const chosen = [];
    box.onclick = () => { list.hidden = !list.hidden };
    list.onclick = ({ target }) => {
      chosen.push(target.textContent); box.textContent = chosen.join(', '); target.remove();
      list.firstElementChild.className = 'selected'; list.firstElementChild.ariaSelected = true;
    }</script>`);
  await set('css=#box', ['Elm']);
  expect(await t.ask('[chosen, list.hidden]')).toEqual([['Elm'], true]);
});

test('a home-made switch, checkbox and chip are set, through a redraw, and only if they differ', async () => {
  await t.visit(`<div id=app></div><script>const on = [false, true, false];
    const draw = () => app.innerHTML = '<div class="toggle-switch ' + (on[0] ? 'active' : '') + '" style="height: 20px"></div>'
      + '<label><span class="custom-checkbox ' + (on[1] ? 'checked' : '') + '"></span>Remote</label>'
      + '<div class="chip ' + (on[2] ? 'selected' : '') + '">Design</div>';
    app.onclick = ({ target }) => { const at = [...app.children].indexOf(target); on[at] = !on[at]; draw() }; draw()</script>`);
  const fields = [true, false, true].map((value, at) => ({ target: `css=#app > :nth-child(${at + 1})`, value }));
  await t.must('fill', { fields });
  await t.must('fill', { fields });
  expect(await t.ask('on')).toEqual([true, false, true]);
});

test('a value that the page used is a success, and one that it only complained of is not', async () => {
  await t.visit(`<div><p id=tags></p><input id=tag></div><div><p id=out role=alert></p><input id=picky></div>
    <div id=code>${'<input maxlength=1 size=1>'.repeat(4)}</div>
    <input id=title onblur="setTimeout(() => box.checked = true, 50)"><input id=box type=checkbox onclick="tell('pressed')"><script>
    tag.oninput = () => { const parts = tag.value.split(','); tag.value = parts.pop(); tags.append(...parts) };
    picky.oninput = () => { out.textContent = picky.value; picky.value = '' };
    code.oninput = ({ target }) => target.nextSibling?.focus()</script>`);
  await set('css=#tag', 'red,blue,');
  await t.must('type', { target: 'css=#tag', text: 'green,' });
  await set('css=#code :first-child', '12 34');
  expect((await fill('css=#picky', 'red')).error.code).toBe('value_rejected');
  await t.must('fill', {
    fields: [
      { target: 'css=#title', value: 'garden' },
      { target: 'css=#box', value: true },
    ],
  });
  expect(await t.ask('[tags.textContent, [...code.children].map(({ value }) => value).join(), box.checked]')).toEqual([
    'redbluegreen',
    '1,2,3,4',
    true,
  ]);
  await t.toldNothing();
});

test('replace changes one place, and is no way to guess at a secret', async () => {
  await t.visit(`<textarea id=plain>one two\n  two three\n</textarea><input id=word type=password value=hunter2secret>
    <textarea id=leak>key: hunter2secret</textarea>
    <link rel=stylesheet href=/npm/quill/dist/quill.core.css><div id=rich><p>Dear <b>Ann</b>, see you on Monday.</p><p><i>Bye</i></p></div>
    <script src=/npm/quill/dist/quill.js></script><script>const quill = new Quill(rich)</script>`);
  expect(await fill('css=#plain', 'x', { replace: 'two' })).toMatchObject(refusal('ambiguous_target'));
  expect(await fill('css=#plain', 'x', { replace: 'four' })).toMatchObject(refusal('not_found'));
  await set('css=#plain', '3', { replace: 'three' });
  await set('css=#plain', '', { replace: 'one ' });
  await set('css=.ql-editor', 'Friday', { replace: 'Monday' });
  for (const target of ['css=#word', 'css=#leak'])
    for (const replace of ['hunter', 'wrong'])
      expect(await fill(target, 'x', { replace })).toMatchObject(refusal('secret_field'));
  expect(await t.ask('[plain.value, quill.root.innerHTML]')).toEqual([
    'two\n  two 3\n',
    '<p>Dear <strong>Ann</strong>, see you on Friday.</p><p><em>Bye</em></p>',
  ]);
});

const CODE = Array.from({ length: 200 }, (_, at) => `  call(${at});\n`).join('');

test.for(['CodeMirror', 'Monaco'])('replace reaches a line that %s has not drawn', async (name) => {
  if (name === 'CodeMirror') await visit('codeMirror', `<script>code = ${JSON.stringify(CODE)}</script>`);
  else {
    await t.visit(`<div id=root style="height: 200px"></div><script src=/npm/monaco-editor/min/vs/loader.js></script><script>
      require.config({ paths: { vs: '/npm/monaco-editor/min/vs' } });
      const started = new Promise((done) => require(['vs/editor/editor.main'], () => done(editor = monaco.editor.create(root, { value: ${JSON.stringify(CODE)} }))))</script>`);
    await t.ask('started.then(() => 1)');
  }
  const target = 'css=#root [role=textbox]';
  expect(await fill(target, 'x', { replace: 'call(' })).toMatchObject(refusal('ambiguous_target'));
  await set(target, 'stop({', { replace: 'call(190' });
  expect(await t.ask('editor.getValue?.() ?? editor.state.doc.toString()')).toBe(CODE.replace('call(190', 'stop({'));
});
