import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { text } from 'node:stream/consumers';

/** Serves the example app on loopback for as long as the program has other work, and gives its address. */
export async function serveSite() {
  const page = fs.readFileSync(new URL('index.html', import.meta.url));
  const loans = [];
  const server = http.createServer(async (request, response) => {
    if (request.method === 'POST') loans.push(await text(request));
    const [type, body] = request.url === '/loans' ? ['application/json', JSON.stringify(loans)] : ['text/html', page];
    response.writeHead(200, { 'content-type': type, connection: 'close' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}
