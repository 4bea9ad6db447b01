import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';

/** Serves the example page on loopback for as long as the program has other work, and gives its address. */
export async function serveSite() {
  const page = fs.readFileSync(new URL('index.html', import.meta.url));
  const server = http.createServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html', connection: 'close' }).end(page),
  );
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}
