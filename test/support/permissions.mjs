import { POLICIES } from '../../extension/consent/policy.ts';

/** What the rules are given of a new session in a daily browser, with these changes. */
export const permissions = ({ rules, ...changes } = {}) => ({
  policy: POLICIES.existing,
  settings: {},
  grants: [],
  sharedSites: [],
  rules: { always: [], never: [], readAnySite: false, unattended: [], ...rules },
  ...changes,
});
