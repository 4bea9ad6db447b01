import { expect, test } from 'vitest';
import { dailyBrowser } from '../support/daily.mjs';
import { ordersFrom, paged, tableOf } from '../support/listing.mjs';
import { writesOf } from '../support/writes.mjs';

const t = dailyBrowser();

test('a background tab is followed to its end unasked, but not onto a site that the person refuses', async () => {
  const foot = (page, next) =>
    `<nav><a href="${page < 3 ? next : t.web.url('/page?page=4', 'other.test')}">Next</a></nav>`;
  await t.enter(paged(4, 5, foot));
  const { rows, complete } = await t.answering('Deny', t.call('extract', { all: true }));
  expect([rows, complete]).toEqual([ordersFrom(1, 15), 'no']);
});

test('a pager that sends a DELETE is held like any other press', async () => {
  await t.enter(
    `${tableOf(ordersFrom(1, 5))}<nav class=pagination><button onclick="fetch('/orders', { method: 'DELETE' })">Next</button></nav>`,
  );
  const held = await t.call('extract', { all: true, timeout: 2 });
  expect(held).toMatchObject({ count: 5, complete: 'no', error: { code: 'approval_pending' } });
  await t.answering('Deny');
  expect(writesOf(t)).toEqual([]);
});

test('once a held press is approved, the same call goes on to the end', async () => {
  await t.restartAgent(['--confirm', 'writes']);
  await t.enter(
    paged(2, 5, (page, next) =>
      page < 2
        ? `<nav><a href="${next}" onclick="fetch('/seen', { method: 'POST' }).then(() => location = href); return false">Next</a></nav>`
        : '',
    ),
  );
  expect((await t.call('extract', { all: true, timeout: 2 })).error.code).toBe('approval_pending');
  const { rows, complete } = await t.answering('Approve', t.call('extract', { all: true }));
  expect([rows, complete, writesOf(t)]).toEqual([ordersFrom(1, 10), 'yes', ['POST /seen']]);
});
