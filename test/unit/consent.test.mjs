import { describe, expect, test } from 'vitest';
import { withOneMore } from '../../extension/consent/limit.ts';
import { POLICIES } from '../../extension/consent/policy.ts';
import { accessTo, grantsAfter, refusalOf, visibleAddress } from '../../extension/consent/sites.ts';
import { asksOn, judgeAccept, judgeGesture, uploadNeedsApproval } from '../../extension/consent/steps.ts';
import { permissions } from '../support/permissions.mjs';

describe('sites', () => {
  test.each([
    ['unasked', {}],
    ['act', { grants: [['a.test', 'act']] }],
    ['act', { grants: [['*.test', 'act']] }],
    ['act', { rules: { always: ['a.test'] } }],
    ['act', { sharedSites: ['a.test'], grants: [['a.test', 'denied']] }],
    ['act', { policy: POLICIES.isolated, rules: { never: ['a.test'] } }],
    ['read', { grants: [['a.test', 'read']] }],
    ['browse', { rules: { readAnySite: true } }],
    ['denied', { grants: [['a.test', 'denied']], rules: { always: ['a.test'], readAnySite: true } }],
    ['never', { sharedSites: ['a.test'], rules: { never: ['a.test'], always: ['a.test'] } }],
    ['outside', { settings: { allowedDomains: ['b.test'] }, grants: [['a.test', 'act']] }],
    ['unasked', { grants: [['www.a.test', 'act']], sharedSites: ['b.test'] }],
  ])('access is %s under %j', (expected, given) => {
    expect(accessTo(permissions(given), 'a.test')).toBe(expected);
  });

  test('only a site that no question could open is refused outright', () => {
    const given = permissions({ grants: [['no.test', 'denied']], rules: { never: ['bank.test'] } });
    const codes = ['no.test', 'bank.test', 'new.test', undefined].map((site) => refusalOf(given, site)?.code);
    expect(codes).toEqual(['denied', 'site_not_allowed', undefined, undefined]);
  });

  test('refusing to let an agent act leaves it the grant to read', () => {
    const reading = permissions({ grants: [['a.test', 'read']] });
    expect(grantsAfter(reading, ['a.test', 'b.test'], 'deny')).toEqual([
      ['a.test', 'read'],
      ['b.test', 'denied'],
    ]);
    expect(grantsAfter(reading, ['a.test'], 'session')).toEqual([['a.test', 'act']]);
    expect(grantsAfter(reading, ['a.test'], 'always')).toEqual([]);
  });

  test('of an address that may not be read, the site alone shows', () => {
    const given = permissions({ grants: [['a.test', 'read']] });
    const shown = ['https://a.test/x?y', 'https://b.test/x?token=1', 'chrome://settings/x'];
    expect(shown.map((url) => visibleAddress(given, url))).toEqual([
      'https://a.test/x?y',
      'https://b.test/',
      'chrome:',
    ]);
  });
});

describe('steps', () => {
  const control = (role, words, more) => ({ role, activates: { words, markup: '', context: '', row: '', ...more } });
  const link = (plain) => control('link', 'Next page', { link: { url: 'https://b.test/', plain } });

  test('only following a plain link is reading', () => {
    const needs = [[link(true)], [link(true), 'right'], [link(false)], [control('button', 'More')]].map(
      ([facts, button]) => judgeGesture(permissions(), 'a.test', facts, button).need,
    );
    expect(needs).toEqual(['read', 'act', 'act', 'act']);
  });

  test.each([
    ['never', [false, false, false]],
    ['risky', [true, false, false]],
    ['submits', [true, true, false]],
  ])('under --confirm %s a payment, a post and a search ask: %j', (confirm, expected) => {
    const steps = [
      control('button', 'Pay now'),
      control('button', 'Save', { method: 'post' }),
      control('button', 'Go', { method: 'get' }),
    ];
    const given = permissions({ settings: { confirm } });
    expect(steps.map((facts) => judgeGesture(given, 'a.test', facts).needsApproval)).toEqual(expected);
  });

  test('unattended work is for its site, until its time', () => {
    const given = permissions({ rules: { unattended: [{ site: 'a.test', until: 100 }] } });
    expect([asksOn(given, 'a.test', 99), asksOn(given, 'a.test', 100), asksOn(given, 'b.test', 99)]).toEqual([
      false,
      true,
      true,
    ]);
  });

  test('a dialog is judged by what it asks', () => {
    const judged = [
      ['confirm', 'Delete all files?'],
      ['confirm', 'Show more?'],
      ['beforeunload', 'Discard changes?'],
      ['prompt', 'Your password'],
    ].map(([type, message]) => judgeAccept(permissions(), 'a.test', { type, message }));
    expect(judged).toEqual(['delete', undefined, undefined, 'secret']);
  });

  test('a file outside the roots is asked about even where steps are not', () => {
    const given = permissions({ rules: { unattended: [{ site: 'a.test', until: Number.POSITIVE_INFINITY }] } });
    expect([true, false].map((inside) => uploadNeedsApproval(given, 'a.test', [{ inside }]))).toEqual([false, true]);
  });
});

test('the limit on actions starts anew after a rest, but not in a launched browser', () => {
  const settings = { maxActions: 2 };
  const full = { count: 2, lastAt: 0 };
  expect(withOneMore(permissions({ settings }), { count: 1, lastAt: 0 }, 5)).toEqual({ count: 2, lastAt: 5 });
  expect(withOneMore(permissions({ settings }), full, 5)).toBeUndefined();
  expect(withOneMore(permissions({ settings }), full, 1e6)).toEqual({ count: 1, lastAt: 1e6 });
  expect(withOneMore(permissions({ settings, policy: POLICIES.isolated }), full, 1e6)).toBeUndefined();
});
