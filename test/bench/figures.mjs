import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs work after a pause, in which whatever went before can end. Gives its milliseconds and its value. */
export async function timed(work) {
  await sleep(60);
  const started = performance.now();
  const value = await work();
  return [performance.now() - started, value];
}

export const MB = 1e6;

const bytesOf = (pid, field) =>
  new RegExp(`${field}:\\s+(\\d+)`).exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))[1] * 1024;

/** A process's bytes in memory, and those of them that are neither a file's nor shared. */
export const memoryOf = ({ pid }) => ({ resident: bytesOf(pid, 'VmRSS'), own: bytesOf(pid, 'RssAnon') });
export const peakMemoryOf = ({ pid }) => bytesOf(pid, 'VmHWM');

export const shown = (figure) =>
  figure === undefined ? '' : figure.toLocaleString('en', { maximumFractionDigits: figure < 100 ? 1 : 0 });

export const times = (ratio) => `${ratio.toFixed(2)}×`;

export function printTable(head, rows) {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n${lines.join('\n')}\n`);
}
