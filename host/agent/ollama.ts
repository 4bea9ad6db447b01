// Ollama cuts a prompt that does not fit its context without a word, and the task is the first thing to go.
import * as z from 'zod/mini';
import { ignore } from '../../shared/async.ts';
import { ModelError } from './service.ts';

const CHARACTERS_PER_TOKEN = 3.5;
const ANSWER_MS = 5000;

const loadedModels = z.object({ models: z.array(z.object({ name: z.string(), context_length: z.number() })) });

/** Throws if the request that Ollama has just answered cannot have reached the model whole. */
export async function requireRoomInOllama(baseUrl: string, request: { model: string }, signal?: AbortSignal) {
  const limit = AbortSignal.any([AbortSignal.timeout(ANSWER_MS), ...(signal ? [signal] : [])]);
  const answer = await fetch(new URL('../api/ps', baseUrl.replace(/\/?$/, '/')), { signal: limit })
    .then((response) => response.json())
    .catch(ignore);
  const room = loadedModels
    .safeParse(answer)
    .data?.models.find(({ name }) => [request.model, `${request.model}:latest`].includes(name))?.context_length;
  const needed = Math.round(JSON.stringify(request).length / CHARACTERS_PER_TOKEN);
  if (room && room < needed)
    throw new ModelError(
      `Ollama gives it a context of ${room} tokens, and cut this prompt of about ${needed}. Start Ollama with OLLAMA_CONTEXT_LENGTH=32768 or more.`,
    );
}
