import { afterAll, expect, test } from 'vitest';
import { refusal } from '../support/agent.mjs';
import { dailyBrowser } from '../support/daily.mjs';
import { startDesktop } from '../support/desktop.mjs';

let desktop;
afterAll(() => desktop.stop());
const t = dailyBrowser(async () => {
  desktop = await startDesktop();
  return { display: desktop.display };
});

const WORK = `<input id=f aria-label=Note><button onclick="tell(f.value)">Keep</button><a href="/other" target=_blank>Elsewhere</a><select aria-label=Tree><option>Ash</select><div style="height: 5000px"></div>`;
const activeWindow = () => desktop.xdotool('getactivewindow', 'getwindowname');

/** The person opens a page of their own, in the window where the agent's tabs are, and puts the caret in it. */
async function startWriting() {
  t.web.routes['/letter'] = '<textarea id=letter autofocus onblur="tell(`blur`)"></textarea>';
  await t.popup.evaluate(
    `chrome.tabs.query({ url: 'http://${t.host}/*' }).then(([{ windowId }]) => chrome.tabs.create({ windowId, url: '${t.web.url('/letter')}' }))`,
  );
  await t.ask('1', '/letter');
  await desktop.activate(/^letter/);
  await expect.poll(() => t.ask('document.hasFocus() && document.activeElement === letter', '/letter')).toBe(true);
  t.web.told.length = 0;
}

async function work(rounds) {
  for (let round = 0; round < rounds; round++) {
    await t.must('navigate', { url: t.url('/page') });
    await t.must('type', { target: 'css=#f', text: `n${round}` });
    for (const target of ['text=Keep', 'combobox "Tree"']) await t.must('click', { target });
    await t.must('scroll', { direction: 'down' });
    await t.must('screenshot');
  }
}

test('the agent works in a background tab while the person types in theirs', async () => {
  await t.enter(WORK);
  await startWriting();
  const letter = 'Dear all, the meeting has moved to the large room on the second floor.';
  await Promise.all([
    desktop.xdotool('type', '--delay', 60, letter),
    work(4).then(() => t.must('tabs', { action: 'open', url: t.url('/page') })),
  ]);
  await expect.poll(() => t.ask('letter.value', '/letter')).toBe(letter);
  await t.told('n0', 'n1', 'n2', 'n3');
});

test('another program keeps the focus', async () => {
  await t.enter(WORK);
  await startWriting();
  desktop.start('xev', '-name', 'Editor');
  await desktop.activate(/^Editor/);
  await work(2);
  await t.must('tabs', { action: 'open', url: t.url('/page') });
  expect(await activeWindow()).toBe('Editor');
});

test('the person gets their tab back from a popup, and from a question about leaving', async () => {
  await t.enter(`${WORK}<script>onbeforeunload = (event) => event.preventDefault()</script>`, { '/other': 'Other' });
  await startWriting();
  expect((await t.click('text=Elsewhere')).events).toMatchObject([{ type: 'tab_opened' }]);
  await expect.poll(activeWindow).toMatch(/^letter/);
  expect((await t.must('navigate', { url: t.url('/other') })).page.dialog.type).toBe('beforeunload');
  expect((await t.must('dialog', { accept: true })).page.url).toBe(t.url('/other'));
  await expect.poll(activeWindow).toMatch(/^letter/);
});

test('the keyboard shortcut stops every agent', async () => {
  await t.enter(WORK);
  await startWriting();
  const waiting = t.call('wait', { seconds: 50 });
  await desktop.xdotool('key', 'alt+shift+s');
  expect(await waiting).toMatchObject(refusal('stopped'));
});

test("Cancel on Chrome's debugging bar stops every agent", async () => {
  await t.enter(WORK);
  await startWriting();
  const waiting = t.call('wait', { seconds: 50 });
  // The bar lies just above the page, and the cross at its right end cancels too.
  const cross = '[screenX + innerWidth - 24, screenY + outerHeight - innerHeight - 28]';
  await expect
    .poll(
      async () => {
        await desktop.xdotool('mousemove', ...(await t.ask(cross, '/letter')), 'click', 1);
        return t.popup.has('Resume');
      },
      { interval: 700 },
    )
    .toBe(true);
  expect(await waiting).toMatchObject(refusal('stopped'));
});

test("the person's own file chooser opens as usual in an agent's tab", async () => {
  const { page } = await t.enter('<input type=file aria-label=File><button>Idle</button>');
  await t.click('Idle');
  await t.chrome.pipe.send('Target.activateTarget', { targetId: page.tab });
  await (await t.chrome.tab(page.tab)).press('File');
  await desktop.activate(/Open File/);
  expect((await t.must('snapshot')).page.file_chooser).toBeUndefined();
  await desktop.xdotool('key', 'Escape');
});
