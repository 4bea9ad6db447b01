import { LIMITS } from '../../shared/limits.ts';

const HEADER_BYTES = 4;

/** Chrome's native messaging frame, used on the sockets too: a 32-bit length, then that many bytes of JSON. */
export function toFrame(message: object): Buffer {
  const json = JSON.stringify(message);
  const frame = Buffer.allocUnsafe(HEADER_BYTES + Buffer.byteLength(json));
  frame.writeUInt32LE(frame.length - HEADER_BYTES);
  frame.write(json, HEADER_BYTES);
  return frame;
}

/** Reads one stream: takes bytes as they come, and gives the messages that they complete. Throws on a bad frame. */
export function frameReader(maxBytes: number = LIMITS.messageBytes): (bytes: Buffer) => unknown[] {
  let pieces: Buffer[] = [];
  let held = 0;
  let needed = HEADER_BYTES;
  return (bytes) => {
    pieces.push(bytes);
    held += bytes.length;
    if (held < needed) return [];
    const messages: unknown[] = [];
    let rest = pieces.length === 1 ? bytes : Buffer.concat(pieces);
    for (needed = HEADER_BYTES; rest.length >= needed; needed = HEADER_BYTES) {
      const length = rest.readUInt32LE();
      if (length > maxBytes) throw new RangeError(`a message of ${length} bytes is over the limit of ${maxBytes}`);
      needed += length;
      if (rest.length < needed) break;
      messages.push(JSON.parse(rest.toString('utf8', HEADER_BYTES, needed)));
      rest = rest.subarray(needed);
    }
    pieces = rest.length ? [rest] : [];
    held = rest.length;
    return messages;
  };
}
