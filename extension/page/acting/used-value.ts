// A field may use its text and not keep it: it makes tags of it, or spreads a code over several boxes.
import { folded, squeeze } from '../../../shared/text.ts';
import { hasLessText } from '../dom/text.ts';
import { isRendered } from '../dom/tree.ts';
import { mask } from '../model/secrets.ts';
import { isTextField } from '../model/states.ts';
import { withWrappers } from './dropdown-markup.ts';

const NEARBY_TEXT = 2000;
/** These may repeat a value that was not taken. */
const ECHOES =
  'script, style, [role=alert], [role=status], [role=log], [aria-live], [role=listbox], [class*=error i], [class*=invalid i]';

/** Each of the texts in an element, but for those in elements that `skips`. */
export function textsIn(element: Element, skips?: (inner: Element) => boolean): string[] {
  return [...element.childNodes].flatMap((node) => {
    if (node instanceof Element) return skips?.(node) ? [] : textsIn(node, skips);
    const text = node instanceof Text ? mask(squeeze(node.data.replace(/[×✕✖\u200b]/g, ''))) : '';
    return /[^\s▾▼▿⌄˅⏷✓✔]/.test(text) ? text : [];
  });
}

/** The texts that show around a field, folded. */
export function textsNear(field: Element, list?: Element): string[] {
  const wrappers = withWrappers(field, 3);
  const around = [...wrappers, wrappers.at(-1)?.parentElement].findLast((one) => one && hasLessText(one, NEARBY_TEXT));
  return around ? textsIn(around, (one) => one === list || one.matches(ECHOES) || !isRendered(one)).map(folded) : [];
}

const count = (texts: string[], text: string) => texts.filter((one) => one === text).length;

/** Whether a text stands by itself more often than it did. */
export const hasAppeared = (text: string, before: string[], now: string[]) =>
  count(now, folded(text)) > count(before, folded(text));

/** Whether each part of `given` has become a tag, or is still in the field after one that has. */
export function becameTags(given: string, held: string, before: string[], now: string[]): boolean {
  const rest = given.trimEnd().endsWith(held.trim())
    ? given.trimEnd().slice(0, held.trim() ? -held.trim().length : undefined)
    : '';
  return [/\n/, /[,;\n]/, /[,;\s]/].some((separator) => {
    const parts = rest.split(separator).filter((part) => part.trim());
    return parts.length > 0 && parts.every((part) => hasAppeared(part.trim(), before, now));
  });
}

/** A field and the like ones after it, if they are the boxes of a code. */
export function boxesFrom(field: Element): HTMLInputElement[] {
  if (!(field instanceof HTMLInputElement)) return [];
  const inputsIn = (one: Element) => [...one.querySelectorAll('input')].filter(isTextField).filter(isRendered);
  const groups = [...withWrappers(field, 3), field.parentElement ?? field].map(inputsIn);
  const isBox = (one: HTMLInputElement) =>
    one.type === field.type &&
    one.maxLength === field.maxLength &&
    Math.abs(one.getBoundingClientRect().top - field.getBoundingClientRect().top) < 4;
  const boxes = groups.filter((group) => group.length > 1 && group.every(isBox)).sort((a, b) => b.length - a.length)[0];
  return boxes?.slice(boxes.indexOf(field)) ?? [];
}

export const withoutSeparators = (code: string) => code.replace(/[\s-]/g, '');

export function wasSpread(field: Element, given: string): boolean {
  const held = boxesFrom(field).map(({ value }) => value);
  return held.length > 1 && folded(held.join('')) === folded(withoutSeparators(given));
}
