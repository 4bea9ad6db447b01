// Rules that only the network can keep: `--allowed-domains`, refused sites, and forms that a script submits.
import type { FieldValue } from '../../shared/panel.ts';
import { siteOf } from '../../shared/sites.ts';
import { confirmLevel, type Permissions } from './policy.ts';
import { accessTo } from './sites.ts';
import { asksOn } from './steps.ts';

export const interceptsRequests = (permissions: Permissions) =>
  Boolean(permissions.settings.allowedDomains) ||
  confirmLevel(permissions) === 'submits' ||
  (permissions.policy.needsGrants &&
    (permissions.rules.never.length > 0 || permissions.grants.some(([, grant]) => grant === 'denied')));

export interface DocumentRequest {
  url: string;
  method: string;
  isTopFrame: boolean;
  /** `step`: an agent's step is under way, and `approved step` one that the person has approved. */
  cause: 'person' | 'page' | 'step' | 'approved step';
}

/** Judges the request for a page or a frame before it leaves. */
export function judgeRequest(permissions: Permissions, request: DocumentRequest): 'allow' | 'block' | 'ask' {
  const { url, method, isTopFrame, cause } = request;
  if (cause === 'person') return 'allow';
  const site = siteOf(url);
  const access = accessTo(permissions, site);
  const posts = method === 'POST' && cause !== 'page';
  // A page may need a frame from a refused site, which stays closed to the agent.
  if (access === 'outside' || (/^(never|denied)$/.test(access) && (isTopFrame || posts))) return 'block';
  const strict = confirmLevel(permissions) === 'submits' && asksOn(permissions, site);
  return posts && cause === 'step' && strict ? 'ask' : 'allow';
}

/** The fields of a posted form, for the person to see. */
export function postedValues(body: string): FieldValue[] {
  const fields = body.includes('\n') ? [] : [...new URLSearchParams(body)].slice(0, 40);
  return fields.map(([name, value]) =>
    /pass|token|code|card|cvc|cvv|secret/i.test(name) ? { name, value: '', secret: true } : { name, value },
  );
}

/** A regular expression for the addresses that a site pattern covers. */
export function urlFilter(pattern: string): string {
  const host = pattern.replace(/^\*\./, '').replace(/[.[\]]/g, '\\$&');
  return `^https?://${pattern.startsWith('*.') ? '([^/@]*\\.)?' : ''}${host}\\.?(:\\d+)?/`;
}
