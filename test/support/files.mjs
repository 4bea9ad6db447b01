import fs from 'node:fs';
import path from 'node:path';

export const served =
  (type, body, headers = {}) =>
  (_, response) =>
    response.writeHead(200, { 'content-type': type, ...headers }).end(body);

export const attached = (name, body, type = 'application/octet-stream') =>
  served(type, body, { 'content-disposition': `attachment; ${name.includes('=') ? name : `filename="${name}"`}` });

export const SIGN_IN = `<script>document.cookie = 'member=1; SameSite=Strict'</script>`;

/** A route for those who have been on a page with `SIGN_IN`. */
export const forMembers = (route) => (request, response) =>
  request.headers.cookie?.includes('member=1') ? route(request, response) : response.writeHead(403).end('Sign in');

/** Every name in a home's output folder, hidden ones too. */
export function outputOf({ state }) {
  const folder = path.join(state, 'output');
  return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
}

export const contentOf = (result) => fs.readFileSync(result.path, 'utf8');
