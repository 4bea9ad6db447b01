import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandIn, splitWords } from '../../host/cli/words.ts';
import { anyText, holds } from '../support/property.mjs';

const OWN = { value: 'one', paths: 'many', 'full-page': 'switch', out: 'one' };

test.each([
  [['-5', '-1.5e-3', '- milk', '-', '---', '--5', '-a-b'], {}, ['-5', '-1.5e-3', '- milk', '-', '---', '--5', '-a-b']],
  [['--value', '--a_b', 'x'], { value: '--a_b' }, ['x']],
  [['--value', '--', '--json'], { value: '--', json: true }, []],
  [['--value=a_b=c', '--out='], { value: 'a_b=c', out: '' }, []],
  [['--value', '1', '--value', '2', '--paths', 'a', '--paths=b'], { value: '2', paths: ['a', 'b'] }, []],
  [['--full_page', 'false', 'true'], { 'full-page': false }, ['true']],
  [['--full-page=no', 'true', '--json', 'yes'], { 'full-page': false, json: true }, ['true', 'yes']],
  [['-o', 'a.png', '-h', '--', '--json', '-h', '--'], { out: 'a.png', help: true }, ['--json', '-h', '--']],
])('%j has the flags %j and the words %j', (argv, flags, words) => {
  expect(splitWords(argv, OWN)).toEqual({ flags, words });
});

test.each([
  [['--full_pag'], 'Unknown flag --full_pag. Did you mean --full-page?'],
  [['--no-json'], 'Unknown flag --no-json.'],
  [['--constructor=1'], 'Unknown flag --constructor.'],
  [['--value'], '--value needs a value.'],
])('%j is refused: %s', (argv, message) => {
  expect(() => splitWords(argv, OWN)).toThrow(message);
});

test("any text can be a flag's value, or a word after --", () => {
  holds(anyText, fc.constantFrom('', '-', '--'), (text, dashes) => {
    const word = dashes + text;
    expect(splitWords(['--value', word, `--out=${word}`, '--', word], OWN)).toEqual({
      flags: { value: word, out: word },
      words: [word],
    });
  });
});

test('the command may follow flags and their values', () => {
  expect(commandIn(['--json', '--session', 'open', '--mode=isolated', 'click', '1'])).toBe('click');
});
