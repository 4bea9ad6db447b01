import { randomUUID } from 'node:crypto';
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  inputRequired,
  inputResponse,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { failedResult } from '../../shared/format.ts';
import { VERSION } from '../../shared/identity.ts';
import type { Result } from '../../shared/result.ts';
import type { Connection } from '../client/connection.ts';
import { perform } from '../perform/perform.ts';
import { HeldCall } from './held-call.ts';
import { INSTRUCTIONS } from './skill.ts';
import { toolList } from './tool-list.ts';

/** How long a call is kept while its client asks the person. */
const HOLD_MS = 10 * 60_000;

interface Envelope {
  [CLIENT_INFO_META_KEY]?: Implementation;
  [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities;
}

function toContent(result: Result, structured: boolean): CallToolResult {
  const { image } = result;
  const { data, ...picture } = image ?? {};
  return {
    content: [
      { type: 'text', text: result.text },
      ...(image ? [{ type: 'image' as const, data: image.data, mimeType: image.mime }] : []),
    ],
    ...(result.ok ? {} : { isError: true }),
    ...(structured ? { structuredContent: { ...result, ...(image && { image: picture }) } } : {}),
  };
}

function progressTeller({ mcpReq }: ServerContext) {
  const progressToken = mcpReq._meta?.progressToken;
  let progress = 0;
  return (message: string) => {
    if (progressToken === undefined) return;
    mcpReq
      .notify({ method: 'notifications/progress', params: { progressToken, progress: ++progress, message } })
      .catch(() => {});
  };
}

/** Makes MCP servers, for any revision and transport, that all work in one session. */
export function mcpServers(connection: Connection): () => Server {
  const { tools: chosen, structured } = connection.settings;
  const tools = toolList(chosen);
  const held = new Map<string, HeldCall>();

  function start(server: Server, name: string, args: unknown, { mcpReq }: ServerContext): HeldCall {
    // The newer revision has no handshake, and says who the client is in each request.
    const envelope: Envelope = mcpReq.envelope ?? {};
    const client = envelope[CLIENT_INFO_META_KEY] ?? server.getClientVersion();
    connection.agent = client?.title ?? client?.name ?? connection.agent;
    const canAsk = Boolean((envelope[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities())?.elicitation);
    return new HeldCall(async ({ ask, ...options }) => {
      if (tools.some((tool) => tool.name === name))
        return perform(connection, name, args, canAsk ? { ask, ...options } : options);
      return failedResult(
        'invalid_argument',
        `This server offers no tool "${name}".`,
        `It has ${tools.map((tool) => tool.name).join(', ')}.`,
      );
    });
  }

  /** The call that asked the person, now with their answer. */
  function resume({ mcpReq }: ServerContext): HeldCall | undefined {
    const key = mcpReq.requestState<string>() ?? '';
    const call = held.get(key);
    held.delete(key);
    const response = inputResponse(mcpReq.inputResponses, 'approval');
    call?.answer(response.kind === 'elicit' && response.action === 'accept' && response.content?.approve !== false);
    return call;
  }

  function hold(call: HeldCall, message: string) {
    const requestState = randomUUID();
    held.set(requestState, call);
    setTimeout(() => held.delete(requestState) && call.answer(false), HOLD_MS).unref();
    const approve = { type: 'boolean', title: 'Approve', default: true } as const;
    const approval = inputRequired.elicit({ message, requestedSchema: { type: 'object', properties: { approve } } });
    return inputRequired({ requestState, inputRequests: { approval } });
  }

  return () => {
    const experimental = chosen.includes('computer') ? { experimental: { 'computer-page/v1': {} } } : {};
    const server = new Server(
      { name: 'tabrein', version: VERSION },
      { capabilities: { tools: {}, ...experimental }, instructions: INSTRUCTIONS },
    );
    server.setRequestHandler('tools/list', () => ({ tools }));
    server.setRequestHandler('tools/call', async ({ params }, context) => {
      const call = resume(context) ?? start(server, params.name, params.arguments, context);
      const next = await call.next(context.mcpReq.signal, progressTeller(context));
      // A pixel agent's contract has `page` beside each picture.
      return typeof next === 'string'
        ? hold(call, next)
        : toContent(next, structured || params.name.startsWith('computer_'));
    });
    return server;
  };
}
