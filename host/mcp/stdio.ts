import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { LIMITS } from '../../shared/limits.ts';
import { Connection } from '../client/connection.ts';
import type { Settings } from '../settings/resolve.ts';
import { mcpServers } from './server.ts';

/** Serves one client until it leaves. */
export async function serveOnStdio(settings: Settings): Promise<void> {
  const connection = new Connection(settings, 'MCP client');
  // At the default size, arguments that are too large would close the connection before they could be refused.
  const transport = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: LIMITS.messageBytes });
  serveStdio(mcpServers(connection), { transport });
  await new Promise((left) => {
    process.stdin.once('end', left).once('close', left);
    process.stdout.on('error', left);
    process.once('SIGTERM', left).once('SIGINT', left);
  });
  await connection.disconnect();
}
