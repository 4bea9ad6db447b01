// The values that a step would send: what the person is shown, and what their approval is bound to.
import type { FieldValue } from '../../../shared/panel.ts';
import { squeeze } from '../../../shared/text.ts';
import { hasLessText } from '../dom/text.ts';
import { isWithin, parentOf, queryAll } from '../dom/tree.ts';
import { elementOnce } from '../model/identity.ts';
import { nameOf, wordsOf } from '../model/names.ts';
import { CHECKED_ROLES, roleOf } from '../model/roles.ts';
import { isSecret } from '../model/secrets.ts';
import { shortened } from '../model/shown-text.ts';
import { checkedState, currentValue } from '../model/states.ts';
import { REF_MARK, Refusal } from '../protocol.ts';
import { dialogOf, formOf } from './forms.ts';

const FIELDS =
  'input, select, textarea, [contenteditable], [role=combobox], [role=checkbox], [role=switch], [role=radio], [role=slider], [role=spinbutton]';
const VALUES_SHOWN = 40;
/** Without a form, a step's fields are those of the widest box nearby that holds no more than this. */
const FIELDS_NEARBY = 8;
const LEVELS = 5;
const TOTAL = /\b(total|summe|gesamt\w*|montant|importe|amount due|to pay)\b.*\d|(合计|总计|合計).*\d/i;
const TOTALS_TEXT_LENGTH = 5000;

const isHidden = (field: Element) => field.matches('input[type=hidden]');

function textIn(field: Element): string {
  const role = roleOf(field);
  if (CHECKED_ROLES.has(role)) return checkedState(field) ? '✓' : '';
  if (isHidden(field)) return (field as HTMLInputElement).value;
  if (role === 'button' && !field.matches('[type=file]')) return '';
  // A list of the page's own making shows its choice as its text.
  return (
    currentValue(field) ||
    (role === 'combobox' && !('value' in field && field.localName !== 'button') ? wordsOf(field) : '')
  );
}

function boxOfFields(control: Element, all: Element[]): Element | undefined {
  let widest: Element | undefined;
  let box = parentOf(control);
  for (let level = 0; box && level < LEVELS && box !== document.documentElement; level++, box = parentOf(box)) {
    const holder = box;
    const count = all.filter((field) => isWithin(field, holder)).length;
    if (widest && (count > FIELDS_NEARBY || box === document.body)) break;
    if (count) widest = box;
  }
  return widest;
}

/** A price to pay is seldom in a field. */
function totalsAround(box: Element | null): string[] {
  if (!(box instanceof HTMLElement) || !hasLessText(box, TOTALS_TEXT_LENGTH)) return [];
  // biome-ignore lint/performance/useDomNodeTextContent: only the layout knows what shows, and where its lines end
  const lines = box.innerText.split('\n').map(squeeze);
  return lines.filter((line) => line.length < 80 && TOTAL.test(line)).slice(-2);
}

function digestOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

/** The fields of the page, those that go with `control`, and the box that holds these. Reads the whole page. */
function fieldsFor(control: Element, afresh = false): { all: Element[]; own: Element[]; box?: Element } {
  const all = queryAll(FIELDS, afresh);
  const form = formOf(control);
  const visible = all.filter((field) => !isHidden(field));
  const box = form ?? dialogOf(control) ?? boxOfFields(control, visible);
  const own = all.filter((field) => (form && 'form' in field && field.form === form) || (box && isWithin(field, box)));
  return { all, own, box };
}

/** Whether a field that goes with `control` is for a payment card. Asked at every press, so most pages exit early. */
export function takesCard(control: Element): boolean {
  return (
    queryAll('[autocomplete*="cc-"]').length > 0 &&
    fieldsFor(control).own.some((field) => /\bcc-/.test(field.getAttribute('autocomplete') ?? ''))
  );
}

export interface FormValues {
  values: FieldValue[];
  /** Changes with any value on the page, secret ones included, and with its form's hidden ones. */
  digest: number;
}

/** What working the control with this id would send. It reads every field, so it is only for a step that needs approval. */
export function formValues(id: number): FormValues {
  const control = elementOnce(id);
  if (!control?.isConnected) throw new Refusal('stale_ref', 'refGone', { ref: REF_MARK + id });
  const { all, own, box } = fieldsFor(control, true);
  const values = own.flatMap((field): FieldValue | [] => {
    const value = isHidden(field) ? '' : textIn(field);
    if (!value) return [];
    const name = shortened(nameOf(field) || field.getAttribute('name') || roleOf(field), 80);
    return isSecret(field, name) ? { name, value: '', secret: true } : { name, value: shortened(value, 500) };
  });
  const totals = totalsAround(dialogOf(control) ?? parentOf(box ?? control));
  const bound = [...all.filter((field) => !isHidden(field)), ...own.filter(isHidden)];
  return {
    values: [...totals.map((value) => ({ name: '', value })), ...values.slice(0, VALUES_SHOWN)],
    digest: digestOf(JSON.stringify([totals, bound.map(textIn)])),
  };
}
