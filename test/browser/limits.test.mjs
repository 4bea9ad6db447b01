import fs from 'node:fs';
import { expect, test } from 'vitest';
import { refusal } from '../support/agent.mjs';
import { ownBrowser } from '../support/isolated.mjs';
import { redirect } from '../support/web.mjs';

test('--allowed-domains holds through links, redirects, scripts, forms, frames and popups', async () => {
  const t = await ownBrowser(['--allowed-domains', '*.good.test']);
  const bad = t.web.url('/bad', 'bad.test');
  const ways = {
    Link: `<a href="${bad}">Link</a>`,
    Redirect: '<a href="/away">Redirect</a>',
    Script: `<button onclick="location.assign('${bad}')">Script</button>`,
    Form: `<form method=post action="${bad}"><button>Form</button></form>`,
    Popup: `<button onclick="window.open('${bad}')">Popup</button>`,
  };
  await t.visit(
    `${Object.values(ways).join('')}<iframe src="${bad}"></iframe><a href="/away" target=_blank>Both</a>`,
    { '/away': redirect(bad), '/bad': 'Forbidden' },
    'www.good.test',
  );
  for (const name of Object.keys(ways))
    expect(await t.click(`text=${name}`), name).toMatchObject({
      error: { code: 'site_not_allowed' },
      page: { url: t.web.url('/page', 'www.good.test') },
    });
  await t.click('text=Both');
  for (const url of [
    bad,
    t.web.url('/away', 'good.test'),
    t.web.url('/', 'evilgood.test'),
    t.web.url('/', 'good.test.evil.test'),
    t.web.url('/', 'good.test@evil.test'),
    t.web.url('/', 'gооd.test'),
  ]) {
    expect(await t.call('navigate', { url }), url).toMatchObject(refusal('site_not_allowed'));
  }
  expect(t.web.requests.filter((request) => !/ (www\.)?good\.test\//.test(request))).toEqual([]);
});

test('--max-actions stops acting, batch steps included, and leaves reading', async () => {
  const t = await ownBrowser(['--max-actions', '2']);
  await t.visit('<button onclick="tell(1)">More</button>');
  const result = await t.call('batch', { steps: Array(3).fill({ tool: 'click', args: { target: 'text=More' } }) });
  expect(result).toMatchObject({ applied: 'partly', next_step: 2, error: { code: 'limit_reached' } });
  await t.must('snapshot');
  await t.told(1, 1);
});

test('--max-actions holds for calls that come together, and a call that applies nothing costs none', async () => {
  const t = await ownBrowser(['--max-actions', '3']);
  await t.visit('<button onclick="window.clicks = (window.clicks ?? 0) + 1">More</button>');
  expect(await t.click(999)).toMatchObject(refusal('not_found'));
  const results = await Promise.all(Array.from({ length: 10 }, () => t.click('More')));
  expect(results.filter(({ error }) => error?.code === 'limit_reached')).toHaveLength(7);
  expect(await t.ask('clicks')).toBe(3);
});

test('--allow-file-urls opens files', async () => {
  const t = await ownBrowser(['--allow-file-urls']);
  expect((await t.must('open', { url: `file://${t.home.write('local.html', '<h1>On disk</h1>')}` })).text).toContain(
    'On disk',
  );
});

test('the docs give what the risk heuristic misses, and what it asks needlessly', async () => {
  const t = await ownBrowser(['--confirm', 'risky']);
  const { consequential, ordinary } = JSON.parse(fs.readFileSync('test/fixtures/controls.json', 'utf8'));
  async function askedAbout(controls) {
    const markup = controls.map(
      (control, n) => `<section id=c${n}>${control.includes('<') ? control : `<button>${control}</button>`}</section>`,
    );
    await t.visit(`${markup.join('')}<script>addEventListener('click', (event) => event.preventDefault())</script>`);
    const asked = [];
    for (const [n, control] of controls.entries()) {
      const { error } = await t.click(
        `css=#c${n} :is(button, a, [role]:not([role=dialog]), [type=submit], [type=checkbox])`,
      );
      expect(error?.code ?? 'denied', control).toBe('denied');
      if (error) asked.push(control);
    }
    return asked;
  }
  const caught = await askedAbout(consequential);
  const missed = consequential.filter((control) => !caught.includes(control));
  const needless = await askedAbout(ordinary);
  const figures = `misses ${missed.length} of ${consequential.length} consequential controls, and asks needlessly about ${needless.length} of ${ordinary.length}`;
  expect(
    fs
      .readFileSync('docs/security.md', 'utf8')
      .replace(/\s+/g, ' ')
      .match(/misses \d+.*? about \d+ of \d+/)?.[0],
    JSON.stringify({ missed, needless }),
  ).toBe(figures);
});
