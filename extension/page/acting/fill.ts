// Works out how a field can be given a value, and gets it ready.
import { type Kept, keptValue } from '../../../shared/kept-value.ts';
import { asBoolean } from '../../../shared/yes-no.ts';
import { askTracker } from '../causes/channel.ts';
import { focusedElement, isFrame } from '../dom/tree.ts';
import { describe, elementOf, identify, unchangedElement } from '../model/identity.ts';
import { nameOf } from '../model/names.ts';
import { CHECKED_ROLES, roleOf } from '../model/roles.ts';
import { isSecret, rememberSecret } from '../model/secrets.ts';
import { checkedState, currentValue, isReadOnly, isTextField } from '../model/states.ts';
import { Refusal } from '../protocol.ts';
import { beginInput, guardText, keepTouchedIds } from './action.ts';
import { isPicked, OPTIONS_LISTED, optionsFor, quotedValue, valueFor } from './choices.ts';
import { trackDropdown } from './dropdown.ts';
import { isDropdown } from './dropdown-markup.ts';
import { copyText, isCodeEditor } from './editors.ts';
import { trackField } from './filled-fields.ts';
import { fieldFor, hasFocus, moveFocus, requireReachable, takesText } from './focus.ts';
import { expectText } from './many-lines.ts';
import { matcherFor } from './matching.ts';
import { planSlide, type Slide, sliderIn } from './slider.ts';
import { becameTags, boxesFrom, textsNear, wasSpread, withoutSeparators } from './used-value.ts';

export type { Reading } from './filled-fields.ts';

export type Value = string | number | boolean | (string | number)[];

/** `text`: it is typed into as it is, whatever it is part of. `replace`: a part of its text is to change. */
export type Handling = 'text' | 'replace';

/** What the worker must do to a field that is ready for it. */
export type Plan =
  /** It holds the value already. */
  | { do: 'nothing' }
  /** Call `setPicked`. */
  | { do: 'set' }
  /** `busy`: the page is still answering earlier input. */
  | { do: 'click'; id: number; busy: boolean }
  /** A dropdown. With `only`, it is to have no other choices. */
  | { do: 'choose'; values: string[]; only: boolean }
  | ({ do: 'slide' } & Slide)
  /** A code, with a box for each part. */
  | { do: 'spread'; boxes: { id: number; text: string }[] }
  /** Call `selectPart`. */
  | { do: 'search'; code: boolean }
  /** The text to be replaced is selected. */
  | { do: 'part'; text: string }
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

/** A press would take the focus from a field, and pages answer that. A list of suggestions would close too soon. */
function leaveTextField(): boolean {
  const focused = focusedElement();
  if (!focused || !isTextField(focused) || isDropdown(focused)) return false;
  askTracker('cause');
  focused.blur();
  return true;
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
  const left = leaveTextField();
  const busy = Boolean(askTracker('pending')?.length);
  return checkedState(box) === wanted && !left && !busy ? { do: 'nothing' } : { do: 'click', id: identify(box), busy };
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

export function requireRoom(field: Element, { length }: string): void {
  if (isTextField(field) && field.maxLength >= 0 && length > field.maxLength)
    throw new Refusal('value_rejected', 'tooLong', { target: describe(field), length, limit: field.maxLength });
}

function planSpread(field: Element, written: string): Plan | undefined {
  const size = field instanceof HTMLInputElement ? field.maxLength : 0;
  const code = withoutSeparators(written);
  const boxes = size > 0 && code.length > size ? boxesFrom(field) : [];
  if (code.length !== boxes.length * size || !boxes.length) return undefined;
  return { do: 'spread', boxes: boxes.map((box, at) => ({ id: identify(box), text: code.substr(at * size, size) })) };
}

function planChoice(key: number, control: Element, value: Value): Plan {
  const values = [...new Set(listOf(value))];
  trackDropdown(key, control, values);
  return { do: 'choose', values, only: Array.isArray(value) || values[0] !== String(value) };
}

function planSearch(key: number, field: Element): Plan {
  if (!takesText(field) || isPicked(field))
    throw new Refusal('invalid_argument', 'replaceNeedsText', { target: describe(field) });
  moveFocus(field);
  trackField(key, field, { compare: () => 'lost' });
  return { do: 'search', code: isCodeEditor(field) };
}

export function planText(key: number, field: Element, written: string): Plan {
  const input = field instanceof HTMLInputElement ? field : undefined;
  const text = input ? written.replace(/\r?\n/g, ' ') : written.replaceAll('\r\n', '\n');
  const code = isCodeEditor(field);
  requireRoom(field, text);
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
  const near = input ? textsNear(field) : undefined;
  const wasUsed = (now: Element, held: string) =>
    Boolean(near && (wasSpread(now, text) || becameTags(text, held, near, textsNear(now))));
  trackField(key, field, code ? { compare, held: () => (hasFocus(field) ? copyText() : '') } : { compare, wasUsed });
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

const isChoice = (field: Element, role: string) =>
  !(field instanceof HTMLSelectElement) && !CHECKED_ROLES.has(role) && !sliderIn(field) && isDropdown(field);

/** Gets a field ready for a value, changing nothing but the focus. `key` names it in the calls that follow. */
export function prepare(
  key: number,
  id: number | undefined,
  value: Value,
  refuseSecrets: boolean,
  handling?: Handling,
): Plan {
  keepTouchedIds(1);
  // With no id, it is the editor that fills this frame.
  const field = fieldFor(id === undefined ? document.body : elementAfterEdits(id));
  const role = roleOf(field);
  const target = () => ({ target: describe(field) });
  const secret = isSecret(field, nameOf(field, role));
  if (secret) {
    if (handling === 'replace') throw new Refusal('secret_field', 'replaceInSecret', target());
    if (refuseSecrets) throw new Refusal('secret_field', 'secretField', target());
    if (field instanceof HTMLInputElement) rememberSecret(String(value));
  }
  beginInput(field, true);
  requireReachable(field);
  if (isFrame(field)) return { do: 'frame', id: identify(field) };
  // An empty value clears a dropdown's text, and chooses nothing.
  if (!handling && !secret && value !== '' && isChoice(field, role)) return planChoice(key, field, value);
  if (isReadOnly(field)) throw new Refusal('not_actionable', 'readOnly', target());
  if (handling === 'replace') return planSearch(key, field);
  if (field instanceof HTMLSelectElement) return planSelect(key, field, value);
  if (Array.isArray(value) && value.length !== 1) throw new Refusal('invalid_argument', 'oneValueOnly', target());
  if (
    CHECKED_ROLES.has(role) ||
    field.ariaPressed !== null ||
    (!takesText(field) && radiosOf(field).length && field.localName !== 'input')
  )
    return planChecked(key, field, String(value));
  if (isPicked(field)) return planPicked(key, field, String(value));
  if (takesText(field)) return planSpread(field, String(value)) ?? planText(key, field, String(value));
  const slider = sliderIn(field);
  if (slider) return { do: 'slide', ...planSlide(key, slider, String(value)) };
  throw new Refusal('not_actionable', field.matches('input[type=file]') ? 'fileField' : 'notFillable', target());
}
