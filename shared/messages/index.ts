import type { Language } from '../wire.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { ja } from './ja.ts';
import { ptBR } from './pt-BR.ts';
import { zhCN } from './zh-CN.ts';

type English = typeof en;
export type ProblemKey = keyof English['problems'];
export type NoteKey = keyof English['notes'];

/** What each language must supply. A problem is its message and its hint. */
export interface Catalogue {
  problems: Record<ProblemKey, readonly [string, string]>;
  notes: Record<NoteKey, string>;
}

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;
type BlanksFor<Text> = [NamesIn<Text>] extends [never] ? [] : [blanks: Record<NamesIn<Text>, string | number>];

/** The values that a message needs for its `{blanks}`, as an argument list. */
export type Blanks<Key extends ProblemKey> = BlanksFor<English['problems'][Key][number]>;
export type NoteBlanks<Key extends NoteKey> = BlanksFor<English['notes'][Key]>;

export const catalogues: Record<Language, Catalogue> = { en, es, 'pt-BR': ptBR, 'zh-CN': zhCN, ja, de, fr };

type Values = Record<string, string | number>;
const fillIn = (text: string, values: Values) => text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));

export function problemText(lang: Language, key: ProblemKey, values: Values) {
  const [message, hint] = catalogues[lang].problems[key];
  return { message: fillIn(message, values), hint: fillIn(hint, values) };
}

/** A sentence of a result, not yet in any language. */
export interface Note {
  key: NoteKey;
  values: Values;
}

export const note = <Key extends NoteKey>(key: Key, ...[values]: NoteBlanks<Key>): Note => ({
  key,
  values: values ?? {},
});

export const noteText = (lang: Language, { key, values }: Note) => fillIn(catalogues[lang].notes[key], values);
