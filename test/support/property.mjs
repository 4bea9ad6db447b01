import fc from 'fast-check';

/** Checks a property on seeded input, so that every run tries the same cases. */
export const holds = (...generatorsAndCheck) =>
  fc.assert(fc.property(...generatorsAndCheck), { seed: 20261225, numRuns: 300 });

/** Any UTF-16 at all, with lone surrogates, and rich in what has a meaning to a parser or a terminal. */
export const anyText = fc.string({
  unit: fc.oneof(
    fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)),
    fc.constantFrom(...'ab1 "\'\\[]=+-.:/\n\r\t\u001b\u2028\u202e😀'),
  ),
  maxLength: 40,
});
