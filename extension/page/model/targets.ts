import type { Query } from '../../../shared/targets.ts';
import { cut, folded, quote } from '../../../shared/text.ts';
import { closest, eachChild, isElement, isNeverShown, isRendered, isText, queryAll } from '../dom/tree.ts';
import { Refusal } from '../protocol.ts';
import { describe, identify } from './identity.ts';
import { nameOf, wordsOf } from './names.ts';
import { isControl, roleOf } from './roles.ts';
import { rowOf } from './rows.ts';
import { isSecret } from './secrets.ts';
import { clipsContent, type Sight, sightOf } from './sight.ts';
import { walk } from './walk.ts';

interface Candidate {
  element: Element;
  /** All of its name or text matches, not a part. */
  whole: boolean;
}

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

function bySelector(selector: string): Candidate[] {
  // React copies a field's value into its attribute, where `[value^=a]` would guess it letter by letter.
  const guesses = /\[[^\]=]*(value|\\)[^\]=]*=/i.test(selector);
  if (guesses && queryAll('input[value]:not([value=""])').some((field) => isSecret(field, nameOf(field))))
    throw new Refusal('secret_field', 'secretSelector');
  try {
    return queryAll(selector).map((element) => ({ element, whole: true }));
  } catch {
    throw new Refusal('invalid_argument', 'badSelector', { selector: quote(cut(selector, 200)) });
  }
}

function byRole(role: string, written: string): Candidate[] {
  // A snapshot cuts a long name, and the agent may hand it back as it was shown.
  const wanted = folded(written.replace(/…$/, ''));
  const named = WALKED_ROLES.has(role)
    ? walk().filter((entry) => entry.role === role)
    : queryAll(Object.hasOwn(TAGS, role) ? `${TAGS[role]}, [role]` : '*')
        .filter((element) => roleOf(element) === role)
        .map((element) => ({
          element,
          name: nameOf(element, role) || (isRendered(element) ? '' : wordsOf(element, true)),
        }));
  return named.flatMap(({ element, name }) => {
    const found = folded(name);
    return found.includes(wanted) ? [{ element, whole: found === wanted }] : [];
  });
}

const bare = (text: string) => text.normalize('NFKC').replace(/\s+/g, '').toLowerCase();

/** The innermost elements that hold the text. */
function byText(written: string): Candidate[] {
  const wanted = bare(written);
  const found: Candidate[] = [];
  function textOf(element: Element): string {
    if (isNeverShown(element) || element.localName === 'textarea') return '';
    let text =
      element instanceof HTMLInputElement && /^(button|submit|reset)$/.test(element.type) ? bare(element.value) : '';
    eachChild(element, (child) => {
      text += isText(child) ? bare(child.data) : isElement(child) ? textOf(child) : '';
    });
    if (!text.includes(wanted)) return text;
    found.push({ element, whole: text === wanted });
    // What has matched here must not match again in each element around this one.
    return '\0';
  }
  if (wanted && document.body) textOf(document.body);
  return found;
}

/** Words that are not text, but that a snapshot shows as a name. */
function byLabel(written: string): Candidate[] {
  const wanted = bare(written);
  return queryAll('[aria-label], [alt], [title], [placeholder]').flatMap((element) => {
    const name = bare(nameOf(element));
    return wanted && name.includes(wanted) ? [{ element, whole: name === wanted }] : [];
  });
}

function sightAt(element: Element): Sight {
  const outer = element.parentElement ? sightAt(element.parentElement) : 'plain';
  const style = getComputedStyle(element);
  return sightOf(element, style, clipsContent(style, style.display), outer);
}

export function isVisible(element: Element): boolean {
  if (!isRendered(element)) return false;
  const sight = sightAt(element);
  return sight === 'plain' || (sight === 'mute' && isControl(element));
}

function candidates(query: Query): Candidate[] {
  if ('css' in query) return bySelector(query.css);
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
export function ranked(query: Query): { element: Element; rank: number }[] {
  const all = candidates(query);
  const modals = all.length > 1 ? queryAll(':modal, [aria-modal=true]').filter(isRendered) : [];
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
  const all = ranked(query);
  const rank = all[0]?.rank;
  if (rank === undefined) return undefined;
  const best = all.filter((one) => one.rank === rank);
  const first = best.slice(0, LISTED).map(({ element }) => {
    const row = best.length > 1 ? rowOf(element).text : '';
    return { id: identify(element), label: describe(element) + (row && ` (${quote(cut(row, 60))})`) };
  });
  return { rank, visible: rank < HIDDEN, count: best.length, first };
}

export const showsText = (text: string) => byText(text).some(({ element }) => isVisible(element));
