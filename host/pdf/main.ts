// The process that reads one PDF for the host. A thread parses it, so that this one is free to end a parse gone wild.
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import type { FromReader, ToReader } from './protocol.ts';

const MEMORY_BYTES = 2 ** 30;
const WATCH_MS = 50;

/** Exiting would wait for the thread. */
const end = () => process.kill(process.pid, 'SIGKILL');

function parse(data: Uint8Array<ArrayBuffer>): void {
  const thread = new Worker(__filename, { workerData: data, transferList: [data.buffer] });
  thread.on('message', (message: FromReader) => process.send?.(message));
  thread.on('error', end);
  // No limit on the heap would catch a small stream that unpacks to gigabytes.
  setInterval(() => process.memoryUsage.rss() > MEMORY_BYTES && end(), WATCH_MS);
}

if (isMainThread) {
  const parts: Buffer[] = [];
  process.on('disconnect', end);
  process.on('message', (message: ToReader) => {
    if (message.type === 'part') parts.push(Buffer.from(message.base64, 'base64'));
    else parse(new Uint8Array(Buffer.concat(parts.splice(0))));
  });
} else {
  // pdf.js makes one as it loads, and uses it only to draw.
  Object.assign(globalThis, { DOMMatrix: class {} });
  void import('./text.ts').then(async ({ readPages }) => {
    for await (const message of readPages(workerData)) parentPort?.postMessage(message);
  });
}
