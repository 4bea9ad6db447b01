// What particular model services need from `tabrein agent`.
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ownHome } from '../support/isolated.mjs';
import { answers } from '../support/models.mjs';

/** A route that keeps each request's body, and gives the replies in turn. */
function replying(bodies, status, ...replies) {
  return async (request, response) => {
    if (request.method === 'POST') bodies.push(await json(request));
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(replies.shift()));
  };
}

const work = (t) =>
  t.home.cli('agent', 'Do the task', '--model', 'scripted', '--model-url', t.web.url('/v1'), '--json');

test('a reasoning model that takes no tools in Chat Completions is given them by Responses, and gets its reasoning back', async () => {
  const t = await ownHome();
  const message = 'Function tools with reasoning_effort are not supported here. Please use /v1/responses instead.';
  const reasoning = { type: 'reasoning', id: 'r1', summary: [], encrypted_content: 'sealed' };
  const call = { type: 'function_call', call_id: 'c1', name: 'browser_open', arguments: `{"url":"${t.web.url('/')}"}` };
  const answer = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Seen.' }] };
  const response = (...output) => ({ object: 'response', output, usage: { input_tokens: 7, output_tokens: 1 } });
  const bodies = [];
  Object.assign(t.web.routes, {
    '/': 'Ferns',
    '/v1/chat/completions': replying([], 400, { error: { message } }),
    '/v1/responses': replying(bodies, 200, response(reasoning, call), response(answer)),
  });
  expect((await work(t)).json).toMatchObject({ answer: 'Seen.', tokens: { semantic: { input_tokens: 14 } } });
  expect(bodies[1].store).toBe(false);
  expect(bodies[1].input.slice(2)).toEqual([
    reasoning,
    call,
    { type: 'function_call_output', call_id: 'c1', output: expect.stringContaining('Ferns') },
  ]);
});

test.each([
  [2048, { ended: 'model_error', answer: expect.stringContaining('OLLAMA_CONTEXT_LENGTH') }],
  [32768, { ended: 'answered', answer: 'Done.' }],
])('with a context of %i tokens, an answer from Ollama counts only if the prompt fitted', async (room, outcome) => {
  const t = await ownHome();
  Object.assign(t.web.routes, {
    '/v1/chat/completions': replying([], 200, { ...answers('Done.'), system_fingerprint: 'fp_ollama' }),
    '/api/ps': replying([], 200, { models: [{ name: 'scripted:latest', context_length: room }] }),
  });
  expect((await work(t)).json).toMatchObject(outcome);
});
