import type { TabMessage } from '../../page/protocol.ts';

const ACCOUNT = /user|e-?mail|login|account|identifier/i;
const NO_ACCOUNT = /pass|pwd|code|otp|pin|token|secret|cc-|card/i;

function isAccountField({ type, name, id, autocomplete }: HTMLInputElement): boolean {
  const markup = `${type} ${name} ${id} ${autocomplete}`;
  return /^(text|email|tel)$/.test(type) && ACCOUNT.test(markup) && !NO_ACCOUNT.test(markup);
}

/** Tells that a password is being given, and for which account. The password itself is not read. */
export function watchSignIn(tell: (message: TabMessage) => void): void {
  const passwords = new WeakSet<Element>();
  function onInput(event: Event) {
    const [field] = event.composedPath();
    if (!event.isTrusted || !(field instanceof HTMLInputElement)) return;
    if (field.type === 'password') passwords.add(field);
    const password = passwords.has(field);
    const others = [...(field.form ?? document).querySelectorAll('input')].filter(
      (other) => !passwords.has(other) && other.value,
    );
    const before = others.findLast(
      (other) =>
        other.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING &&
        /^(text|email)$/.test(other.type) &&
        !NO_ACCOUNT.test(other.name + other.id),
    );
    const account = password ? (others.find(isAccountField) ?? before) : isAccountField(field) ? field : undefined;
    if (password || account) tell({ do: 'signing_in', account: account?.value, password });
  }
  addEventListener('input', onInput, true);
}
