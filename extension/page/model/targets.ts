import type { Query } from '../../../shared/targets.ts';
import { folded } from '../../../shared/text.ts';
import { closest, isRendered, queryAll } from '../dom/tree.ts';
import { bySelector } from './by-selector.ts';
import { byLabel, byText, type Candidate } from './by-text.ts';
import { queryIndex } from './element-index.ts';
import { describe, identify } from './identity.ts';
import { keptEntries, pageEntries } from './kept.ts';
import { nameOf, wordsOf } from './names.ts';
import { CONTROL_ROLES, isControl, roleOf } from './roles.ts';
import { shownRowOf } from './rows.ts';
import { mask } from './secrets.ts';
import { quoted } from './shown-text.ts';
import { isVisible } from './visibility.ts';

/** Roles that only a walk of the page can tell. */
const WALKED_ROLES = new Set(['clickable', 'scrollable', 'row']);

/** The elements that can have a role without saying so, for the roles most often asked for. */
const TAGS: Record<string, string> = {
  button: 'button, summary, input',
  link: 'a, area',
  textbox: 'input, textarea, body, [contenteditable]',
  combobox: 'input, select',
  checkbox: 'input',
  radio: 'input',
};

// A snapshot cuts a long name, and the agent may hand it back as it was shown.
const wantedName = (written: string) => folded(written.replace(/…$/, ''));

function byRole(role: string, written: string): Candidate[] {
  const wanted = wantedName(written);
  const named = WALKED_ROLES.has(role)
    ? pageEntries().filter((entry) => entry.role === role)
    : queryAll(Object.hasOwn(TAGS, role) ? `${TAGS[role]}, [role]` : '*')
        .filter((element) => roleOf(element) === role)
        .map((element) => ({
          element,
          name: mask(nameOf(element, role) || (isRendered(element) ? '' : wordsOf(element, true))),
        }));
  return named.flatMap(({ element, name }) => {
    const found = folded(name);
    return found.includes(wanted) ? [{ element, whole: found === wanted }] : [];
  });
}

/** The visible controls of just this name, if the kept model has any. Nothing else could rank before them. */
function keptMatches(query: Query): Candidate[] | undefined {
  // The options of a `select` have no entries.
  if (!('role' in query) || !CONTROL_ROLES.has(query.role) || query.role === 'option') return undefined;
  const wanted = wantedName(query.name);
  const found = keptEntries()?.filter(
    ({ role, name, element }) => role === query.role && folded(name) === wanted && isVisible(element),
  );
  return found?.length ? found.map(({ element }) => ({ element, whole: true })) : undefined;
}

function candidates(query: Query): Candidate[] {
  if ('css' in query) return bySelector(query.css).map((element) => ({ element, whole: true }));
  if ('role' in query) return byRole(query.role, query.name);
  const inText = byText(query.text).map(({ element, whole }) => {
    const control = closest(element, isControl);
    // Words in a control name the control, unless they are an editor's or a list's content.
    return { element: control && !/^(textbox|listbox)$/.test(roleOf(control)) ? control : element, whole };
  });
  const all = inText.some(({ element }) => isVisible(element)) ? inText : [...inText, ...byLabel(query.text)];
  return [...Map.groupBy(all, ({ element }) => element)].map(([element, same]) => ({
    element,
    whole: same.some(({ whole }) => whole),
  }));
}

export interface Located {
  /** Lower is better: see `ranked`. */
  rank: number;
  visible: boolean;
  count: number;
  first: { id: number; label: string }[];
}

const HIDDEN = 4;
const LISTED = 5;

/** Visible before hidden, whole before part, and then what a modal does not cover. */
export function ranked(query: Query, all = candidates(query)): { element: Element; rank: number }[] {
  const modals = all.length > 1 ? queryIndex(':modal, [aria-modal=true]').filter(isRendered) : [];
  const covered = (element: Element) => modals.length > 0 && !closest(element, (one) => modals.includes(one));
  return all
    .map(({ element, whole }) => ({
      element,
      rank: (isVisible(element) ? 0 : HIDDEN) + (whole ? 0 : 2) + (covered(element) ? 1 : 0),
    }))
    .sort((a, b) => a.rank - b.rank);
}

/** The best matches in this frame. */
export function locate(query: Query): Located | undefined {
  const all = ranked(query, keptMatches(query));
  const rank = all[0]?.rank;
  if (rank === undefined) return undefined;
  const best = all.filter((one) => one.rank === rank);
  const first = best.slice(0, LISTED).map(({ element }) => {
    const row = best.length > 1 ? shownRowOf(element) : '';
    return { id: identify(element), label: describe(element) + (row && ` (${quoted(row, 60)})`) };
  });
  return { rank, visible: rank < HIDDEN, count: best.length, first };
}

export const showsText = (text: string) => byText(text).some(({ element }) => isVisible(element));
