import { didYouMean } from '../../shared/suggest.ts';
import { asBoolean } from '../../shared/yes-no.ts';
import { SETTING_NAMES, SETTINGS, SettingsError } from '../settings/table.ts';

/** A `switch` stands alone. The others take a value, once or again and again. */
export type FlagKind = 'switch' | 'one' | 'many';
export type Flags = Record<string, string | boolean | string[]>;

const settingKind = ({ placeholder, repeatable }: { placeholder?: string; repeatable?: boolean }): FlagKind =>
  repeatable ? 'many' : placeholder ? 'one' : 'switch';

/** The flags that every command takes. */
const COMMON_FLAGS: Record<string, FlagKind> = {
  ...Object.fromEntries(SETTING_NAMES.map((name) => [SETTINGS[name].flag, settingKind(SETTINGS[name])])),
  headed: 'switch',
  json: 'switch',
  help: 'switch',
  version: 'switch',
  tab: 'one',
  timeout: 'one',
};

const SHORT: Record<string, string> = { '-h': '--help', '-v': '--version', '-V': '--version', '-o': '--out' };

/** The command's name: the first word that is neither a flag nor a flag's value. */
export function commandIn(argv: string[]): string | undefined {
  for (let at = 0; at < argv.length; at++) {
    const word = argv[at] ?? '';
    if (!word.startsWith('-')) return word;
    if ((COMMON_FLAGS[word.slice(2)] ?? 'switch') !== 'switch') at++;
  }
  return undefined;
}

/**
 * Splits a command line. A parser package would do, but loading one takes a command past twice Node's own start, and
 * Node's `parseArgs` refuses values such as `-5` and `--browser-arg --mute-audio`.
 */
export function splitWords(argv: string[], own: Record<string, FlagKind>): { flags: Flags; words: string[] } {
  const kinds = new Map(Object.entries({ ...COMMON_FLAGS, ...own }));
  const flags: Flags = {};
  const words: string[] = [];
  const rest = [...argv];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, written, attached] =
      /^--([a-z][\w-]*)(?:=(.*))?$/is.exec(Object.hasOwn(SHORT, word) ? (SHORT[word] ?? '') : word) ?? [];
    if (!written) {
      words.push(...(word === '--' ? rest.splice(0) : [word]));
      continue;
    }
    const name = written.replaceAll('_', '-');
    const kind = kinds.get(name);
    if (!kind) {
      const suggestion = didYouMean(name, [...kinds.keys()]).replace('mean ', 'mean --');
      throw new SettingsError(
        `Unknown flag --${written}.${suggestion}`,
        'Add --help to see the flags. Put -- before a value that starts with two dashes.',
      );
    }
    const spelledOut = kind === 'switch' && /^(true|false)$/.test(rest[0] ?? '');
    const value = attached ?? (kind !== 'switch' || spelledOut ? rest.shift() : 'true');
    if (value === undefined) throw new SettingsError(`--${name} needs a value.`, 'Add --help to see examples.');
    const earlier = flags[name];
    if (kind === 'many') flags[name] = [...(Array.isArray(earlier) ? earlier : []), value];
    else flags[name] = kind === 'switch' ? (asBoolean(value) ?? value) : value;
  }
  return { flags, words };
}

/** The settings among a command's flags, under their own names. */
export function settingsIn(flags: Flags): Record<string, unknown> {
  if (flags.headed && flags.headless)
    throw new SettingsError('--headed and --headless contradict each other.', 'Give one of them.');
  const chosen = Object.fromEntries(SETTING_NAMES.map((name) => [name, flags[SETTINGS[name].flag]]));
  return flags.headed ? { ...chosen, headless: false } : chosen;
}
