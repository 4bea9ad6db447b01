/** A target other than a ref. */
export type Query = { css: string } | { text: string } | { role: string; name: string };
export type Target = { ref: number } | Query;

const ROLE_NAMES: Record<string, string> = {
  input: 'textbox',
  textarea: 'textbox',
  select: 'combobox',
  image: 'img',
  a: 'link',
};

/** The text between quotes, which a snapshot writes as a JSON string and people write as they please. */
function unquoted(text: string): string {
  const inner = /^(["'“])(.*)(["'”])$/s.exec(text)?.[2];
  if (inner === undefined) return text;
  try {
    return JSON.parse(`"${inner}"`);
  } catch {
    return inner;
  }
}

/** A target in one of its stated forms. Undefined for anything else. */
export function parseStatedTarget(written: string | number): Target | undefined {
  const text = String(written).trim();
  // A whole line copied from a snapshot is its ref.
  const ref = /^(?:ref[=: ]\s*|[@#]|e)?(\d{1,15})$|^\[(?:ref=)?(\d{1,15})\](?:$|\s+[a-z]+(?: "|$))/i.exec(text);
  if (ref) return { ref: Number(ref[1] ?? ref[2]) };
  const [, kind, rest = ''] = /^(css|text)\s*=\s*(\S.*)$/is.exec(text) ?? [];
  if (kind) return kind.toLowerCase() === 'css' ? { css: rest } : { text: unquoted(rest) };
  const [, role, name = ''] =
    /^([a-z]+)\s+("(?:[^"\\]|\\.)*"(?=$|\s+[a-z]+(?:=|\s|$))|["'“].*["'”]$)/is.exec(text) ?? [];
  if (!role) return undefined;
  const plain = role.toLowerCase();
  if (plain === 'text') return { text: unquoted(name) };
  return { role: (Object.hasOwn(ROLE_NAMES, plain) && ROLE_NAMES[plain]) || plain, name: unquoted(name) };
}

/** As `parseStatedTarget`, and takes bare words as text and a bare `#id` or `.class` as CSS. */
export function parseTarget(written: string | number): Target | undefined {
  const stated = parseStatedTarget(written);
  const text = String(written).trim();
  if (stated || typeof written === 'number' || !text || /^(css|text|xpath)\s*=|^\/\//i.test(text)) return stated;
  return /^[a-z]*[#.][a-z_][\w-]*$|^[a-z]*\[[\w-]+[~*^$]?=.*\]$/i.test(text) && !/^\w+\.\w+$/.test(text)
    ? { css: text }
    : { text: unquoted(text) };
}
