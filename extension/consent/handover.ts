import { siteOf } from '../../shared/sites.ts';
import { cut, oneLine } from '../../shared/text.ts';
import type { Tab } from '../tab/tab.ts';
import { saveSessions } from '../worker/lifetime.ts';
import { noteLogin } from './logins.ts';
import type { Asking } from './requests.ts';

/** What the person has done toward signing in, in a tab that is handed to them. */
const signIns = new WeakMap<Tab, { account?: string; site?: string }>();

/** The banner saw an account name being given, or with `site`, a password. Never the password itself. */
export function onSigningIn(tab: Tab, account: string | undefined, site: string | undefined): void {
  if (tab.handover === undefined) return;
  const known = signIns.get(tab);
  signIns.set(tab, { account: account ? cut(oneLine(account), 100) : known?.account, site: site ?? known?.site });
}

/** The request for a hand-over. The tab is the person's from when it is put up until they answer. */
export function handoverOf(tab: Tab, message: string): Asking {
  const asked = siteOf(tab.known.url);
  return {
    key: `handover ${tab.id} ${message}`,
    tab,
    question: { kind: 'handover', site: asked ?? '', message },
    onAnswer(answer) {
      const { site, account } = signIns.get(tab) ?? {};
      // Signing in at a provider, and coming back, signs in to both.
      const sites =
        answer === 'done' && site ? [site, ...(asked && siteOf(tab.known.url) === asked ? [asked] : [])] : [];
      for (const one of new Set(sites)) void noteLogin(one, account);
      signIns.delete(tab);
      Object.assign(tab, { handover: undefined, personAt: 0, baseline: undefined });
      tab.events = tab.events.filter(({ type }) => type !== 'console_error');
      saveSessions();
    },
  };
}
