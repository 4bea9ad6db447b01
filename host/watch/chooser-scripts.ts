// The functions that `choosers.ts` has the watched page run. They are text, since the host has no DOM.

export const FOCUSED = `{
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  element;
}`;

/** Gives a `Chooser` if this element's is open. A list that the page styles is drawn in the page, and needs none. */
export const DESCRIBE = `function () {
  if (!this.matches('select:open, input:open') || getComputedStyle(this).appearance === 'base-select') return;
  const name = (this.ariaLabel ?? this.labels[0]?.firstChild?.textContent ?? '').trim();
  if (this.localName === 'input')
    return { kind: 'input', name, type: this.type, value: this.value, min: this.min, max: this.max, step: this.step };
  const options = [...this.options]
    .filter((one) => !one.hidden)
    .map((one) => ({ value: String(one.index), label: one.label, disabled: one.matches(':disabled') }));
  return { kind: 'list', name, value: String(this.selectedIndex), options };
}`;

export const CHOOSE = `function ({ value, files }) {
  const property = this.localName === 'select' ? 'selectedIndex' : 'value';
  if (files) {
    const transfer = new DataTransfer();
    for (const { name, type, base64 } of files) {
      const text = atob(base64);
      const bytes = new Uint8Array(text.length);
      for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
      transfer.items.add(new File([bytes], name, { type }));
    }
    this.files = transfer.files;
  } else if (String(this[property]) === value) return;
  else this[property] = value;
  this.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  this.dispatchEvent(new Event('change', { bubbles: true }));
}`;
