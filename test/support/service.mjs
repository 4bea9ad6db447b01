import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';

/** A reply that is not a 200 with JSON. */
export const failing =
  (status, body = '', headers = {}) =>
  (_, response) =>
    void response.writeHead(status, headers).end(body);

/** A request that gets no answer. */
export const silence = () => {};

/**
 * A model service on loopback that plays a script, for the test in hand. A turn is the reply, or a function of the
 * request's body that gives it. The last turn repeats. The test fails if a request is not of the `shape`.
 */
export async function scriptedService(shape, script) {
  const requests = [];
  const server = http.createServer(async (request, response) => {
    const body = await json(request);
    const turn = script[Math.min(requests.length, script.length - 1)];
    requests.push({ path: request.url, headers: request.headers, body, at: Date.now() });
    const reply = typeof turn === 'function' ? await turn(body, response) : turn;
    if (reply) response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
    expect(requests.flatMap(({ body }) => shape.safeParse(body).error?.issues ?? [])).toEqual([]);
  });
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    sent: () => JSON.stringify(requests.map(({ body }) => body)),
  };
}
