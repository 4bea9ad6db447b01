// Chrome does not say which tab a download came from, so it is told by its address.
import { isDaily } from '../worker/link.ts';
import { allTabs, sessions } from '../worker/session.ts';
import { ignore, sleep } from '../worker/waiting.ts';
import { isAgentsDoing } from './focus.ts';
import type { Tab } from './tab.ts';

const EXPECTED_MS = 60_000;
const POLL_MS = 20;
/** A download that ends this soon is told once, as done. */
const QUICK_MS = 1200;

let expected: { tab: Tab; url: string; at: number; holding: boolean }[] = [];

/** With `certain`, the action in hand waits for it. */
export function expectDownload(tab: Tab, url: string, certain = false): void {
  if (isDaily() && tab.shared && !isAgentsDoing(tab)) return;
  expected = [
    ...expected.filter(({ at }) => Date.now() - at < EXPECTED_MS).slice(-50),
    { tab, url, at: Date.now(), holding: certain },
  ];
  if (certain) tab.coming++;
}

type Item = chrome.downloads.DownloadItem;

function stateOf({ state, danger, filename, bytesReceived, totalBytes }: Item, waitedMs: number) {
  if (state !== 'in_progress') return state === 'complete' ? 'done' : 'failed';
  // With no name it is in the "save as" window, and with all its bytes it is being held as unsafe.
  const held =
    !/^(safe|accepted|allowlisted)/.test(danger) || !filename || (totalBytes > 0 && bytesReceived === totalBytes);
  return held && waitedMs >= QUICK_MS ? 'waiting_for_person' : 'running';
}

export async function onDownload(created: Item): Promise<void> {
  if (!allTabs().length) return;
  const matches = () =>
    expected.filter(({ url }) =>
      [created.url, created.finalUrl].some((one) => one?.slice(0, 1000) === url.slice(0, 1000)),
    );
  for (let waited = 0; !matches().length && waited < 500; waited += POLL_MS) await sleep(POLL_MS);
  // A tab that was opened for a download closes at once, so its opener is told.
  const last = matches().at(-1);
  const source =
    matches().findLast(({ holding }) => !holding && (last?.tab.closed || last?.tab.known.url === 'about:blank')) ??
    last;
  expected = expected.filter((one) => one !== source && one !== last);
  // In a browser of its own, every download is the session's.
  const tab = source?.tab ?? (isDaily() ? undefined : [...sessions.values()][0]?.current);
  if (!tab) return;
  if (!source?.holding) tab.coming++;
  let told = '';
  for (const started = Date.now(); sessions.get(tab.session.name) === tab.session; await sleep(told ? 250 : POLL_MS)) {
    const [item] = (await chrome.downloads.search({ id: created.id }).catch(ignore)) ?? [];
    const waited = Date.now() - started;
    const state = item ? stateOf(item, waited) : 'failed';
    if (state === told || (state === 'running' && waited < QUICK_MS)) continue;
    const name =
      item?.filename.split(/[\\/]/).at(-1) ||
      created.url
        .replace(/[?#].*/, '')
        .split('/')
        .at(-1)
        ?.slice(0, 100) ||
      'download';
    const event = { type: 'download', state, name, path: state === 'done' ? item?.filename : undefined } as const;
    if (tab.closed) tab.session.events.push(event);
    else tab.tell(event);
    if (!told) tab.coming--;
    told = state;
    if (state === 'done' || state === 'failed')
      return tab.session.log('action', `download ${state}: ${name}`, { tab: tab.id });
  }
}
