// A tab is the person's from when the agent hands it over until they answer.
import { Failure } from '../../shared/failure.ts';
import { siteOf } from '../../shared/sites.ts';
import { cut, oneLine } from '../../shared/text.ts';
import { noteLogin } from './logins.ts';
import type { NewRequest } from './requests.ts';
import { update } from './state.ts';
import { abortSteps, type Step } from './step.ts';
import type { Tab } from './tab.ts';

/** What the person has done toward signing in, in a tab that is handed to them. */
const signIns = new WeakMap<Tab, { account?: string; site?: string }>();

/** The banner saw an account name being given, or with `site`, a password. Never the password itself. */
export function onSigningIn(tab: Tab, account: string | undefined, site: string | undefined): void {
  if (!tab.handedOver) return;
  const known = signIns.get(tab);
  signIns.set(tab, { account: account ? cut(oneLine(account), 100) : known?.account, site: site ?? known?.site });
}

export const handoverRequest = (tab: Tab, message: string): NewRequest => ({
  key: `handover ${tab.id} ${message}`,
  tab: tab.id,
  question: { kind: 'handover', site: siteOf(tab.address.url) ?? '', message },
});

export function beginHandover(step: Step, tab: Tab, message: string): void {
  update(tab.state, { handover: message });
  abortSteps(new Failure('paused', 'handedOver'), (other) => other.tab === tab && other !== step);
}

/** `startSite` is where the tab was when it was handed over. */
export function endHandover(tab: Tab, startSite: string, done: boolean): void {
  const { site, account } = signIns.get(tab) ?? {};
  // Signing in at a provider, and coming back, signs in to both.
  const cameBack = startSite !== '' && siteOf(tab.address.url) === startSite;
  if (done && site) for (const one of new Set(cameBack ? [site, startSite] : [site])) void noteLogin(one, account);
  signIns.delete(tab);
  update(tab.state, { handover: undefined });
  tab.clock.personLeft();
  tab.events.discard('console_error');
  tab.onHandedBack.emit();
}
