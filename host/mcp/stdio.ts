import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { Connection } from '../client/connection.ts';
import type { Settings } from '../settings/resolve.ts';
import { mcpServers } from './server.ts';

/** Serves one client until it leaves. */
export async function serveOnStdio(settings: Settings): Promise<void> {
  const connection = new Connection(settings, 'MCP client');
  serveStdio(mcpServers(connection));
  await new Promise((left) => {
    process.stdin.once('end', left).once('close', left);
    process.stdout.on('error', left);
    process.once('SIGTERM', left).once('SIGINT', left);
  });
  await connection.disconnect();
}
