// What a redraw, a change nearby or a navigation does to refs, and to what a result shows.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refOf, refusal } from '../support/agent.mjs';
import { sharedBrowser } from '../support/isolated.mjs';

const t = sharedBrowser();
const linesOf = ({ text }) =>
  text.split('\n').flatMap((line) => (line.startsWith(' ') ? line.replace(/\[\d+\] /, '').trim() : []));
const FILLER = `<div>${'<p><i>Filler</i></p>'.repeat(250)}</div>`;

test.each([
  ['small', ''],
  ['large', FILLER],
])('a redraw of a %s page keeps refs, and only what differs is told', async (_, filler) => {
  const page = await t.visit(`<div id=app></div>${filler}<script>
    let unread = 19;
    const draw = () => app.innerHTML = '<nav><button onclick="tell(unread--); draw()">Inbox ' + unread + '</button> <button onclick="draw()">Refresh</button></nav>'
      + ['Ash', 'Elm'].map((name) => '<li>' + name + ' <button onclick="tell(\`' + name + '\`); draw()">Delete</button>').join('');
    draw()</script>`);
  const inbox = refOf(page, 'Inbox');
  const opened = await t.click(inbox);
  expect(linesOf(opened)).toEqual(['button "Inbox 18"']);
  expect(refOf(opened, 'Inbox')).toBe(inbox);
  expect((await t.click(refOf(page, 'Refresh'))).text).toContain('Nothing changed');
  await t.ask('void draw()');
  await t.click(refOf(page, 'Delete'));
  await t.told(19, 'Ash');
});

test('a change beside a control takes its ref only if the control is consequential and the change unseen', async () => {
  const page = await t.visit(`<div><button onclick="tell('run'); state.textContent = 'Busy'">Run</button>
    <button onclick="tell('delete')">Delete</button> <span id=state>Idle</span></div>`);
  await t.click(refOf(page, 'Run'));
  await t.click(refOf(page, 'Delete'));
  await t.ask('state.textContent = "Other"');
  expect(await t.click(refOf(page, 'Delete'))).toMatchObject(refusal('stale_ref'));
  await t.click(refOf(page, 'Run'));
  await t.told('run', 'delete', 'run');
});

test.each([
  ['two new fit', 'app.innerHTML += app.innerHTML'],
  ['its section is another', 'app.innerHTML = app.innerHTML.replace("Order 1", "Order 2")'],
  ['its question is another', 'app.innerHTML = app.innerHTML.replace("Ash", "Elm")'],
  ['the address is another', 'history.pushState(0, "", "/other"); app.innerHTML += ""'],
])('a redrawn button is stale if %s', async (_, change) => {
  const page = await t.visit('<div id=app><h2>Order 1</h2><p>For Ash</p><div><button>Delete</button></div></div>');
  await t.ask(change);
  expect(await t.click(refOf(page, 'Delete'))).toMatchObject(refusal('stale_ref'));
});

test('whatever becomes of a list, a ref presses the row that it was shown with or none', async () => {
  await t.visit(`<ul id=list></ul><script>
    const row = (name) => '<li><span>' + name + '</span> <button>Open</button></li>';
    let pressed;
    list.onclick = ({ target }) => pressed = target.previousElementSibling.textContent;
    const draws = {
      anew: (names) => list.innerHTML = names.map(row).join(''),
      reusing(names) {
        while (list.children.length > names.length) list.lastChild.remove();
        names.forEach((name, at) => list.children[at] ? list.children[at].firstChild.textContent = name : list.insertAdjacentHTML('beforeend', row(name)));
      },
      moving(names) {
        const old = [...list.children];
        list.replaceChildren();
        for (const name of names) {
          const at = old.findIndex((item) => item.firstChild.textContent === name);
          at < 0 ? list.insertAdjacentHTML('beforeend', row(name)) : list.append(...old.splice(at, 1));
        }
      },
    }</script>`);
  const names = fc.array(fc.constantFrom('Order 1', 'Order 2', 'Order 12', 'Order 1 copy', 'Ash'), {
    minLength: 1,
    maxLength: 4,
  });
  const round = fc.tuple(names, names, fc.constantFrom('anew', 'reusing', 'moving'), fc.nat(), fc.boolean());
  const outcomes = new Set();
  for (const [before, after, how, pick, looks] of fc.sample(round, { seed: 5, numRuns: 40 })) {
    await t.ask(`void draws.anew(${JSON.stringify(before)})`);
    const refs = (await t.must('snapshot')).text.match(/(?<=\[)\d+(?=\] button)/g).map(Number);
    await t.ask(`pressed = null, void draws.${how}(${JSON.stringify(after)})`);
    if (looks) await t.must('snapshot');
    const name = before[pick % before.length];
    const { ok, error } = await t.click(refs[pick % before.length]);
    const story = JSON.stringify({ before, after, how, name });
    expect(ok ? await t.ask('pressed') : error.code, story).toBe(ok ? name : 'stale_ref');
    const isSole = [before, after].every((list) => list.filter((one) => one === name).length === 1);
    if (how === 'anew') expect(ok, story).toBe(isSole);
    outcomes.add(`${how} ${ok}`);
  }
  expect(outcomes.size).toBe(6);
}, 60_000);

test('a changed control comes with its row, a moved card with its column, and a menu first', async () => {
  const card = (name) => `<li>${name} <button onclick="textContent = 'Following'">Follow</button>`;
  await t.visit(`<ul>${card('Ash')}${card('Elm')}${card('Fir').replace('>Follow<', '>Following<')}</ul>
    <h2>Open</h2><p id=task>Paint</p><h2>Done</h2><p>Sand</p><p id=end>Prime</p>
    <button onclick="end.after(task)">Finish</button><button onclick="task.textContent = 'Varnish'; menu.hidden = false">More</button>
    <div id=menu role=menu hidden><p role=menuitem>Rename</div>`);
  expect(linesOf(await t.click('css=li:nth-child(2) button')).join()).toMatch(/^Elm,button "Following"/);
  expect(linesOf(await t.click('Finish')).join()).toMatch(/"Done".*Paint/);
  expect(linesOf(await t.click('More')).join()).toMatch(/^menu.*Rename.*Varnish/);
});

test('a change of looks, a canvas and a write are told, where no line changes', async () => {
  await t.visit(
    `<p id=p>Text</p><button onclick="p.style.color = 'red'">Red</button><canvas></canvas>
    <button onclick="fetch('/save', { method: 'POST' })">Keep</button>`,
    { '/save': 'ok' },
  );
  expect((await t.click('Red')).text).toContain('looks changed');
  expect((await t.click('Red')).text).toContain('Nothing changed');
  expect((await t.click('css=canvas')).text).toContain('screenshot');
  expect((await t.click('Keep')).text).toMatch(/POST \S+\/save \(200\)/);
});

test("a site's header is one line on its next page, but for what differs", async () => {
  const links = (count) =>
    ['Home', 'Shop', 'Help', 'News', `Cart ${count}`].map((name) => `<a href=/third>${name}</a> `).join('');
  await t.visit(`<header>${links(1)}</header><a href=/second>On</a>`, {
    '/second': `<header>${links(2)}</header><button onclick="history.pushState(0, '', '/route'); this.remove()">Route</button>`,
    '/third': `<header>${links(2).replace('Help', 'Quit')}</header>`,
  });
  const second = await t.click('link "On"');
  expect(linesOf(second)).toEqual(['banner (as before, but for:)', 'link "Cart 2"', 'button "Route"']);
  expect((await t.must('snapshot', { target: refOf(second, 'banner') })).text).toContain('Shop');
  expect(linesOf(await t.click('Route'))).toEqual(['banner (as before)']);
  expect((await t.must('snapshot')).text).toContain('Shop');
  expect(linesOf(await t.click('link "Shop"'))).toHaveLength(5);
});

test('sorted rows are shown in their new order', async () => {
  await t.visit(`<button onclick="list.append(...[4, 2, 5, 1, 0, 3].map((at) => list.rows[at]))">Sort</button>
    <table><tbody id=list>${[...'ABCDEF'].map((name) => `<tr><td>${name}`).join('')}</table>`);
  expect(linesOf(await t.click('Sort'))).toEqual([...'ECFBAD'].map((name) => `row ${name}`));
});

test('of more changes than fit, those on screen come first', async () => {
  await t.visit(`<button onclick="list.hidden = toast.hidden = false">Load</button>
    <div id=list hidden>${Array.from({ length: 300 }, (_, at) => `<p>Record number ${at}`).join('')}</div>
    <p id=toast hidden style="position: fixed; top: 0; right: 0">Two were skipped`);
  expect((await t.click('Load', { budget: 500 })).text).toMatch(/Two were skipped.*^more:/ms);
});
