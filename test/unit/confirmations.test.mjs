import { expect, test } from 'vitest';
import { confirms, reprices } from '../../extension/consent/confirmations.ts';

const order = {
  at: 0,
  doc: 'a',
  risk: 'pay',
  words: 'Place order',
  amounts: ['£4', '£9'],
  total: '£9',
  entered: 1,
  openDialogs: [],
};
const inDialog = { ...order, at: 5000, words: 'Yes', amounts: ['£4', '£9', '£9'], openDialogs: [7], dialog: 7 };

test('a new dialog that says yes, or says the same, confirms the step', () => {
  for (const change of [{}, { risk: undefined }, { words: 'Place order' }])
    expect(confirms(order, { ...inDialog, ...change })).toBe(true);
});

test.each([
  ['a new amount', { amounts: ['£4', '£9', '£90'] }],
  ['an amount that has gone', { amounts: ['£9'] }],
  ['another total', { total: '£4' }],
  ['other values', { entered: 2 }],
  ['another risk', { risk: 'delete' }],
  ['another purchase', { words: 'Buy this too' }],
  ['another page', { doc: 'b' }],
  ['no dialog', { dialog: undefined }],
  ['a long wait', { at: 600_000 }],
])('%s makes it a step of its own', (_, change) => expect(confirms(order, { ...inDialog, ...change })).toBe(false));

test("so does a dialog that was open already, or that has replaced the step's own", () => {
  expect(confirms({ ...order, openDialogs: [7] }, inDialog)).toBe(false);
  expect(confirms({ ...order, openDialogs: [3], dialog: 3 }, inDialog)).toBe(false);
  expect(confirms({ ...order, openDialogs: [3], dialog: 3 }, { ...inDialog, openDialogs: [3, 7] })).toBe(true);
});

test('a payment is repriced by a new amount, and not by an emptied basket', () => {
  expect(reprices(order, { ...inDialog, amounts: ['£4', '£90'] })).toBe(true);
  expect(reprices(order, { ...inDialog, amounts: ['£0.00', '£9'] })).toBe(false);
  expect(reprices({ ...order, risk: 'delete' }, { ...inDialog, amounts: ['£5'] })).toBe(false);
});
