import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { CLI } from './home.mjs';

/** An agent on the official MCP client. `call` gives the result, and `must` throws unless it is `ok`. */
export async function startAgent(
  home,
  flags = [],
  { client = new Client({ name: 'Test agent', version: '1' }), bin = CLI } = {},
) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [bin, 'mcp', '--structured', ...flags],
    env: home.env,
    cwd: home.home,
    maxBufferSize: 2 ** 28,
  });
  await client.connect(transport);
  async function call(tool, args = {}, options = {}) {
    const name = /^(computer_|browser$)/.test(tool) ? tool : `browser_${tool}`;
    const { structuredContent, content } = await client.callTool(
      { name, arguments: args },
      { timeout: 120_000, ...options },
    );
    return { ...structuredContent, picture: content.find(({ type }) => type === 'image')?.data };
  }
  async function must(tool, args) {
    const result = await call(tool, args);
    if (!result.ok) throw new Error(`${tool} failed:\n${result.text}`);
    return result;
  }
  return { client, call, must, pid: transport.pid, leave: () => client.close() };
}

/** The ref of the first element in a result whose line holds `words`. */
export function refOf({ text }, words) {
  const ref = text
    .split('\n')
    .map((line) => line.includes(words) && /^ +\[(\d+)\] /.exec(line)?.[1])
    .find(Boolean);
  if (!ref) throw new Error(`no element with ${words} in:\n${text}`);
  return Number(ref);
}

/** What `toMatchObject` expects of a call that failed and did nothing. */
export const refusal = (code) => ({ ok: false, applied: 'no', error: { code } });
