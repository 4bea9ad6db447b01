import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { until } from './until.mjs';

/** A virtual screen with a window manager. Headless Chromium hides faults of focus and of background tabs. */
export async function startDesktop() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x900x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const display = `:${String((await once(server.stdout, 'data'))[0]).trim()}`;
  const env = { PATH: process.env.PATH, DISPLAY: display };
  const children = [server];
  const start = (program, ...args) => children.push(spawn(program, args, { env, stdio: 'ignore' }));
  const xdotool = async (...args) => (await promisify(execFile)('xdotool', args.map(String), { env })).stdout.trim();
  start('openbox');
  await until(() => xdotool('get_num_desktops'));
  return {
    display,
    start,
    xdotool,
    stop() {
      for (const child of children.reverse()) child.kill();
    },
  };
}
