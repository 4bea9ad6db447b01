import { beforeEach, expect, test } from 'vitest';
import { refusal } from '../support/agent.mjs';
import { dailyBrowser } from '../support/daily.mjs';
import { pixelsOf } from '../support/pixels.mjs';

const t = dailyBrowser();
beforeEach(() => t.restartAgent(['--tools', 'core,debug']));

const LOOKS = `({ width: innerWidth, touch: navigator.maxTouchPoints > 0, mobile: /Mobile/.test(navigator.userAgent),
  dark: matchMedia('(prefers-color-scheme: dark)').matches, language: navigator.language,
  zone: Intl.DateTimeFormat().resolvedOptions().timeZone, number: (1234.5).toLocaleString() })`;
const ELSEWHERE = { device: 'phone', color_scheme: 'dark', locale: 'de-DE', timezone: 'Asia/Tokyo' };

test('the page sees what is emulated, across a reload, until a reset or the end of the session', async () => {
  await t.enter('Hello');
  const own = await t.ask(LOOKS);
  await t.must('emulate', ELSEWHERE);
  await t.visit('Again', {}, t.host);
  expect(await t.ask(LOOKS)).toEqual({
    width: 390,
    touch: true,
    mobile: true,
    dark: true,
    language: 'de-DE',
    zone: 'Asia/Tokyo',
    number: '1.234,5',
  });
  await t.must('emulate', { reset: true });
  await expect.poll(() => t.ask(LOOKS)).toEqual(own);
  await t.must('emulate', ELSEWHERE);
  await t.answering('Stop');
  await expect.poll(() => t.ask(LOOKS)).toMatchObject({ ...own, width: expect.toSatisfy((width) => width > 390) });
});

test.each(['phone', 'tablet', 'desktop'])(
  'on a %s, a point of the screenshot is the point that is clicked',
  async (device) => {
    await t.enter(`<button onclick="tell('hit')"
    style="position: fixed; right: 10px; bottom: 10px; width: 30px; height: 30px; border: 0; background: red"></button>`);
    await t.must('emulate', { device });
    const picture = pixelsOf(await t.must('screenshot', { format: 'png' }));
    const point = { x: picture.width - 22, y: picture.height - 22 };
    expect(picture.at(point.x, point.y)).toBe('255,0,0');
    await t.must('click', point);
    await t.told('hit');
  },
);

test('a place is given without a prompt, and offline, nothing is fetched', async () => {
  await t.enter(
    `<button onclick="fetch('/ping').then(() => 'Online', () => 'Offline').then((word) => this.after(word))">Ping</button>`,
  );
  await t.must('emulate', { geolocation: { latitude: 52.5, longitude: 13.4 } });
  const latitude =
    'new Promise((done) => navigator.geolocation.getCurrentPosition(({ coords }) => done(coords.latitude)))';
  expect(await t.ask(latitude)).toBe(52.5);
  await t.must('emulate', { offline: true });
  expect((await t.click('Ping')).text).toContain('Offline');
  expect(t.web.requests.join()).not.toContain('/ping');
  expect(await t.call('emulate', { timezone: 'Mars/Olympus' })).toMatchObject(refusal('invalid_argument'));
});
