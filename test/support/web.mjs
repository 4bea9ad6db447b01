import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from './home.mjs';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html' };

// A page tells what happened with `tell`, and evaluates what the test asks of it, behind the agent's back.
const WITNESS = `<script>
const tell = (what) => void navigator.sendBeacon('/_tell', JSON.stringify(what));
function _listen() {
  const questions = new EventSource('/_questions?' + location.pathname);
  questions.onmessage = async ({ data }) => {
    const [id, code] = JSON.parse(data);
    navigator.sendBeacon('/_answer?' + id, JSON.stringify([await (0, eval)(code)]));
  };
  // Pages in the back-forward cache would use up the six connections that a host may have.
  addEventListener('pagehide', () => {
    questions.close();
    addEventListener('pageshow', _listen, { once: true });
  }, { once: true });
}
if (window === top) _listen();
</script>`;

export const delayed = (ms, body) => (_, response) => setTimeout(() => response.end(body), ms);
export const redirect = (location) => (_, response) => response.writeHead(302, { location }).end();
export const never = () => {};

/** A web server on loopback. A route is markup or a handler; `/npm/…` serves packages. */
export async function startWeb(routes = {}) {
  const told = [];
  const requests = [];
  const askable = [];
  const answers = new Map();
  const server = http.createServer(async (request, response) => {
    const { pathname, search, hostname } = new URL(request.url, `http://${request.headers.host}`);
    if (pathname === '/_questions') {
      askable.push({ page: search.slice(1), response });
      return response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    }
    if (pathname === '/_tell' || pathname === '/_answer') {
      const value = JSON.parse(await text(request).catch(() => 'null'));
      if (pathname === '/_tell') told.push(value);
      else answers.get(search.slice(1))(value[0] ?? undefined);
      return response.writeHead(204).end();
    }
    if (pathname.startsWith('/npm/')) {
      response.setHeader(
        'content-type',
        `${TYPES[path.extname(pathname)] ?? 'application/octet-stream'}; charset=utf-8`,
      );
      return fs
        .createReadStream(path.join(ROOT, 'node_modules', pathname.slice(5)))
        .on('error', () => response.writeHead(404).end())
        .pipe(response);
    }
    if (pathname !== '/favicon.ico') requests.push(`${request.method} ${hostname}${pathname}`);
    const route = routes[pathname] ?? ((_, missing) => missing.writeHead(404).end('Not here'));
    if (typeof route === 'function') return route(request, response);
    response.setHeader('content-type', 'text/html; charset=utf-8');
    response.end(
      `<!doctype html><title>${pathname.slice(1)}</title>${WITNESS}<body>${route.replaceAll('{port}', port)}`,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    routes,
    told,
    requests,
    port,
    url: (pathname = '/', host = '127.0.0.1') => `http://${host}:${port}${pathname}`,
    /** Evaluates code in the page that was loaded last, or last at this path. */
    async ask(code, page) {
      const find = () => askable.findLast((one) => !one.response.destroyed && (!page || one.page === page));
      while (!find()) await new Promise((resolve) => setTimeout(resolve, 10));
      const id = String(answers.size);
      find().response.write(`data: ${JSON.stringify([id, code])}\n\n`);
      return new Promise((resolve) => answers.set(id, resolve));
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
