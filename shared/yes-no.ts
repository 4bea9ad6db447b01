const YES = /^(true|yes|on|1|accept|ok|checked)$/i;
const NO = /^(false|no|off|0|dismiss|cancel|unchecked)$/i;

/** Reads a yes or no as people and models write one. */
export function asBoolean(value: unknown): boolean | undefined {
  const word = String(value).trim();
  if (YES.test(word)) return true;
  return NO.test(word) ? false : undefined;
}
