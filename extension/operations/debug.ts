import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import type { NetworkRequest } from '../../shared/result.ts';
import { siteOf } from '../../shared/sites.ts';
import { cut, oneLine, safeLines, withoutRefs } from '../../shared/text.ts';
import { mayRead } from '../consent/sites.ts';
import { permitRaw } from '../consent/steps.ts';
import { inEachDoc, topDoc } from '../tab/documents.ts';
import { type RecordedRequest, type Recording, startRecording } from '../tab/recording.ts';
import { runScript } from '../tab/script.ts';
import type { Tab } from '../tab/tab.ts';
import { resolve } from '../tab/targets.ts';
import type { Call } from '../worker/call.ts';
import { askHost } from '../worker/link.ts';
import { ignore } from '../worker/waiting.ts';
import type { PageOperation, SessionOperation } from './operation.ts';

const LEVELS = ['debug', 'log', 'info', 'warning', 'error'];
const SECRET_HEADER =
  /cookie|authorization|authenticate|token|secret|api-?key|password|session|csrf|xsrf|signature|^x-auth/i;
const BODY_LENGTH = 100_000;

function show(call: Call, texts: string[]): undefined {
  call.content = { listing: { lines: texts.map((text) => ({ text })), prose: true } };
  return undefined;
}

const line = (...parts: unknown[]) => withoutRefs(oneLine(parts.filter((part) => part !== undefined).join(' ')));

/** Makes the values of the page's secret fields known, so that they are masked in what follows. */
const learnSecrets = async (call: Call, tab: Tab) =>
  inEachDoc(call, await topDoc(call, tab, 'read'), (doc) => doc.ask(call, 'legibleSecrets'));

async function recordingOf(call: Call, tab: Tab, kind: keyof Recording['dropped']): Promise<Recording> {
  await learnSecrets(call, tab);
  call.session.capture = true;
  if (!tab.recording)
    await call.race(
      Promise.all(tab.attachment.sessionIds.map((sessionId) => startRecording(tab, sessionId).catch(ignore))),
    );
  const recording = tab.recording as Recording;
  call.notes.push(note('recordedSince', { time: new Date(recording.since).toISOString() }));
  if (recording.dropped[kind]) call.notes.push(note('recordDropped', { count: recording.dropped[kind] }));
  return recording;
}

export const evaluate: PageOperation<'evaluate'> = {
  manner: 'input',
  async inPage(call, tab, { script, target }) {
    const element = target === undefined ? undefined : await resolve(call, tab, target, 'act', true);
    const doc = element?.doc ?? (await topDoc(call, tab, 'act'));
    await permitRaw(call, tab, 'script', doc.site, script);
    await learnSecrets(call, tab);
    tab.touched.add(doc);
    await doc.ask(call, 'beginInput');
    const value = await runScript(call, doc, script, element?.id);
    call.additions.value = value;
    call.settled = true;
    return show(call, safeLines(JSON.stringify(value) ?? 'undefined'));
  },
};

export const consoleMessages: PageOperation<'console'> = {
  manner: 'reads',
  async inPage(call, tab, { level = 'debug' }) {
    const least = LEVELS.findIndex((name) => name.startsWith(level));
    const { messages } = await recordingOf(call, tab, 'messages');
    const wanted = messages.filter(
      (message) => LEVELS.indexOf(message.level) >= least && mayRead(call.session, message.site),
    );
    call.additions.messages = wanted.map(({ site, ...message }) => message);
    return show(
      call,
      wanted.map((message) => line(message.level, cut(message.text, 500))),
    );
  },
};

const maskedHeaders = (headers: Record<string, string> = {}) =>
  Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, SECRET_HEADER.test(name) ? '••••' : cut(value, 1000)]),
  );
const briefOf = ({ id, method, url, type, status, failure }: RecordedRequest): NetworkRequest => ({
  id,
  method,
  url,
  type,
  status,
  failure,
});
const requestLine = ({ id, method, url, type, status, failure }: NetworkRequest) =>
  line(`#${id}`, method, status ?? failure ?? 'pending', type, cut(url, 300));

/** Chrome gives as bytes whatever the server did not call text. */
function textIn(base64: string): string | undefined {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const text = new TextDecoder().decode(bytes);
  return text.includes('\0') || text.includes('\ufffd') ? undefined : text;
}

async function showRequest(call: Call, tab: Tab, request: RecordedRequest): Promise<undefined> {
  await permitRaw(call, tab, 'body', siteOf(request.url), `${request.method} ${request.url}`);
  const reply = await call.race(
    tab.send('Network.getResponseBody', { requestId: request.requestId }, request.sessionId).catch(ignore),
  );
  const text = reply?.base64Encoded ? textIn(reply.body) : reply?.body;
  const body = text && cut(text, BODY_LENGTH);
  const [request_headers, response_headers] = [
    maskedHeaders(request.request_headers),
    maskedHeaders(request.response_headers),
  ];
  call.additions.requests = [{ ...briefOf(request), request_headers, response_headers, body }];
  if (body === undefined) call.notes.push(note('noBody'));
  const headerLines = (mark: string, headers: object) =>
    Object.entries(headers).map(([name, value]) => line(mark, `${name}:`, value));
  return show(call, [
    requestLine(request),
    ...headerLines('>', request_headers),
    ...headerLines('<', response_headers),
    ...(body ? safeLines(body) : []),
  ]);
}

export const network: PageOperation<'network'> = {
  manner: 'reads',
  async inPage(call, tab, { filter = '', id }) {
    const all = (await recordingOf(call, tab, 'requests')).requests.filter(({ site }) => mayRead(call.session, site));
    if (id !== undefined) {
      const request = all.find((one) => one.id === id);
      if (!request) throw new Failure('not_found', 'noSuchRequest', { id });
      return showRequest(call, tab, request);
    }
    const wanted = filter.toLowerCase();
    const requests = all
      .map(briefOf)
      .filter(
        ({ url, method, type, status }) =>
          url.toLowerCase().includes(wanted) || [method.toLowerCase(), type, String(status)].includes(wanted),
      );
    call.additions.requests = requests;
    return show(call, requests.map(requestLine));
  },
};

export const resize: PageOperation<'resize'> = {
  manner: 'input',
  async inPage(call, tab, { width, height }) {
    await topDoc(call, tab, 'read');
    tab.viewport = { width, height };
    tab.lastPicture = undefined;
    await call.apply('yes', () =>
      tab.command(call, 'Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: 0, mobile: false }),
    );
    return 'changes';
  },
};

export const pdf: PageOperation<'pdf'> = {
  manner: 'reads',
  async inPage(call, tab) {
    const top = await topDoc(call, tab, 'read');
    // Nothing can be painted over a PDF, so what a screenshot would blank rules it out.
    const checked = await inEachDoc(call, top, (doc) =>
      Promise.all([doc.ask(call, 'legibleSecrets'), doc.ask(call, 'childFrames')]),
    );
    const frames = checked.reduce((sum, { value }) => sum + value[1].length, 1);
    if (checked.some(({ value }) => value[0].length)) throw new Failure('secret_field', 'pdfOfSecrets');
    if (frames > checked.length) throw new Failure('site_not_allowed', 'pdfOfFrames');
    const { data } = await tab.command(call, 'Page.printToPDF', { printBackground: true });
    const name = `${
      (tab.seen?.title ?? '')
        .replace(/[^\p{L}\p{N}]+/gu, '-')
        .replace(/^-|-$/g, '')
        .slice(0, 60)
        .toWellFormed() || 'page'
    }.pdf`;
    const path = await call.race(
      askHost({ kind: 'save_file', folder: call.session.settings.outputDir, name, base64: data }),
    );
    call.additions.path = path;
    call.notes.push(note('savedAs', { path }));
    return undefined;
  },
};

export const log: SessionOperation<'log'> = {
  async inSession(call) {
    const entries = [...call.session.entries];
    call.additions.entries = entries;
    show(
      call,
      entries.slice(-100).map(({ at, kind, summary }) => line(at.slice(11, 19), kind, summary)),
    );
  },
};
