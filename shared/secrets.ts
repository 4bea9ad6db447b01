const MASK = '••••';
const KEPT = 200;
const UNTOUCHED = new Set(['data', 'tab', 'cursor', 'code', 'type', 'applied', 'mime', 'role', 'state']);

/** Long or mixed enough not to be an ordinary word or number too. */
const isDistinct = (value: string) => value.length >= 9 || (value.length >= 6 && !/^\p{L}+$/u.test(value));

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** The values of secret fields that a session has come across. Pages echo them: in addresses, dialogs and errors. */
export class Secrets {
  private readonly values = new Set<string>();
  private pattern?: RegExp;

  add(values: string[]): void {
    if (!values.length) return;
    for (const value of values) if (value.length < 500) this.values.add(value.toWellFormed());
    for (const oldest of this.values) if (this.values.size > KEPT) this.values.delete(oldest);
    const forms = [...this.values].flatMap((value) => {
      const encoded = [encodeURIComponent(value), String(new URLSearchParams({ v: value })).slice(2)];
      // A short one is masked only where it is plainly a form's value.
      if (!isDistinct(value)) return encoded.map((form) => `(?<=[?&][^=&\\s]{1,40}=)${escaped(form)}(?![^&#\\s"])`);
      const card = /^[\d -]{12,}$/.test(value) ? [[...value.replace(/\D/g, '')].join('[ +-]?')] : [];
      return [...card, ...[value, JSON.stringify(value).slice(1, -1), ...encoded].map(escaped)];
    });
    this.pattern = forms.length
      ? new RegExp([...new Set(forms)].sort((a, b) => b.length - a.length).join('|'), 'g')
      : undefined;
  }

  get any(): boolean {
    return this.values.size > 0;
  }

  masked(text: string): string {
    return this.pattern ? text.replace(this.pattern, MASK) : text;
  }

  /** A copy of a result with every string masked. */
  maskedIn<T>(data: T): T {
    if (!this.pattern) return data;
    return JSON.parse(JSON.stringify(data), (key, value: unknown) =>
      typeof value === 'string' && !UNTOUCHED.has(key) ? this.masked(value) : value,
    );
  }
}
