// What the name in `save` says about the file.

/** What a tool's file holds. `data` is text too, unless its name asks for JSON or a table. */
export type Saves = 'text' | 'data' | 'picture' | 'pdf';

export const extensionOf = (name: string) => /[^\\/]\.([a-z][a-z\d]{1,8})$/i.exec(name)?.[1]?.toLowerCase() ?? '';

/** Text under such a name would not open, or a spreadsheet would run it. */
const NOT_TEXT = /^(csv|tsv|xlsx?|ods|docx?|pdf|png|jpe?g|gif|webp|zip)$/;

export const namesSheet = (name: string) => /^(csv|xlsx)$/.test(extensionOf(name));

/** What is wrong with a name for such a file. */
export function saveProblem(saves: Saves, name: string): string | undefined {
  const extension = extensionOf(name);
  const cannot = (cure: string) => `this cannot be saved as .${extension}: end the name with ${cure}`;
  if (!extension) return undefined;
  if (saves === 'picture') return /^(png|jpe?g)$/.test(extension) ? undefined : cannot('.png or .jpg');
  if (saves === 'pdf') return extension === 'pdf' ? undefined : cannot('.pdf');
  if (!NOT_TEXT.test(extension)) return undefined;
  if (saves === 'text') return cannot('.md or .txt');
  return namesSheet(name) ? undefined : cannot('.json, .jsonl, .csv, .xlsx or .txt');
}

export const withExtension = (name: string, extension: string) =>
  extensionOf(name) || /[\\/.]$/.test(name) ? name : `${name}.${extension}`;
