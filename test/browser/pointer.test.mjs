import { expect, test } from 'vitest';
import { refOf, refusal } from '../support/agent.mjs';
import { sharedBrowser } from '../support/isolated.mjs';

const t = sharedBrowser();
const COUNT =
  '<script>let presses = 0; addEventListener("click", () => presses++); addEventListener("mousedown", () => presses++)</script>';

test('a click on a covered button reaches neither the button nor its cover, and names the way out', async () => {
  await t.visit(
    `<button>Buy</button><div style="position: fixed; inset: 0"></div><div role=dialog aria-label=Cookies style="position: fixed; bottom: 0"><button>Reject all</button></div>${COUNT}`,
  );
  const { error, applied } = await t.click('Buy');
  expect([applied, error.message, error.hint]).toEqual([
    'no',
    expect.stringContaining('covered by dialog "Cookies"'),
    expect.stringMatching(/\[\d+\] button "Reject all"/),
  ]);
  expect(await t.ask('presses')).toBe(0);
});

test('a cover that comes as the pointer arrives does not get the click', async () => {
  await t.visit(
    `<button onmouseover="veil.hidden = false">Buy</button><div id=veil hidden style="position: fixed; inset: 0">Offer</div>${COUNT}`,
  );
  expect(await t.click('Buy')).toMatchObject(refusal('not_actionable'));
  expect(await t.ask('presses')).toBe(0);
});

test.each([
  ['<button aria-disabled=true>Go</button>', /disabled/],
  ['<fieldset disabled><button>Go</button></fieldset>', /disabled/],
  ['<button hidden>Go</button>', /hidden/],
  ['<button style="pointer-events: none">Go</button>', /pointer/],
])('%s is refused, saying why', async (markup, why) => {
  await t.visit(markup + COUNT);
  expect(await t.click('Go')).toMatchObject({
    applied: 'no',
    error: { code: 'not_actionable', message: expect.stringMatching(why) },
  });
  expect(await t.ask('presses')).toBe(0);
});

test('a moving button is clicked when it has stopped', async () => {
  await t.visit(
    '<button id=b onclick="tell(Math.round(getBoundingClientRect().x))" style="position: absolute; left: 0">Run</button>',
  );
  await t.ask('void b.animate({ left: "600px" }, { duration: 600, fill: "forwards" })');
  await t.click('Run');
  await t.told(600);
});

test('a button is reached through turned, scaled and scrolled frames', async () => {
  await t.visit(
    '<div style="height: 2000px"></div><iframe src="http://b.test:{port}/b" style="width: 600px; height: 400px; border: 9px solid; transform: rotate(20deg) scale(0.7)"></iframe>',
    {
      '/b': '<div style="height: 900px"></div><iframe src="http://c.test:{port}/c" style="padding: 15px; scale: 0.8"></iframe>',
      '/c': '<div style="height: 700px"></div><button onclick="tell(1)" style="margin-left: 200px">Deep</button>',
    },
  );
  expect(await t.click('Deep')).toMatchObject({ ok: true, applied: 'yes' });
  await t.told(1);
});

test("a cover over a frame is named, and the frame's button is left alone", async () => {
  await t.visit(
    '<iframe src="http://b.test:{port}/b"></iframe><div role=dialog aria-label=Survey style="position: fixed; inset: 0"></div>',
    { '/b': '<button>Inner</button>' },
  );
  expect(await t.click('Inner')).toMatchObject({
    applied: 'no',
    error: { message: expect.stringContaining('Survey') },
  });
});

test('a click on a card avoids the button in its middle', async () => {
  const page = await t.visit(
    '<div onclick="tell(event.target.localName)" style="cursor: pointer; width: 300px; height: 90px; display: grid; place-items: center">Card<button style="position: absolute">Delete</button></div>',
  );
  await t.click(refOf(page, 'clickable'));
  await t.told('div');
});

test('modifiers, hover menus and a native list work', async () => {
  await t.visit(`<style>#m a { display: none } #m:hover a { display: block }</style><div id=m>Menu<a href=#x>Item</a></div>
    <button onclick="tell([event.shiftKey, event.ctrlKey])">Pick</button><select id=s aria-label=Tree><option>Ash<option>Birch</select>`);
  expect((await t.must('hover', { target: 'text=Menu' })).text).toContain('link "Item"');
  await t.click('Pick', { modifiers: ['shift', 'Mod'] });
  await t.told([true, true]);
  expect((await t.click('combobox "Tree"')).text).toContain('"Birch"');
  await t.must('type', { text: 'B' });
  expect(await t.ask('s.value')).toBe('Birch');
});

test.each([false, true])('a SortableJS list is reordered (fallback: %s)', async (forceFallback) => {
  await t.visit(`<ul id=l>${['One', 'Two', 'Three', 'Four'].map((name) => `<li style="padding: 12px">${name}</li>`).join('')}</ul>
    <script src="/npm/sortablejs/Sortable.min.js"></script><script>Sortable.create(l, { animation: 150, forceFallback: ${forceFallback} })</script>`);
  expect((await t.must('drag', { from: 'text=One', to: 'text=Three' })).applied).toBe('yes');
  expect(await t.ask('l.innerText')).toBe('Two\nThree\nOne\nFour');
  await t.must('drag', { from: 'text=Four', to: 'text=Two' });
  expect(await t.ask('l.innerText')).toBe('Four\nTwo\nThree\nOne');
});

test('a native drag carries its data far down the page, and says when nothing took it', async () => {
  await t.visit(`<p draggable=true ondragstart="event.dataTransfer.setData('text', 'cargo')">Crate</p><p>Wall</p><div style="height: 3000px"></div>
    <p ondragover="return false" ondrop="tell(event.dataTransfer.getData('text')); return false">Dock</p>`);
  expect((await t.must('drag', { from: 'text=Crate', to: 'text=Wall' })).applied).toBe('partly');
  expect((await t.must('drag', { from: 'text=Crate', to: 'text=Dock' })).applied).toBe('yes');
  await t.told('cargo');
});

test('a slider is dragged to a point', async () => {
  await t.visit(
    '<input id=r type=range aria-label=Level style="position: absolute; left: 0; top: 0; width: 400px; height: 20px; margin: 0">',
  );
  await t.must('drag', { from: 'slider "Level"', to: { x: 399, y: 10 } });
  expect(await t.ask('r.value')).toBe('100');
});

test('scrolling finds the grid of an app, shows its new rows, and says when it is at the end', async () => {
  await t.visit(`<body style="margin: 0; overflow: hidden"><div id=g style="height: 100vh; overflow: auto"><div id=rows style="height: 30000px; position: relative"></div></div><script>
    (g.onscroll = () => { const first = Math.floor(g.scrollTop / 30); rows.innerHTML = Array.from({ length: 24 }, (_, n) => '<div style="position: absolute; top: ' + (first + n) * 30 + 'px">Row ' + (first + n) + '</div>').join('') })()</script>`);
  expect((await t.must('scroll', { direction: 'up' })).applied).toBe('no');
  expect((await t.must('scroll', { direction: 'down', amount: 3000 })).text).toContain('Row 110');
  await t.must('scroll', { direction: 'down', amount: 30, x: 100, y: 100 });
  expect(await t.ask('g.scrollTop')).toBe(3030);
});

test('a canvas gets the wheel, and a target is brought into view', async () => {
  await t.visit(
    '<canvas onwheel="tell(event.deltaY); return false"></canvas><div style="height: 4000px"></div><p>Foot</p>',
  );
  await t.must('scroll', { direction: 'down', amount: 120, x: 50, y: 50 });
  await t.told(120);
  expect((await t.must('scroll', { target: 'text=Foot' })).text).toContain('Foot');
  expect(await t.ask('scrollY')).toBeGreaterThan(3000);
});
