// The parts of writing Markdown that need only text. It comes from the page, so each takes time in step with its length.
import { squeeze } from '../../../shared/text.ts';

/** Stands for indentation until the end, when stray spaces at the start of lines have been dropped. */
export const INDENT = '\u0003';

export const block = (text: string) => (text.trim() ? `\n\n${text.trim()}\n\n` : '');

/** Marks the words of `text`, and keeps the spaces around them. */
export const marked = (text: string, mark: (words: string) => string) =>
  text.trim() ? `${/^\s/.test(text) ? ' ' : ''}${mark(squeeze(text))}${/\s/.test(text.slice(-1)) ? ' ' : ''}` : text;

export function listItem(bullet: string, text: string): string {
  const lines = text.split('\n').map((line) => line.trim());
  return `${bullet} ${lines.filter(Boolean).join(`\n${INDENT}${INDENT}`)}`;
}

export function codeBlock(source: string): string {
  const text = source.replace(/^\n/, '').trimEnd();
  const fence = text.includes('```') ? '````' : '```';
  const indented = text.replace(/^[ \t]+/gm, (spaces) => INDENT.repeat(spaces.replaceAll('\t', '  ').length));
  return text ? block(`${fence}\n${indented}\n${fence}`) : '';
}

export const tidy = (text: string) =>
  text
    .replace(/ {2,}/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
