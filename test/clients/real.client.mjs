// The real Codex and Gemini CLIs use Tabrein, told what to do by a scripted model on loopback.
import { execFile } from 'node:child_process';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { CLI } from '../support/home.mjs';
import { ownHome } from '../support/isolated.mjs';

const PAGE = '<button onclick="tell(`pressed`); this.after(`Thank you`)">Press</button>';

/** Serves a model that makes three calls and then concludes. `eventsOf` words a turn in its maker's way. */
async function scriptedModel(route, eventsOf) {
  const t = await ownHome();
  const calls = [
    ['browser_navigate', { url: t.web.url('/page') }],
    ['browser_click', { target: 'button "Press"' }],
    ['computer_screenshot', {}],
  ];
  t.asked = [];
  t.web.routes['/page'] = PAGE;
  t.web.routes[route] = async (request, response) => {
    const turn = t.asked.push(await json(request)) - 1;
    response.setHeader('content-type', 'text/event-stream');
    response.end(
      eventsOf(calls[turn], turn)
        .map((event) => `data: ${JSON.stringify(event)}\n\n`)
        .join(''),
    );
  };
  t.server = { command: process.execPath, args: [CLI, 'mcp', '--tools', 'core,computer'], env: t.home.env };
  return t;
}

function runClient(t, name, args, env) {
  // Whatever else a client tries to reach goes to a proxy that passes nothing on.
  const offline = { HTTPS_PROXY: t.web.url(''), HTTP_PROXY: t.web.url(''), NO_PROXY: '127.0.0.1' };
  const { PATH, HOME } = t.home.env;
  const program = path.join(import.meta.dirname, 'programs/node_modules/.bin', name);
  const running = promisify(execFile)(program, args, {
    cwd: HOME,
    env: { PATH, HOME, ...offline, ...env },
    timeout: 90_000,
  });
  running.child.stdin.end();
  return running;
}

test("Codex passes a result's text and a picture on to its model", async () => {
  const t = await scriptedModel('/v1/responses', ([name, args] = [], turn) => [
    { type: 'response.created', response: { id: `r${turn}` } },
    {
      type: 'response.output_item.done',
      item: name
        ? {
            type: 'function_call',
            call_id: `c${turn}`,
            namespace: 'mcp__tabrein',
            name,
            arguments: JSON.stringify(args),
          }
        : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Finished' }] },
    },
    { type: 'response.completed', response: { id: `r${turn}` } },
  ]);
  const { command, args, env } = t.server;
  const quoted = JSON.stringify;
  t.home.write(
    '.codex/config.toml',
    `model = "scripted"
    model_provider = "scripted"
    [model_providers.scripted]
    name = "Scripted"
    base_url = "${t.web.url('/v1')}"
    [mcp_servers.tabrein]
    command = ${quoted(command)}
    args = ${quoted(args)}
    required = true
    default_tools_approval_mode = "approve"
    [mcp_servers.tabrein.env]
    ${Object.entries(env)
      .map(([name, value]) => `${name} = ${quoted(value)}`)
      .join('\n')}`,
  );
  const { stdout } = await runClient(t, 'codex', ['exec', '--skip-git-repo-check', 'Press the button']);
  const outputs = t.asked.at(-1).input.filter(({ type }) => type === 'function_call_output');
  const [, clicked, pictured] = outputs.map(({ output }) => JSON.stringify(output));
  expect(clicked).toContain('Thank you');
  expect(pictured).toMatch(/"input_image".*data:image\/jpeg/);
  expect([t.web.told, stdout.trim()]).toEqual([['pressed'], 'Finished']);
});

test("Gemini CLI takes the tools' schemas without a warning, and passes results on", async () => {
  const t = await scriptedModel('/v1beta/models/scripted:streamGenerateContent', ([name, args] = []) => {
    const part = name ? { functionCall: { name: `mcp_tabrein_${name}`, args } } : { text: 'Finished' };
    return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
  });
  const settings = {
    mcpServers: { tabrein: { ...t.server, trust: true } },
    security: { auth: { selectedType: 'gemini-api-key' }, folderTrust: { enabled: false } },
    privacy: { usageStatisticsEnabled: false },
    general: { enableAutoUpdate: false },
  };
  t.home.write('.gemini/settings.json', JSON.stringify(settings));
  const { stdout, stderr } = await runClient(t, 'gemini', ['--model', 'scripted', '--prompt', 'Press the button'], {
    GEMINI_API_KEY: 'none',
    GOOGLE_GEMINI_BASE_URL: t.web.url(''),
  });
  const history = JSON.stringify(t.asked.at(-1).contents);
  expect(history).toContain('Thank you');
  expect(history).toContain('"mimeType":"image/jpeg"');
  expect(stderr).not.toMatch(/schema|strict mode|browser_/i);
  expect([t.web.told, stdout.trim()]).toEqual([['pressed'], 'Finished']);
});
