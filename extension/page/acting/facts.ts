// What a press or a key would do, for the worker to judge against the person's rules.
import { cut, squeeze } from '../../../shared/text.ts';
import { closest, isRendered } from '../dom/tree.ts';
import { identify, labelOf } from '../model/identity.ts';
import { listening } from '../model/listeners.ts';
import { nameOf, wordsOf } from '../model/names.ts';
import { FIELD_ROLES, isControl, isEditingHost, roleOf } from '../model/roles.ts';
import { rowOf } from '../model/rows.ts';
import { isSecret } from '../model/secrets.ts';
import { isTextField } from '../model/states.ts';
import { type Stakes, stakesOf } from './stakes.ts';

/** `enter` and `space` are those keys, `send` is Enter with Control or Meta, and `key` any other. */
export type Gesture = 'press' | 'enter' | 'send' | 'space' | 'key';

export interface Facts {
  /** The control that the gesture works. */
  id: number;
  label: string;
  role: string;
  /** The gesture would put input into a secret field. */
  secret: boolean;
  /** Absent when the gesture sets nothing off, as with a letter typed into a field. */
  activates?: Stakes & {
    /** What the control says of itself. */
    words: string;
    /** Names in its markup, its form's address, and the text of the dialog or form around it. */
    markup: string;
    context: string;
    row: string;
    method?: string;
    /** Where a link leads. It is `plain` if it has no script of its own. */
    link?: { url: string; plain: boolean };
  };
}

const isSubmitter = (element: Element): element is HTMLButtonElement | HTMLInputElement =>
  (element instanceof HTMLButtonElement || element instanceof HTMLInputElement) &&
  /^(submit|image)$/.test(element.type) &&
  element.form !== null;

export const formOf = (element: Element) =>
  'form' in element && element.form instanceof HTMLFormElement ? element.form : element.closest('form');

/** Found without `form.elements`, which a field of that name would replace. */
const belongingTo = (form: HTMLFormElement, selector: string) =>
  [...(form.getRootNode() as ParentNode).querySelectorAll(selector)].filter((one) => formOf(one) === form);

export const defaultButton = (form: HTMLFormElement) => belongingTo(form, 'button, input').find(isSubmitter);

/** Without a form, the nearest box that holds both the element and something that fits. */
function boxAround(element: Element, selector: string): Element | undefined {
  let level = 0;
  return closest(
    element.parentElement,
    (one) => level++ < 5 && one !== document.body?.parentElement && one.querySelector(selector),
  );
}

function activation(control: Element, submits: boolean, extraWords = ''): Facts['activates'] {
  const form = formOf(control);
  const dialog = closest(control, (one) => roleOf(one).endsWith('dialog'));
  const attribute = (name: string) =>
    submits ? (control.getAttribute(`form${name}`) ?? form?.getAttribute(name)) : undefined;
  const isField = FIELD_ROLES.has(roleOf(control));
  const icon = control.querySelector('svg, i, img');
  const href = control instanceof HTMLAnchorElement && /^https?:/.test(control.href) ? control.href : undefined;
  const scripted = control.matches(
    '[onclick], [download], [data-method], [data-turbo-method], [data-confirm], [hx-post], [hx-delete], [href="#"], [href=""], [role=button]',
  );
  const headings = [...(form?.querySelectorAll('h1, h2, h3, h4, legend') ?? [])].map(({ textContent }) => textContent);
  return {
    words: cut(
      [...new Set([nameOf(control), isField ? '' : wordsOf(control), control.getAttribute('title'), extraWords])]
        .filter(Boolean)
        .join(' | '),
      400,
    ),
    markup: [
      control.id,
      control.getAttribute('name'),
      control.getAttribute('class'),
      control.getAttribute('data-method'),
      icon?.getAttribute('class'),
      attribute('action'),
    ].join(' '),
    context: cut(
      squeeze(dialog ? `${nameOf(dialog)} ${wordsOf(dialog)}` : [form && nameOf(form), ...headings].join(' ')),
      400,
    ),
    row: cut(rowOf(control).text, 100),
    method: submits ? (attribute('method') ?? 'get').toLowerCase() : undefined,
    link: href === undefined ? undefined : { url: href, plain: !scripted && !listening.has(control) },
    ...stakesOf(control, form, dialog),
  };
}

/** Enter in a field sends its form or, in a chat box, does what the button beside it does. */
function enterIn(field: Element, gesture: Gesture): { control: Element; activates: Facts['activates'] } {
  const form = formOf(field);
  const oneLine = field instanceof HTMLInputElement;
  // A form whose one field is a box for text is most often a chat's, where a script makes Enter send.
  const alone =
    form && !belongingTo(form, 'input, textarea').some((one) => one !== field && isTextField(one) && isRendered(one));
  if (form && (oneLine || gesture === 'send' || (alone && defaultButton(form)))) {
    const control = defaultButton(form) ?? field;
    return { control, activates: activation(control, true) };
  }
  if (form && defaultButton(form) && !field.hasAttribute('onkeydown') && !field.hasAttribute('enterkeyhint'))
    return { control: field, activates: undefined };
  const buttons = [
    ...(boxAround(field, 'button, [role=button]')?.querySelectorAll('button, [role=button]') ?? []),
  ].filter(isRendered);
  const beside =
    buttons.length <= 6
      ? buttons.find(
          (button) =>
            button.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_PRECEDING && /\p{L}/u.test(nameOf(button)),
        )
      : undefined;
  const last = buttons.length <= 6 ? buttons.at(-1) : undefined;
  return {
    control: field,
    activates: activation(field, false, [beside, last].map((button) => (button ? nameOf(button) : '')).join(' | ')),
  };
}

const isPressable = (element: Element) =>
  isControl(element) ||
  element instanceof HTMLLabelElement ||
  listening.has(element) ||
  element.hasAttribute('onclick');

export function factsOf(element: Element, gesture: Gesture): Facts {
  const pressable =
    closest(element, (one) => one !== document.body && one.textContent.length < 1000 && isPressable(one)) ?? element;
  let control = pressable instanceof HTMLLabelElement ? (pressable.control ?? pressable) : pressable;
  const typed = isTextField(control) || isEditingHost(control) || control instanceof HTMLSelectElement;
  const secret = gesture !== 'press' && isSecret(control, nameOf(control));
  let activates: Facts['activates'];
  if (
    (gesture === 'enter' || gesture === 'send') &&
    (typed || control.matches('input[type=checkbox], input[type=radio]'))
  )
    ({ control, activates } = enterIn(control, gesture));
  else if (
    !typed &&
    gesture !== 'key' &&
    (control !== element || isPressable(control) || control.textContent.length < 200)
  )
    activates = activation(control, isSubmitter(control));
  return { id: identify(control), label: labelOf(control), role: roleOf(control), secret, activates };
}
