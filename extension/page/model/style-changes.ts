// Marks what has changed its style without a change to the DOM: by state, by animation, or by another style sheet.
import { markAllDirty, markDirty, markSubtreeDirty } from './dirty.ts';
import { factsOf, type SheetFacts } from './style-sheets.ts';

type Root = Document | ShadowRoot;

/** The dynamic rules of Chrome's own style sheet. */
const BUILT_IN_SELECTORS = ['[popover]:popover-open', 'dialog:modal', 'fieldset[disabled] > legend:first-of-type'];

/** Going through more rules than this for each element takes longer than reading the page. */
const RULES_PER_ELEMENT = 3;
const MOST_SELECTORS = 1000;

interface RootState {
  /** Its sheets in order, and whether each media query holds. */
  sheets: unknown[];
  matches: Map<string, Element[]>;
  labelled: Element[];
  animations: Map<Element, string>;
}

export type StyleState = Map<Root, RootState>;

/** Undefined for a sheet from another origin. */
function rulesOf(sheet: CSSStyleSheet): CSSRuleList | undefined {
  try {
    return sheet.cssRules;
  } catch {
    return undefined;
  }
}

function sheetsOf(root: Root): CSSStyleSheet[] {
  const sheets = [...root.styleSheets, ...root.adoptedStyleSheets].filter(({ disabled }) => !disabled);
  for (const sheet of sheets)
    for (const rule of rulesOf(sheet) ?? []) {
      if (rule instanceof CSSImportRule && rule.styleSheet) sheets.push(rule.styleSheet);
      // Imports come before any style rule.
      else if (rule instanceof CSSStyleRule) break;
    }
  return sheets;
}

function matchesOf(root: Root, selector: string): Element[] | undefined {
  try {
    return [...root.querySelectorAll(selector)];
  } catch {
    return undefined;
  }
}

function animationsIn(root: Root): Map<Element, string> {
  const animations = new Map<Element, string>();
  for (const { effect, playState, currentTime } of root.getAnimations()) {
    if (!(effect instanceof KeyframeEffect) || !effect.target) continue;
    const frames = playState === 'running' ? '' : JSON.stringify(effect.getKeyframes());
    animations.set(effect.target, `${animations.get(effect.target) ?? ''} ${playState} ${currentTime} ${frames}`);
  }
  return animations;
}

/** Undefined if changes of style cannot be followed on this page, or not for less than reading its elements costs. */
export function styleStateOf(roots: Root[], elementCount: number): StyleState | undefined {
  const sheets = new Map(roots.map((root) => [root, sheetsOf(root)]));
  const rules = new Map([...sheets.values()].flat().map((sheet) => [sheet, rulesOf(sheet)]));
  const ruleCount = [...rules.values()].reduce((sum, list) => sum + (list?.length ?? Number.POSITIVE_INFINITY), 0);
  if (ruleCount > elementCount * RULES_PER_ELEMENT) return undefined;
  const facts = new Map<CSSStyleSheet, SheetFacts>();
  for (const [sheet, list] of rules) if (list) facts.set(sheet, factsOf(sheet, list));

  const state: StyleState = new Map();
  for (const [root, own] of sheets) {
    const ownFacts = own.flatMap((sheet) => facts.get(sheet) ?? []);
    const selectors = new Set([...BUILT_IN_SELECTORS, ...ownFacts.flatMap((one) => one.dynamicSelectors)]);
    if (selectors.size > MOST_SELECTORS || ownFacts.some(({ opaque }) => opaque)) return undefined;
    const matches = new Map<string, Element[]>();
    for (const selector of selectors) {
      const found = matchesOf(root, selector);
      if (!found) return undefined;
      matches.set(selector, found);
    }
    const queries = [...own.map(({ media }) => media.mediaText), ...ownFacts.flatMap((one) => one.mediaQueries)];
    const global = root === document ? [innerWidth, innerHeight, document.designMode, document.fullscreenElement] : [];
    state.set(root, {
      sheets: [...global, ...ownFacts, ...queries.map((query) => !query || matchMedia(query).matches)],
      matches,
      labelled: [...root.querySelectorAll('label')].flatMap(({ control }) => control ?? []),
      animations: animationsIn(root),
    });
  }
  return state;
}

const areSame = <T>(a: T[], b: T[]) => a.length === b.length && a.every((item, at) => item === b[at]);

function inOneOnly(a: Element[], b: Element[]): Iterable<Element> {
  if (areSame(a, b)) return [];
  const left = new Set(a);
  for (const element of new Set(b)) if (!left.delete(element)) left.add(element);
  return left;
}

export function markStyleChanges(before: StyleState, after: StyleState): void {
  for (const [root, now] of after) {
    const old = before.get(root);
    if (!old || !areSame(old.sheets, now.sheets)) {
      if (root instanceof ShadowRoot) markSubtreeDirty(root.host);
      else markAllDirty();
      continue;
    }
    for (const [selector, matches] of now.matches)
      for (const element of inOneOnly(old.matches.get(selector) ?? [], matches)) markSubtreeDirty(element);
    for (const control of inOneOnly(old.labelled, now.labelled)) markDirty(control);
    for (const element of [...old.animations.keys(), ...now.animations.keys()])
      if (old.animations.get(element) !== now.animations.get(element)) markSubtreeDirty(element);
  }
}
