// The process that Chrome starts for each profile. It relays between clients and the extension's worker.
import path from 'node:path';
import { EXTENSION_ID, VERSION } from '../../shared/identity.ts';
import { type HostToWorker, type WorkerToHost, workerToHost } from '../../shared/wire.ts';
import { type Channel, openChannel } from '../link/channel.ts';
import { type HostRecord, removeRecord, writeRecord } from '../link/records.ts';
import { listen } from '../link/sockets.ts';
import { appendToJournal, errorText } from '../state/files.ts';
import { privateFolder } from '../state/folders.ts';
import { Relay } from './relay.ts';
import { serveRequest } from './requests.ts';

const origin = `chrome-extension://${EXTENSION_ID}/`;
if (!process.argv.includes(origin)) {
  console.error(`Tabrein's host ${VERSION} is started by Chrome, for ${origin} only. Run "tabrein doctor" to test it.`);
  process.exit(2);
}

// A keeper sets these for the browser that it starts, and Chrome hands its environment on.
const isolatedName = process.env.TABREIN_ISOLATED_HOST;
const headless = process.env.TABREIN_ISOLATED_HEADLESS === 'true';
const mode = isolatedName ? 'isolated' : 'existing';
const name = isolatedName ?? `d-${process.pid}`;

let listening: Promise<(() => void) | undefined> | undefined;
let stopListening: (() => void) | undefined;
let logName = 'isolated';

async function announce(profile: HostRecord['profile']) {
  listening ??= listen(name, (socket) => relay.admit(socket));
  stopListening = await listening;
  // The host before this one has not quite gone. The worker starts another.
  if (!stopListening) process.exit(1);
  if (!isolatedName) logName = profile.id.replace(/\W/g, '');
  writeRecord({ name, pid: process.pid, mode, version: VERSION, profile });
}

function withdraw() {
  if (!stopListening) return;
  stopListening();
  stopListening = undefined;
  removeRecord(name);
}

function fromWorker(message: WorkerToHost) {
  switch (message.type) {
    case 'hello':
      return void announce(message.profile);
    case 'request':
      return void serveRequest(message.request, name).then(
        (value) => worker.send({ type: 'reply', id: message.id, value }),
        (error) => worker.send({ type: 'reply', id: message.id, error: errorText(error) }),
      );
    case 'log':
      return keepInLog({ session: message.session, ...message.entry });
    default:
      // An isolated browser ends with its session, so no new client may find it.
      if (message.type === 'session_ended' && isolatedName) withdraw();
      relay.toClients(message);
  }
}

function keepInLog(entry: object) {
  try {
    appendToJournal(path.join(privateFolder('logs'), `${logName}.jsonl`), entry);
  } catch (error) {
    // A full disk must not end the person's sessions.
    console.error(`Tabrein cannot write its log: ${errorText(error)}`);
  }
}

const worker: Channel<HostToWorker> = openChannel(process.stdin, process.stdout, workerToHost, {
  onMessage: fromWorker,
  onProblem({ problem, detail }) {
    if (problem !== 'version_mismatch') return;
    relay.mismatch = detail;
    void announce({ id: name, name: 'unknown' });
  },
  onClose: () => process.exit(0),
});
const relay = new Relay(worker);

process.on('exit', withdraw);
for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => process.exit(0));
worker.send({ type: 'hello', version: VERSION, mode, headless });
