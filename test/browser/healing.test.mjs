import { expect, test } from 'vitest';
import { OWN_FORMS, onPage, share } from '../support/healing.mjs';
import { sharedBrowser } from '../support/isolated.mjs';

const t = sharedBrowser();

test.each(Object.keys(OWN_FORMS))(
  'after seeded changes to the %s page, a control is found again and no other is taken',
  async (name) => {
    const results = await onPage(t, OWN_FORMS[name], 'healing.trials(1, 120)');
    expect(results.filter(({ outcome }) => outcome === 'wrong')).toEqual([]);
    const harmless = results.filter(({ harm }) => !harm);
    expect(share(harmless, 'found')).toBeGreaterThan(0.9);
  },
);
