import { overlap, termsOf } from '../../../shared/relevance.ts';
import type { Query } from '../../../shared/targets.ts';
import { cut, folded, head, quote } from '../../../shared/text.ts';
import { hasLessText } from '../dom/text.ts';
import { REF_MARK } from '../protocol.ts';
import type { Entry } from './entries.ts';
import { identify } from './identity.ts';
import { pageEntries } from './kept.ts';
import { shownName, shownWordsOf, visibleWordsOf } from './names.ts';
import { isOnScreen } from './on-screen.ts';
import { HIDDEN_NAME } from './passages.ts';
import { CONTROL_ROLES, FIELD_ROLES, roleOf } from './roles.ts';
import { rowOf, shownRowOf } from './rows.ts';
import { mask } from './secrets.ts';
import { NAME_LENGTH, quoted, shortened } from './shown-text.ts';
import { statesOf } from './states.ts';
import { ranked } from './targets.ts';
import { isVisible } from './visibility.ts';

export interface Found {
  id: number;
  role: string;
  name: string;
  line: string;
  score: number;
}

export const MATCHES_SHOWN = 20;

/** Other words by which people ask for a role. */
const ROLE_WORDS: Record<string, string> = {
  textbox: 'field input box',
  searchbox: 'search field input box',
  spinbutton: 'field input number',
  combobox: 'select dropdown field',
  clickable: 'button',
  img: 'image picture',
};

/** What tells a match from others of its name. */
function contextOf(element: Element, name: string, heading = ''): string {
  const row = mask(shownRowOf(element));
  const [tag, text] = row && row !== name ? ['row', row] : ['under', heading];
  return text && text !== name ? ` ${tag}=${quote(cut(text, 100))}` : '';
}

/** The part of a long text around the first of the terms. */
function excerpt(text: string, terms: string[]): string {
  const places = terms.map((term) => text.toLowerCase().indexOf(term)).filter((at) => at >= 0);
  const from =
    text.length > NAME_LENGTH && places.length ? head(text, Math.max(0, Math.min(...places) - 40)).length : 0;
  return cut((from ? '…' : '') + text.slice(from), NAME_LENGTH);
}

function scoreOf(entry: Entry, query: string, terms: string[], heading: string): number {
  const inName = overlap(terms, entry.name);
  const inRole = entry.id ? overlap(terms, `${entry.role} ${ROLE_WORDS[entry.role] ?? ''}`) : [];
  const inStates =
    entry.id && FIELD_ROLES.has(entry.role) ? overlap(terms, entry.line.slice(entry.line.indexOf('"'))) : [];
  const direct = terms.map((_, at) => Math.max(inName[at] ?? 0, 0.6 * (inRole[at] ?? 0), 0.5 * (inStates[at] ?? 0)));
  if (!direct.some(Boolean)) return 0;
  const incomplete = entry.id && direct.includes(0);
  const [inRow, inHeading] = incomplete
    ? [overlap(terms, mask(rowOf(entry.element).text)), overlap(terms, heading)]
    : [];
  const covered = direct.reduce(
    (sum, own, at) => sum + Math.max(own, 0.8 * (inRow?.[at] ?? 0), 0.5 * (inHeading?.[at] ?? 0)),
    0,
  );
  const name = folded(entry.name);
  const brevity = name ? Math.min(1, query.length / name.length) : 0;
  return (
    (10 * covered) / terms.length +
    (name === query ? 2 : name.includes(query) ? 0.5 : 0) +
    brevity +
    (entry.id ? 1.5 : 0)
  );
}

/** Ranks the whole page against some words. */
export function searchWords(words: string): { found: Found[]; count: number } {
  const query = folded(words);
  const terms = termsOf(words);
  let heading = '';
  const scored = pageEntries().flatMap((entry) => {
    const score = scoreOf(entry, query, terms, heading);
    const match = score ? [{ entry, heading, score: score + (isOnScreen(entry) ? 0.1 : 0) }] : [];
    if (entry.role === 'heading') heading = entry.name;
    return match;
  });
  scored.sort((a, b) => b.score - a.score);
  const good = scored.filter(({ score }) => score > (scored[0]?.score ?? 0) * 0.4);
  const found = good.slice(0, MATCHES_SHOWN).map(({ entry, heading, score }) => {
    const { element, role } = entry;
    const id = entry.id ?? identify(element);
    const name = excerpt(entry.name, terms);
    const line = entry.id
      ? REF_MARK + entry.line.slice(1) + contextOf(element, entry.name, heading)
      : `${REF_MARK}${id} ${role} ${quote(name)}`;
    return { id, role, name, line, score };
  });
  return { found, count: good.length };
}

export function foundAs(element: Element, score: number): Found {
  const role = roleOf(element);
  const { name, mark } = shownName(element, role);
  const id = identify(element, role);
  const words = name || FIELD_ROLES.has(role) ? '' : shownWordsOf(element);
  const states = CONTROL_ROLES.has(role)
    ? statesOf(element, role, name) + contextOf(element, mask(name))
    : words && ` text=${quoted(words)}`;
  const holdsHidden = mark || (hasLessText(element, 2000) && shownWordsOf(element) !== visibleWordsOf(element));
  const hidden = isVisible(element) ? (holdsHidden ? HIDDEN_NAME : '') : ' hidden';
  const line = `${REF_MARK}${id} ${role} ${quoted(name)}${states}${hidden}`;
  return { id, role, name: shortened(name, mark ? NAME_LENGTH : 1000), line, score };
}

/** Every match of a target, best first. */
export function searchTarget(query: Query): { found: Found[]; count: number } {
  const all = ranked(query);
  return { found: all.slice(0, MATCHES_SHOWN).map(({ element, rank }) => foundAs(element, -rank)), count: all.length };
}
