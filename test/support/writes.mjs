import { text } from 'node:stream/consumers';
import { expect } from 'vitest';

export const SOON = { timeout: 1 };
export const HELD = { ok: false, applied: 'partly', error: { code: 'approval_pending' } };

/** A button that tells of each press, sends a request, and shows and tells how that ended. */
export const sender = (name, method, url, options = '') =>
  `<button onclick="tell('pressed'); fetch('${url}', { method: '${method}', ${options} })
    .then(({ status }) => status, () => 'failed').then((end) => { tell(end); this.after('Ended: ' + end) })">${name}</button>`;

/** The writes that the test's server has had. */
export const writesOf = (t) =>
  t.web.requests.filter((request) => !/^(GET|OPTIONS)/.test(request)).map((request) => request.replace(/ [^/]+/, ' '));

/** A route that keeps each request's headers and body in `seen`, and answers any origin. */
export const witness = (seen) => async (request, response) => {
  const { method, headers } = request;
  if (method !== 'OPTIONS') seen.push({ method, headers, body: await text(request) });
  response.writeHead(200, {
    'content-type': 'text/html',
    'access-control-allow-origin': headers.origin ?? '*',
    'access-control-allow-methods': 'DELETE',
    'access-control-allow-credentials': 'true',
  });
  response.end('Received');
};

/** Goes to a page, and leaves its DELETE held. */
export async function holdOne(t, more = '') {
  await t.enter(sender('Tidy', 'DELETE', '/photos/7') + more, { '/photos/7': 'Gone' });
  expect(await t.click('Tidy', SOON)).toMatchObject(HELD);
}
