import { expect, test } from 'vitest';
import { dailyBrowser } from '../support/daily.mjs';
import { until } from '../support/until.mjs';

const t = dailyBrowser();
const form = (attributes) =>
  `<form ${attributes}><input name=user aria-label=User><input type=password aria-label=Password><button>Sign in</button></form>`;
const POSTS = form('method=post action=/answer');
const providerUrl = () => t.web.url('/login', `id.${t.host.replace('site', 'provider')}`);
const targetAt = (url) => until(async () => (await t.chrome.targets()).find((target) => target.url === url));

async function handOver(markup, routes) {
  const { page } = await t.enter(markup, routes);
  await t.must('hand_to_user', { message: 'Please sign in', timeout: 0.3 });
  await t.chrome.pipe.send('Target.activateTarget', { targetId: page.tab });
  return t.chrome.tab(page.tab);
}

/** `keyboard` is the tab, where the form is in a frame of another site. */
async function signIn(page, keyboard = page) {
  for (const [nth, text] of ['kai', 'open-sesame'].entries()) {
    await until(() => page.evaluate(`document.forms[0][${nth}].focus(), document.hasFocus()`));
    await keyboard.type(text);
  }
  await keyboard.key('Enter', 13, '\r').catch(() => {});
}

/** Hands the tab back. Gives the logins that are noted for this test's sites. */
async function notedLogins() {
  await t.answering('Done', t.must('hand_to_user', { message: 'Please sign in' }));
  // Notes are stored in order, so when this one is there, any from the hand-over are too.
  await t.must('note_login', { site: 'marker.test' });
  const { logins } = (await t.home.cli('browsers', '--json')).json.browsers[0];
  const ours = [new URL(providerUrl()).hostname, t.host];
  return logins.filter(({ site }) => ours.includes(site)).map(({ site, account }) => `${account} ${site}`);
}

test.each([
  ['the form again', POSTS, `<p>Answer</p>${POSTS}`],
  ['an error page', POSTS, '<p>Answer: wrong password. <a href=/page>Back</a>'],
  ['the form left as it is', form('onsubmit="this.after(`Answer`); return false"'), ''],
])('a sign-in that is answered with %s is not noted', async (_, markup, answer) => {
  const tab = await handOver(markup, { '/answer': answer });
  await signIn(tab);
  await until(async () => (await tab.text()).includes('Answer'));
  expect(await notedLogins()).toEqual([]);
});

test('a sign-in that succeeds at the second try is noted', async () => {
  const tab = await handOver(POSTS, { '/answer': `Again ${form('method=post action=/home')}`, '/home': 'Welcome' });
  for (const answer of ['Again', 'Welcome']) {
    await signIn(tab);
    await until(async () => (await tab.text()).includes(answer));
  }
  expect(await notedLogins()).toEqual([`kai ${t.host}`]);
});

test("a sign-in in another site's frame is noted", async () => {
  const tab = await handOver(`<iframe src="${providerUrl()}"></iframe>`, { '/login': POSTS, '/answer': 'Welcome' });
  const frame = await t.chrome.tab((await targetAt(providerUrl())).targetId);
  await signIn(frame, tab);
  await until(async () => (await frame.text()).includes('Welcome'));
  expect(await notedLogins()).toEqual([`kai ${new URL(providerUrl()).hostname}`, `kai ${t.host}`]);
});

test('a sign-in in a popup window that then closes itself is noted', async () => {
  const tab = await handOver(
    `<button onclick="popup = window.open('${providerUrl()}', '', 'popup')">Use provider</button>`,
    {
      '/login': form('onsubmit="fetch(`/page`).then(() => window.close()); return false"'),
    },
  );
  await tab.press('Use provider');
  await signIn(await t.chrome.tab((await targetAt(providerUrl())).targetId));
  await until(() => tab.evaluate('popup.closed'));
  expect(await notedLogins()).toEqual([`kai ${new URL(providerUrl()).hostname}`, `kai ${t.host}`]);
});
