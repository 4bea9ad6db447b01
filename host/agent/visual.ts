// `visual`: a Gemini Computer Use model works from screenshots until it is done.
import * as z from 'zod/mini';
import { failedResult } from '../../shared/format.ts';
import type { Result } from '../../shared/result.ts';
import { cut, oneLine } from '../../shared/text.ts';
import type { goalTools } from '../../shared/tools/goals.ts';
import type { CallOptions, Connection } from '../client/connection.ts';
import type { Settings } from '../settings/resolve.ts';
import { geminiExecutor, safetyQuestion } from './executors/gemini.ts';
import { keyFor, ModelError, post } from './service.ts';
import { CANCELLED, type Ending, endingAfter, Trail } from './trail.ts';

type VisualArgs = z.infer<typeof goalTools.visual.input>;

const GOOGLE = 'generativelanguage.googleapis.com';
const DEFAULT_MODEL = 'gemini-3.8-flash';
const DEFAULT_STEPS = 15;
const DEFAULT_SECONDS = 300;
const REQUEST_MS = 60_000;

const functionCall = z.object({
  type: z.literal('function_call'),
  id: z.string(),
  name: z.string(),
  arguments: z.optional(z.record(z.string(), z.unknown())),
});
const otherStep = z.object({
  type: z.string().check(z.refine((type) => type !== 'function_call')),
  content: z.optional(z.array(z.object({ text: z.optional(z.string()) }))),
  text: z.optional(z.string()),
});
const replySchema = z.object({
  id: z.string(),
  status: z.optional(z.string()),
  steps: z.array(z.union([functionCall, otherStep])),
  usage: z.optional(
    z.object({ total_input_tokens: z.optional(z.number()), total_output_tokens: z.optional(z.number()) }),
  ),
});

export const hasVisualModel = ({ visualModel, visualUrl }: Settings) => Boolean(visualModel || visualUrl);

function endpointOf({ visualUrl = `https://${GOOGLE}` }: Settings): string {
  const base = visualUrl.replace(/(?<!\/)\/+$/, '');
  return /\/interactions(\?|$)/.test(base) ? base : `${base}${/\/v\d\w*$/.test(base) ? '' : '/v1beta'}/interactions`;
}

const pictureIn = ({ image }: Result) => (image ? [{ type: 'image', mime_type: image.mime, data: image.data }] : []);

async function loop(
  connection: Connection,
  args: VisualArgs,
  options: CallOptions,
  trail: Trail,
  said: string[],
): Promise<Ending> {
  const { settings } = connection;
  const end = Date.now() + (args.timeout ?? DEFAULT_SECONDS) * 1000;
  const timeout = () => Math.max(2, Math.min(30, (end - Date.now()) / 1000));
  const call = (tool: string, ...[given, more]: [object?, CallOptions?]) =>
    connection.call(tool, { ...given, timeout: tool === 'wait' ? undefined : timeout() }, more);
  const execute = geminiExecutor({ call }, args.tab);
  const url = endpointOf(settings);
  const key = keyFor(url, 'TABREIN_VISUAL_KEY', GOOGLE, 'GEMINI_API_KEY', 'GOOGLE_API_KEY');
  const request = {
    model: settings.visualModel ?? DEFAULT_MODEL,
    tools: [{ type: 'computer_use', environment: 'browser' }],
  };

  const first = trail.heard(await execute({ name: 'take_screenshot' }, options));
  if (!first.ok || first.page?.dialog) return endingAfter(first) ?? { error: first.error };
  let next: object = { input: [{ type: 'text', text: args.task }, ...pictureIn(first)] };
  for (;;) {
    const limitMs = Math.max(1000, Math.min(REQUEST_MS, end - Date.now()));
    const reply = await post({
      url,
      headers: key ? { 'x-goog-api-key': key } : {},
      body: { ...request, ...next },
      reply: replySchema,
      limitMs,
      signal: options.signal,
    });
    trail.spent(reply.usage?.total_input_tokens, reply.usage?.total_output_tokens);
    if (/^(failed|cancelled|incomplete)$/.test(reply.status ?? ''))
      throw new ModelError(`its interaction is ${reply.status}`);
    const output = reply.steps.flatMap((step) =>
      step.type === 'model_output' && !('name' in step)
        ? [step.text, ...(step.content ?? []).map(({ text }) => text)]
        : [],
    );
    said.splice(0, said.length, ...output.filter((text) => text !== undefined));
    const calls = reply.steps.filter((step) => 'name' in step);
    if (!calls.length) return { because: 'done' };
    const input = [];
    for (const step of calls) {
      if (trail.steps.length >= (args.max_steps ?? DEFAULT_STEPS)) return { because: 'step_limit' };
      if (Date.now() > end) return { because: 'step_limit', notes: ['Its time ran out.'] };
      const { x, y } = step.arguments ?? {};
      const place = x === undefined ? undefined : `${Number(x)},${Number(y)}`;
      options.onProgress?.(`${oneLine(step.name)} ${place ?? ''}`);
      const result = await execute(step, options);
      trail.took(cut(step.name, 40), place, result);
      const asked = safetyQuestion(step) !== undefined;
      // Only a step that went through is known to have had the person's yes.
      const ending = endingAfter(result) ?? (asked && !result.ok ? { error: result.error } : undefined);
      if (ending) return ending;
      const outcome = {
        url: result.page?.url,
        error: result.error?.message,
        safety_acknowledgement: asked || undefined,
      };
      input.push({
        type: 'function_result',
        name: step.name,
        call_id: step.id,
        result: [{ type: 'text', text: JSON.stringify(outcome) }, ...pictureIn(result)],
      });
    }
    next = { previous_interaction_id: reply.id, input };
  }
}

export async function visual(connection: Connection, args: VisualArgs, options: CallOptions): Promise<Result> {
  if (!hasVisualModel(connection.settings)) {
    return failedResult(
      'model_error',
      'No visual model is set.',
      `Set --visual-model ${DEFAULT_MODEL}, with its key in TABREIN_VISUAL_KEY.`,
    );
  }
  const trail = new Trail();
  const said: string[] = [];
  const ending = await loop(connection, args, options, trail, said).catch((error): Ending => {
    if (options.signal?.aborted) return CANCELLED;
    if (!(error instanceof ModelError)) throw error;
    return {
      error: {
        code: 'model_error',
        message: `The visual model failed: ${error.message}.`,
        hint: 'Check --visual-model, --visual-url and the key.',
      },
    };
  });
  const summary = oneLine(said.join(' ')) || undefined;
  const page = trail.heard(await connection.call('snapshot', { tab: args.tab, budget: 1500, timeout: 2 }));
  const notes = [...(ending.notes ?? []), ...(summary ? [`The model says: ${summary}`] : [])];
  return trail.result({ ...ending, notes }, page, connection.settings.lang, { summary });
}
