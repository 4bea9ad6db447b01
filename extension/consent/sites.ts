// Which sites a session may read, and which it may act on.
import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import type { Answer } from '../../shared/panel.ts';
import { completeUrl, covers, listed, siteOf } from '../../shared/sites.ts';
import { cut, quote } from '../../shared/text.ts';
import type { Call } from '../worker/call.ts';
import { saveSessions } from '../worker/lifetime.ts';
import { isDaily } from '../worker/link.ts';
import type { Session } from '../worker/session.ts';
import { store, stored } from '../worker/stored.ts';
import { type Asking, ask, putUp, withdrawRequests } from './requests.ts';

export type Need = 'read' | 'act';

/** `outside`: not among `--allowed-domains`. `browse`: the person lets any site be read, and has not been asked. */
export type Access = Need | 'browse' | 'unasked' | 'denied' | 'never' | 'outside';

export function accessTo(session: Session, site: string | undefined): Access {
  if (site === undefined) return 'act';
  const { allowedDomains } = session.settings;
  if (allowedDomains && !listed(allowedDomains, site)) return 'outside';
  if (!isDaily()) return 'act';
  const { never, always, readAnySite } = stored.rules;
  if (listed(never, site)) return 'never';
  const exact = session.grants.get(site);
  if (exact === 'denied') return exact;
  const grants = [...session.grants].flatMap(([pattern, grant]) => (covers(pattern, site) ? grant : []));
  if (grants.includes('act') || always.some((pattern) => covers(pattern, site))) return 'act';
  if (grants.includes('read')) return 'read';
  return grants.includes('denied') ? 'denied' : readAnySite ? 'browse' : 'unasked';
}

export const mayRead = (session: Session, site: string | undefined) =>
  /^(act|read|browse)$/.test(accessTo(session, site));

/** Of a page that it may not read, a session learns the site alone: a path or a query can hold a token. */
export function visibleAddress(session: Session, url: string): string {
  const site = siteOf(url);
  if (site) return mayRead(session, site) ? url : `${new URL(url).origin}/`;
  return isOpenable(session, url) ? url : `${url.split(':')[0]}:`;
}

export const isOpenable = (session: Session, url: string) =>
  /^(https?:|about:blank($|[?#]))/.test(url) || (session.settings.allowFileUrls && url.startsWith('file:'));

/** The address that the agent means, if it is of a kind that may be opened. */
export function addressFrom(session: Session, written: string): string {
  const url = completeUrl(written)?.href;
  const blanks = { url: quote(cut(written, 200)) };
  if (!url) throw new Failure('invalid_argument', 'badUrl', blanks);
  if (!isOpenable(session, url))
    throw new Failure('restricted_page', url.startsWith('file:') ? 'fileUrl' : 'restrictedUrl', blanks);
  return url;
}

export function grant(session: Session, sites: string[], answer: Answer): void {
  for (const site of sites) {
    // A refusal to let it act leaves the grant that it had.
    if (answer === 'deny') session.grants.set(site, accessTo(session, site) === 'read' ? 'read' : 'denied');
    else if (answer !== 'always') session.grants.set(site, answer === 'read' ? 'read' : 'act');
    else session.grants.delete(site);
    if (answer === 'deny') session.refused.add(site);
  }
  if (answer === 'always')
    void store('rules', { ...stored.rules, always: [...new Set([...stored.rules.always, ...sites])] });
  saveSessions();
}

function askingFor(session: Session, sites: string[]): Asking {
  const key = `site ${sites.join()}`;
  // The grant holds the answer, and may have been revoked since.
  withdrawRequests((request) => request.session === session && request.key === key && Boolean(request.answer));
  const upgrade = sites.every((site) => mayRead(session, site));
  return { key, question: { kind: 'site', sites, upgrade }, onAnswer: (answer) => grant(session, sites, answer) };
}

export function refusalOf(session: Session, site: string, access = accessTo(session, site)): Failure | undefined {
  if (access === 'outside')
    return new Failure('site_not_allowed', 'siteOutside', {
      site,
      allowed: session.settings.allowedDomains?.join(', ') || '-',
    });
  if (access === 'never') return new Failure('site_not_allowed', 'siteNever', { site });
  return access === 'denied' ? new Failure('denied', 'siteDenied', { site }) : undefined;
}

/** Throws unless the session may do `need` on the site, asking the person if they have not said. Says if it asked. */
export async function requireSite(call: Call, site: string | undefined, need: Need): Promise<boolean> {
  const { session } = call;
  for (let asked = false; ; asked = true) {
    const access = accessTo(session, site);
    if (site === undefined || access === 'act' || (need === 'read' && mayRead(session, site))) return asked;
    if (access === 'read')
      throw new Failure(asked && session.refused.has(site) ? 'denied' : 'site_not_allowed', 'siteReadOnly', { site });
    const refusal = refusalOf(session, site, access);
    if (refusal) throw refusal;
    await ask(call, askingFor(session, [site]));
  }
}

/** Asks for several sites in one request. One that may only be read is asked for again, until the person refuses. */
export async function requestSites(call: Call, patterns: string[], upgrades: string[]): Promise<void> {
  const { session } = call;
  const wanted = (site: string) =>
    !session.refused.has(site) &&
    (upgrades.includes(site) ? /^(unasked|browse|read)$/ : /^unasked$/).test(accessTo(session, site));
  const sites = [...new Set(patterns)].filter((site) => wanted(site) && !session.justAnswered.delete(site));
  if (sites.length) {
    const asking = askingFor(session, sites);
    const onAnswer = (answer: Answer) => {
      asking.onAnswer?.(answer);
      // So that the same call, made again to pick up "Read only", does not ask anew.
      if (answer === 'read' && call.signal.aborted) for (const site of sites) session.justAnswered.add(site);
    };
    await ask(call, { ...asking, onAnswer });
  }
  const refusals = patterns.map((site) => refusalOf(session, site));
  if (refusals.length && refusals.every(Boolean)) throw refusals[0];
  const refused = patterns.filter((_, at) => refusals[at]);
  if (refused.length) call.notes.push(note('sitesRefused', { sites: refused.join(', ') }));
}

/** An action has led to a site that the session may not read. The person is asked, and the action is not held up. */
export function withhold(call: Call, site: string): void {
  const unasked = accessTo(call.session, site) === 'unasked';
  if (unasked) putUp(call.session, askingFor(call.session, [site]));
  call.notes.push(note(unasked ? 'pageAwaitsGrant' : 'pageWithheld', { site }));
}
