// `tabrein agent`: a tool-calling model works from snapshots. The SDK is loaded here and nowhere else.
import OpenAI from 'openai';
import { failedResult } from '../../shared/format.ts';
import type { Result, Usage } from '../../shared/result.ts';
import type { Tool } from '../../shared/tools/declare.ts';
import { plainToolName } from '../../shared/tools/index.ts';
import { plainSchemaOf } from '../../shared/tools/plain-schema.ts';
import { mcpName, toolsets } from '../../shared/tools/toolsets.ts';
import { keyFor, ModelError, withoutKeys } from '../agent/service.ts';
import { hasVisualModel } from '../agent/visual.ts';
import type { CallOptions, Connection } from '../client/connection.ts';
import { INSTRUCTIONS } from '../mcp/skill.ts';
import { perform } from '../perform/perform.ts';
import type { Settings } from '../settings/resolve.ts';
import { errorText } from '../state/files.ts';

type Message = OpenAI.ChatCompletionMessageParam;

const DEFAULT_ACTIONS = 100;
const REQUEST_MS = 120_000;
/** Older results lose their page's content, and the oldest turns go altogether. */
const CONTENT_CHARACTERS = 24_000;
const TURNS_KEPT = 30;

const ROLE = `You carry out the user's task in a browser, with the tools. When it is done, or cannot be done, answer in plain words and call no tool. The user cannot reply to you: what needs their approval is put to them by the tools.`;

export interface Outcome {
  /** `answered`, or why not. */
  ended: 'answered' | 'action_limit' | 'stopped' | 'cancelled' | 'model_error';
  answer: string;
  actions: number;
  tokens: Record<'semantic' | 'visual' | 'decider', Usage>;
}

function toolsFor(settings: Settings): Record<string, Tool> {
  const { screenshot, close, ...core } = toolsets.core;
  const { run, visual } = toolsets.agent;
  return {
    ...core,
    ...(hasVisualModel(settings) && { visual }),
    ...(settings.deciderUrl && settings.decider === 'on' && { run }),
  };
}

/** The conversation's turns, with only as much page content as the latest results hold. */
function bounded(turns: Message[][]): Message[] {
  let room = CONTENT_CHARACTERS;
  const trimmed = (message: Message): Message => {
    if (message.role !== 'tool' || typeof message.content !== 'string') return message;
    const newest = room === CONTENT_CHARACTERS;
    room -= message.content.length;
    return room >= 0 || newest
      ? message
      : { ...message, content: message.content.replace(/\ntext:\n.*/s, '\nnote: Its page content is no longer kept.') };
  };
  return turns.slice(-TURNS_KEPT).flat().reverse().map(trimmed).reverse();
}

function add(total: Usage, input = 0, output = 0): void {
  total.input_tokens += input;
  total.output_tokens += output;
}

async function useTool(
  connection: Connection,
  offered: string[],
  name: string,
  json: string,
  options: CallOptions,
): Promise<Result> {
  if (!offered.includes(name))
    return failedResult(
      'invalid_argument',
      `There is no tool "${name}".`,
      `Use one of ${offered.map(mcpName).join(', ')}.`,
    );
  let args: object;
  try {
    args = Object(JSON.parse(json || '{}'));
  } catch {
    return failedResult('invalid_argument', 'The arguments are not JSON.', 'Call again with a JSON object.');
  }
  // A whole page could fill the model's context by itself.
  if ('budget' in args && !(Number(args.budget) > 0 && Number(args.budget) <= 8000)) args = { ...args, budget: 8000 };
  for (;;) {
    const result = await perform(connection, name, args, options);
    // Waiting for the person costs no tokens here.
    const waits =
      result.outcome === 'waiting'
        ? !result.view_url || result.applied === 'no'
        : result.error?.code === 'approval_pending' && result.applied === 'no';
    if (!waits || options.signal?.aborted) return result;
  }
}

export async function work(
  connection: Connection,
  task: string,
  options: CallOptions,
  onStep: (tool: string, json: string, result: Result) => void,
): Promise<Outcome> {
  const { settings } = connection;
  const baseURL = (settings.modelUrl ?? 'https://api.openai.com/v1').replace(/\/chat\/completions\/?$/, '');
  const apiKey = keyFor(baseURL, 'TABREIN_MODEL_KEY', 'api.openai.com', 'OPENAI_API_KEY') ?? 'none';
  const client = new OpenAI({ baseURL, apiKey, maxRetries: 3, timeout: REQUEST_MS, logLevel: 'off' });
  const offered = toolsFor(settings);
  const tools = Object.entries(offered).map(([name, tool]) => ({
    type: 'function' as const,
    function: { name: mcpName(name), description: tool.description, parameters: plainSchemaOf(tool) },
  }));
  const opening: Message[] = [
    { role: 'system', content: `${ROLE}\n\n${INSTRUCTIONS}` },
    { role: 'user', content: withoutKeys(task) },
  ];
  const turns: Message[][] = [];
  const none = () => ({ input_tokens: 0, output_tokens: 0 });
  const tokens = { semantic: none(), visual: none(), decider: none() };
  const limit = settings.maxActions ?? DEFAULT_ACTIONS;
  let actions = 0;
  const outcome = (ended: Outcome['ended'], answer: string): Outcome => ({
    ended,
    answer: withoutKeys(answer),
    actions,
    tokens,
  });

  for (;;) {
    const reply = await client.chat.completions
      .create(
        { model: settings.model ?? '', messages: [...opening, ...bounded(turns)], tools },
        { signal: options.signal },
      )
      .catch((error) => new ModelError(errorText(error)));
    if (options.signal?.aborted) return outcome('cancelled', 'Cancelled.');
    if (reply instanceof ModelError) return outcome('model_error', `The model failed: ${reply.message}`);
    add(tokens.semantic, reply?.usage?.prompt_tokens, reply?.usage?.completion_tokens);
    const message = reply?.choices?.[0]?.message;
    const calls = Array.isArray(message?.tool_calls)
      ? message.tool_calls.flatMap((call) => (call && 'function' in call && call.function ? call : []))
      : [];
    if (!calls.length)
      return typeof message?.content === 'string' && message.content
        ? outcome('answered', message.content)
        : outcome('model_error', 'The model gave neither an answer nor a tool call.');
    // As it came: some services need their own fields back.
    const turn: Message[] = [{ ...message, role: 'assistant', tool_calls: calls }];
    turns.push(turn);
    for (const { id, function: asked } of calls) {
      if (actions >= limit)
        return outcome('action_limit', `Stopped after ${limit} actions. --max-actions allows more.`);
      actions++;
      const name = plainToolName(String(asked.name));
      const json = typeof asked.arguments === 'string' ? asked.arguments : JSON.stringify(asked.arguments ?? {});
      const result = await useTool(connection, Object.keys(offered), name, json, options);
      onStep(name, json, result);
      add(name === 'visual' ? tokens.visual : tokens.decider, result.usage?.input_tokens, result.usage?.output_tokens);
      if (options.signal?.aborted) return outcome('cancelled', 'Cancelled.');
      if (result.error && /^(stopped|browser_unreachable)$/.test(result.error.code) && result.applied === 'no')
        return outcome('stopped', `${result.error.message} ${result.error.hint}`);
      turn.push({ role: 'tool', tool_call_id: id, content: withoutKeys(result.text) });
    }
  }
}
