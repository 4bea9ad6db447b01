import type { Query } from '../../../shared/targets.ts';
import { cut, folded, quote } from '../../../shared/text.ts';
import { closest, isElement, isNeverShown, isRendered, isText, queryAll } from '../dom/tree.ts';
import { Refusal } from '../protocol.ts';
import { descend } from './descend.ts';
import { describe, identify } from './identity.ts';
import { keptEntries, pageEntries } from './kept.ts';
import { nameOf, wordsOf } from './names.ts';
import { CONTROL_ROLES, isControl, roleOf } from './roles.ts';
import { rowOf } from './rows.ts';
import { isSecret, knowsSecrets, mask } from './secrets.ts';
import { quoted } from './shown-text.ts';
import { clipsContent, type Sight, sightOf } from './sight.ts';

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

/** The names of the attributes whose values a selector tests. `*` stands for one that is not plainly written. */
const testedAttributes = (selector: string) =>
  [...selector.matchAll(/\[([^[\]=]*)=/g)].map(
    ([, name = '']) => /^\s*([\w-]+)\s*[~|^$*]?$/.exec(name)?.[1]?.toLowerCase() ?? '*',
  );

/** React copies a field's value into its attribute, and a link may hold it: `[value^=a]` would spell it out. */
function holdsSecret(attribute: string): boolean {
  const any = attribute === '*';
  const fields = any || attribute === 'value' ? queryAll('input[value]:not([value=""])') : [];
  if (fields.some((field) => isSecret(field, nameOf(field)))) return true;
  if (!knowsSecrets()) return false;
  return queryAll(any ? '*' : `[${CSS.escape(attribute)}]`).some(({ attributes }) =>
    [...attributes].some(({ name, value }) => (any || name.toLowerCase() === attribute) && mask(value) !== value),
  );
}

function bySelector(selector: string): Candidate[] {
  // A comment or an escape can hide a bracket from the search for attributes.
  const obscure = selector.includes('=') && /\/\*|\[[^[=]*\\/.test(selector);
  if ((obscure ? ['*'] : testedAttributes(selector)).some(holdsSecret))
    throw new Refusal('secret_field', 'secretSelector');
  try {
    return queryAll(selector).map((element) => ({ element, whole: true }));
  } catch {
    throw new Refusal('invalid_argument', 'badSelector', { selector: quote(cut(selector, 200)) });
  }
}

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

const bare = (text: string) => text.normalize('NFKC').replace(/\s+/g, '').toLowerCase();

const hasNoText = (element: Element) => isNeverShown(element) || element.localName === 'textarea';

const buttonText = (element: Element) =>
  element.localName === 'input' && element instanceof HTMLInputElement && /^(button|submit|reset)$/.test(element.type)
    ? element.value
    : '';

/** The masked text of the elements in which a secret runs over several nodes. Their parts must not be searched. */
function splitSecretsIn(root: Element): Map<Element, string> {
  const holders = new Map<Element, string>();
  function textOf(element: Element): string {
    if (hasNoText(element)) return '';
    let text = '';
    descend(element, (child) => {
      text += isText(child) ? mask(child.data) : isElement(child) ? textOf(child) : '';
    });
    const masked = mask(text);
    if (masked !== text) holders.set(element, masked);
    return masked;
  }
  if (knowsSecrets()) textOf(root);
  return holders;
}

/** The innermost elements that hold the text. */
function byText(written: string): Candidate[] {
  const wanted = bare(written);
  const { body } = document;
  if (!wanted || !body) return [];
  const found: Candidate[] = [];
  const holders = splitSecretsIn(body);
  function textOf(element: Element): string {
    if (hasNoText(element)) return '';
    const held = holders.get(element);
    let text = bare(held ?? mask(buttonText(element)));
    if (held === undefined)
      descend(element, (child) => {
        text += isText(child) ? bare(mask(child.data)) : isElement(child) ? textOf(child) : '';
      });
    if (!text.includes(wanted)) return text;
    found.push({ element, whole: text === wanted });
    // What has matched here must not match again in each element around this one.
    return '\0';
  }
  textOf(body);
  return found;
}

/** Words that are not text, but that a snapshot shows as a name. */
function byLabel(written: string): Candidate[] {
  const wanted = bare(written);
  return queryAll('[aria-label], [alt], [title], [placeholder]').flatMap((element) => {
    const name = bare(mask(nameOf(element)));
    return wanted && name.includes(wanted) ? [{ element, whole: name === wanted }] : [];
  });
}

function sightAt(element: Element): Sight {
  const chain: Element[] = [];
  for (let one: Element | null = element; one; one = one.parentElement) chain.push(one);
  return chain.reduceRight<Sight>((outer, one) => {
    const style = getComputedStyle(one);
    return sightOf(one, style, clipsContent(style, style.display), outer);
  }, 'plain');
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
export function ranked(query: Query, all = candidates(query)): { element: Element; rank: number }[] {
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
  const all = ranked(query, keptMatches(query));
  const rank = all[0]?.rank;
  if (rank === undefined) return undefined;
  const best = all.filter((one) => one.rank === rank);
  const first = best.slice(0, LISTED).map(({ element }) => {
    const row = best.length > 1 ? rowOf(element).text : '';
    return { id: identify(element), label: describe(element) + (row && ` (${quoted(row, 60)})`) };
  });
  return { rank, visible: rank < HIDDEN, count: best.length, first };
}

export const showsText = (text: string) => byText(text).some(({ element }) => isVisible(element));
