// Works out how a field can be given a value, and gets it ready.
import { type Kept, keptValue } from '../../../shared/kept-value.ts';
import { asBoolean } from '../../../shared/yes-no.ts';
import { isFrame } from '../dom/tree.ts';
import { describe, elementOf, identify, unchangedElement } from '../model/identity.ts';
import { nameOf } from '../model/names.ts';
import { CHECKED_ROLES, roleOf } from '../model/roles.ts';
import { isSecret, rememberSecret } from '../model/secrets.ts';
import { checkedState, currentValue, isReadOnly, isTextField } from '../model/states.ts';
import { Refusal } from '../protocol.ts';
import { beginInput, guardText, keepTouchedIds } from './action.ts';
import { isPicked, OPTIONS_LISTED, optionsFor, quotedValue, valueFor } from './choices.ts';
import { copyText, isCodeEditor } from './editors.ts';
import { trackField } from './filled-fields.ts';
import { fieldFor, hasFocus, moveFocus, requireReachable, takesText } from './focus.ts';
import { expectText } from './many-lines.ts';
import { matcherFor } from './matching.ts';

export type { Reading } from './filled-fields.ts';

export type Value = string | number | boolean | (string | number)[];

/** What the worker must do to a field that is ready for it. */
export type Plan =
  /** It holds the value already. */
  | { do: 'nothing' }
  /** Call `setPicked`. */
  | { do: 'set' }
  | { do: 'click'; id: number }
  /** Its text is selected. An `editor` or `code` field keeps a selection of its own, and needs the select-all key. */
  | { do: 'insert' | 'editor' | 'code'; text: string }
  | { do: 'frame'; id: number };

const exactly =
  (wanted: string) =>
  (held: string): Kept =>
    held === wanted ? 'same' : 'lost';

function radiosOf(field: Element): Element[] {
  if (!(field instanceof HTMLInputElement))
    return [...(field.closest('[role=radiogroup]') ?? field).querySelectorAll('[role=radio], input[type=radio]')];
  const all = (field.getRootNode() as ParentNode).querySelectorAll<HTMLInputElement>('input[type=radio]');
  return [...all].filter(
    (radio) => radio === field || (radio.name && radio.name === field.name && radio.form === field.form),
  );
}

function planChecked(key: number, field: Element, written: string): Plan {
  const role = roleOf(field);
  const group = role === 'checkbox' || role === 'switch' ? [] : radiosOf(field);
  // "Yes" and "No" may be the labels of two radios, and then they name one.
  const named =
    /^(true|false)$/.test(written) && CHECKED_ROLES.has(role)
      ? []
      : matcherFor(group, (radio) => [nameOf(radio), radio.getAttribute('value') ?? ''])(written);
  const box = named.length === 1 && named[0] ? named[0] : field;
  const wanted = named.length === 1 || asBoolean(written);
  const target = describe(field);
  if (group.length && (wanted === undefined || (box === field && !CHECKED_ROLES.has(role)))) {
    throw new Refusal('value_rejected', 'noSuchOption', {
      target,
      value: quotedValue(written),
      options:
        group
          .slice(0, OPTIONS_LISTED)
          .map((radio) => quotedValue(nameOf(radio)))
          .join(', ') + (group.length > OPTIONS_LISTED ? `, +${group.length - OPTIONS_LISTED}` : ''),
    });
  }
  if (wanted === undefined)
    throw new Refusal('invalid_argument', 'unreadableValue', { target, value: quotedValue(written), example: 'true' });
  if (role === 'radio' && !wanted && checkedState(box)) throw new Refusal('value_rejected', 'radioStaysOn', { target });
  trackField(key, box, { held: () => String(checkedState(box)), compare: exactly(String(wanted)) });
  return checkedState(box) === wanted ? { do: 'nothing' } : { do: 'click', id: identify(box) };
}

function listOf(value: Value): string[] {
  if (typeof value !== 'string' || !/^\[.*\]$/s.test(value)) return [value].flat().map(String);
  try {
    // A command line can give a list only as JSON.
    return (JSON.parse(value) as unknown[]).map(String);
  } catch {
    return [value];
  }
}

function planSelect(key: number, select: HTMLSelectElement, value: Value): Plan {
  const written =
    select.multiple || Array.isArray(value) ? listOf(value).filter((one) => one || !select.multiple) : [String(value)];
  const chosen = new Set(optionsFor(select, written));
  const wanted = [...select.options]
    .filter((option) => chosen.has(option))
    .map(({ label }) => label)
    .join(', ');
  const wrong = () => [...select.options].filter((option) => option.selected !== chosen.has(option));
  function set() {
    // Chrome goes over the whole list for each option that is set.
    for (const option of wrong()) if (select.multiple || chosen.has(option)) option.selected = chosen.has(option);
  }
  trackField(key, select, { compare: exactly(wanted), set });
  return { do: wrong().length ? 'set' : 'nothing' };
}

function planPicked(key: number, field: HTMLInputElement, written: string): Plan {
  const wanted = valueFor(field, written);
  let taken = wanted;
  function set() {
    field.value = wanted;
    // A range snaps to its nearest step.
    if (field.type === 'range') taken = field.value;
  }
  trackField(key, field, {
    compare: (held) => (held === written ? 'same' : held === taken ? 'reformatted' : 'lost'),
    set,
  });
  return { do: field.value === wanted ? 'nothing' : 'set' };
}

/** Chrome keeps the domain of an email address as Punycode. */
const inAscii = (address: string) =>
  address.replace(/(?<=@).+/, (domain) => URL.parse(`http://${domain}`)?.hostname ?? domain);

function planText(key: number, field: Element, written: string): Plan {
  const input = field instanceof HTMLInputElement ? field : undefined;
  const text = input ? written.replace(/\r?\n/g, ' ') : written.replaceAll('\r\n', '\n');
  const code = isCodeEditor(field);
  if (isTextField(field) && field.maxLength >= 0 && text.length > field.maxLength) {
    throw new Refusal('value_rejected', 'tooLong', {
      target: describe(field),
      length: text.length,
      limit: field.maxLength,
    });
  }
  if (input?.type === 'number' && !Number.isFinite(Number(text)))
    throw new Refusal('value_rejected', 'notANumber', { target: describe(field) });
  const before = currentValue(field);
  moveFocus(field);
  const compare = (held: string) =>
    input?.type === 'password'
      ? exactly(text)(held)
      : input?.type === 'email' && held !== text && held === inAscii(text)
        ? 'reformatted'
        : keptValue(text, held, before);
  trackField(key, field, code ? { compare, held: () => (hasFocus(field) ? copyText() : '') } : { compare });
  if (code) return { do: 'code', text };
  if (isTextField(field)) field.select();
  else getSelection()?.selectAllChildren(field);
  if (!hasFocus(field)) throw new Refusal('not_actionable', 'noFocus', { target: describe(field) });
  if (!text && !before) return { do: 'nothing' };
  expectText(field, text);
  if (!isTextField(field)) return { do: 'editor', text };
  guardText(field);
  return { do: 'insert', text };
}

/** A page may answer an earlier field late, by changing the row that this one is in. That leaves its id good. */
function elementAfterEdits(id: number): Element {
  if (!unchangedElement(id)) keepTouchedIds();
  return elementOf(id);
}

/** Gets a field ready for a value, changing nothing but the focus. `key` names it in the calls that follow. */
export function prepare(key: number, id: number | undefined, value: Value, refuseSecrets: boolean): Plan {
  keepTouchedIds(1);
  // With no id, it is the editor that fills this frame.
  const field = fieldFor(id === undefined ? document.body : elementAfterEdits(id));
  const role = roleOf(field);
  const target = () => ({ target: describe(field) });
  if (isSecret(field, nameOf(field, role))) {
    if (refuseSecrets) throw new Refusal('secret_field', 'secretField', target());
    if (field instanceof HTMLInputElement) rememberSecret(String(value));
  }
  beginInput(field, true);
  requireReachable(field);
  if (isFrame(field)) return { do: 'frame', id: identify(field) };
  if (isReadOnly(field)) throw new Refusal('not_actionable', 'readOnly', target());
  if (field instanceof HTMLSelectElement) return planSelect(key, field, value);
  if (Array.isArray(value) && value.length !== 1) throw new Refusal('invalid_argument', 'oneValueOnly', target());
  if (
    CHECKED_ROLES.has(role) ||
    field.ariaPressed !== null ||
    (!takesText(field) && radiosOf(field).length && field.localName !== 'input')
  )
    return planChecked(key, field, String(value));
  if (isPicked(field)) return planPicked(key, field, String(value));
  if (takesText(field)) return planText(key, field, String(value));
  throw new Refusal('not_actionable', field.matches('input[type=file]') ? 'fileField' : 'notFillable', target());
}
