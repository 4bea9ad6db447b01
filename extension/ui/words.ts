import type { Question } from '../../shared/panel.ts';
import type english from '../locales/en.json';

export type Word = keyof typeof english;

let lookUp = (word: Word) => chrome.i18n.getMessage(word);

/** For the live view, which is a web page and has no `chrome.i18n`. */
export function useWords(words: Record<Word, string>): void {
  lookUp = (word) => words[word];
}

export const say = (word: Word, values: Record<string, string | number> = {}) =>
  lookUp(word).replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));

const TITLES = {
  step: 'askStep',
  flagged: 'askStep',
  upload: 'askUpload',
  script: 'askScript',
  body: 'askBody',
  handover: 'askHandover',
} as const;

export function questionTitle(question: Question, agent: string): string {
  if (question.kind === 'site')
    return say(question.upgrade ? 'askSiteUpgrade' : 'askSite', { agent, sites: question.sites.join(', ') });
  if (question.kind === 'carry') return say('askCarry', { agent, from: question.from, site: question.site });
  if (question.kind === 'limit') return say('askLimit', { agent, count: question.count });
  if (question.kind === 'tab') return say('askTab', { agent });
  return say(TITLES[question.kind], { agent, site: question.site || 'about:blank' });
}
