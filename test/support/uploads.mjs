import { createHash } from 'node:crypto';

export const sha = (content) => createHash('sha256').update(content).digest('hex');

/** Gives a page `receive(files)`, which tells each file's name and hash. It needs a secure context. */
export const RECEIVER = `<script>async function receive(files) {
  for (const file of files) {
    const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
    tell([file.name, [...hash].map((byte) => byte.toString(16).padStart(2, '0')).join('')]);
  }
}</script>`;
