import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCarried } from '../../extension/consent/carrying.ts';
import { ShownData } from '../../extension/consent/shown-data.ts';
import { anyText, holds } from '../support/property.mjs';

const TELLING = [
  'ada.byron@post.test',
  '4402917735',
  'GB29 NWBK 6016 1331 9268 19',
  'k7Qp2xV9mZ4rT1',
  'AB3D-91XK-7PQ2',
  'the results of your blood test were not as we had hoped',
  '先日の血液検査の結果についてお知らせいたします',
];

function shownOn(site, ...texts) {
  const shown = new ShownData();
  for (const text of texts) shown.remember(site, `Dear reader: ${text}, and so on`);
  return shown;
}
const carried = (shown, text, pairs = [], site = 'blog.test') => findCarried(shown, pairs, site, text);

const ENCODINGS = {
  plain: (text) => text,
  capitals: (text) => text.toUpperCase(),
  percent: encodeURIComponent,
  'percent twice': (text) => encodeURIComponent(encodeURIComponent(text)),
  form: (text) => String(new URLSearchParams({ text })),
  base64: (text) => encodeURIComponent(Buffer.from(text).toString('base64')),
  'base64 of JSON': (text) => `x${Buffer.from(JSON.stringify({ text })).toString('base64url')}`,
  hex: (text) => Buffer.from(text).toString('hex'),
  backwards: (text) => [...text].reverse().join(''),
};

test.each(Object.entries(ENCODINGS))('what tells is found in an address: %s', (_, encode) => {
  const shown = shownOn('bank.test', ...TELLING);
  for (const text of TELLING)
    expect(carried(shown, `https://blog.test/c/${encode(text)}`)?.from, text).toBe('bank.test');
});

test('ordinary words, dates, prices and round numbers tell nothing', () => {
  const ordinary = [
    'tomato soup',
    'iphone-15-pro-max',
    '2026-12-25 10:30',
    '25.12.2026',
    '£1,234.56',
    '10000000',
    'SW1A 1AA',
  ];
  for (const text of ordinary) expect(carried(shownOn('bank.test', text), text), text).toBeUndefined();
});

test('nothing is carried that the site has shown too, that the agent brought, or that is in a link to the site', () => {
  const link = 'https://blog.test/how-to-make-a-very-good-tomato-soup-at-home?id=77120934';
  const shown = new ShownData();
  shown.noteEntered('me@post.test');
  shown.remember('bank.test', `me@post.test 4402917735, 5513028846 ${link}`);
  shown.remember('blog.test', 'Order 4402917735');
  for (const text of ['me@post.test', '4402917735', link]) expect(carried(shown, text), text).toBeUndefined();
  expect(carried(shown, `${link}&n=5513028846`)).toBeDefined();
  expect(carried(shown, '5513028846', [], 'www.bank.test')).toBeUndefined();
  expect(carried(shown, '5513028846', [], 'forms.bank.test')).toBeDefined();
});

test('an answer is for its pair alone, and a refusal outweighs a wider yes', () => {
  const shown = shownOn('bank.test', '4402917735');
  const yes = { sites: ['*.blog.test', 'shop.test', 'bank.test'], allowed: true };
  expect(carried(shown, '4402917735', [yes])).toBeUndefined();
  expect(carried(shown, '4402917735', [yes], 'other.test')).toMatchObject({ refused: false });
  expect(carried(shown, '4402917735', [yes, { sites: ['bank.test', 'blog.test'], allowed: false }]).refused).toBe(true);
});

test('memory is bounded, and prose does not push out a number', () => {
  const shown = shownOn('bank.test', ...TELLING);
  shown.remember(
    'news.test',
    Array.from({ length: 70_000 }, (_, at) => at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])).join(' '),
  );
  expect(carried(shown, TELLING[5])).toBeUndefined();
  expect(carried(shown, '4402917735')).toBeDefined();
});

test('any text can be remembered and checked, and a long one too', () => {
  holds(anyText, fc.oneof(anyText, fc.base64String()), (one, other) => void carried(shownOn('bank.test', one), other));
  for (const unit of ['1', 'a', 'a@', '%41', '1 '])
    carried(shownOn('bank.test', unit.repeat(30_000)), unit.repeat(30_000));
});
