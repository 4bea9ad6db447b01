import { Failure } from '../../shared/failure.ts';
import { type Chord, graphemes, keyFor, parseChord } from '../../shared/keys.ts';
import { note } from '../../shared/messages/index.ts';
import { parseTarget } from '../../shared/targets.ts';
import { letPersonFinish } from '../consent/controls.ts';
import { requireSite } from '../consent/sites.ts';
import { judges } from '../consent/steps.ts';
import type { Plan, Reading, Value } from '../page/acting/fill.ts';
import type { RunField } from '../page/acting/fill-run.ts';
import type { Doc } from '../tab/doc.ts';
import { IS_MAC, permitKey, sendChord } from '../tab/keyboard.ts';
import { click } from '../tab/mouse.ts';
import { ignorePageChange } from '../tab/navigations.ts';
import { conclude, settle } from '../tab/settle.ts';
import type { Tab } from '../tab/tab.ts';
import { resolve } from '../tab/targets.ts';
import type { Call } from '../worker/call.ts';
import { isDaily } from '../worker/link.ts';
import { unmarked } from '../worker/refs.ts';
import { unless } from '../worker/waiting.ts';
import type { PageOperation } from './operation.ts';

interface Filled {
  doc: Doc;
  /** What the page script knows it by. */
  key: number;
  plan: Plan;
  /** A code editor can be read only while it has the focus. */
  reading?: Reading;
}

type Field = { target: string | number; value: Value };
type Outcome = 'yes' | 'partly';

/** A mask that listens for keys takes no inserted text, so a short value that is lost gets typed instead. */
const RETYPED_LENGTH = 64;

const SHORTEST_RUN = 3;

const chord = (name: string) => parseChord(name, IS_MAC) as Chord;

let lastKey = 0;

/** The fields at the head of a list that are refs into one document, with short values on one line. */
function runAt(call: Call, tab: Tab, fields: Field[]): { doc?: Doc; run: RunField[] } {
  const run: RunField[] = [];
  let doc: Doc | undefined;
  for (const { target, value } of fields) {
    const meaning = parseTarget(target);
    const handle = meaning && 'ref' in meaning ? call.session.refs.find(meaning.ref) : undefined;
    doc ??= handle?.doc;
    const plain = typeof value !== 'object' && /^.{1,1000}$/.test(String(value));
    if (!plain || !handle || handle.doc !== doc || doc.tab !== tab) break;
    run.push({ key: ++lastKey, id: handle.id, value: String(value) });
  }
  return { doc, run };
}

/** Fills as many of the next fields as the page script can by itself. */
async function fillInPage(call: Call, tab: Tab, fields: Field[]): Promise<Filled[]> {
  const { doc, run } = runAt(call, tab, fields);
  if (!doc || run.length < SHORTEST_RUN) return [];
  await requireSite(call, doc.site, 'act');
  tab.touched.add(doc);
  const before = call.applied;
  const plans = await call.apply('partly', () => doc.ask(call, 'fillRun', run, isDaily()));
  if (!plans.length) call.applied = before;
  return run.flatMap(({ key }, at) => (plans[at] ? { doc, key, plan: plans[at] } : []));
}

async function plan(call: Call, tab: Tab, target: string | number, value: Value): Promise<Filled> {
  let { doc, id }: { doc: Doc; id?: number } = await resolve(call, tab, target, 'act');
  for (const key = ++lastKey; ; id = undefined) {
    tab.touched.add(doc);
    const plan = await doc.ask(call, 'prepare', key, id, value, isDaily());
    if (plan.do !== 'frame') return { doc, key, plan };
    doc = await tab.frames.child(call, doc, plan.id);
    await requireSite(call, doc.site, 'act');
  }
}

/** Text goes to whatever has the focus, which a page may move as soon as a field is selected. */
async function requireFocus(call: Call, tab: Tab, { doc, key }: Filled): Promise<void> {
  if (judges(call)) await permitKey(call, tab, chord('a'));
  const { label, focused } = await doc.ask(call, 'focusState', key);
  if (!focused) throw new Failure('not_actionable', 'noFocus', { target: doc.written(label) });
}

async function putText(call: Call, tab: Tab, filled: Filled, text: string, outcome: Outcome): Promise<void> {
  const { doc, plan, key } = filled;
  // The page script keeps inserted text from any other field of its own document.
  const guarded = plan.do === 'insert' && (!judges(call) || (text && !tab.frames.mayHaveChildren));
  if (!guarded) await requireFocus(call, tab, filled);
  await call.apply(outcome, async () => {
    if (plan.do !== 'insert') {
      await sendChord(call, tab, chord('Mod+a'));
      await doc.ask(call, 'nextFrame');
    }
    if (!text) await sendChord(call, tab, chord('Backspace'));
    else if (plan.do !== 'code' || !(await doc.ask(call, 'pasteText', text)))
      await tab.command(call, 'Input.insertText', { text });
    // Some pages look at a field only when a key comes up. This is what a phone's keyboard sends.
    if (plan.do === 'insert' && text)
      await tab.command(call, 'Input.dispatchKeyEvent', { type: 'keyUp', key: 'Unidentified' });
  });
  if (plan.do !== 'code') return;
  await doc.ask(call, 'nextFrame');
  await sendChord(call, tab, chord('Mod+a'));
  await doc.ask(call, 'nextFrame');
  [filled.reading] = await doc.ask(call, 'readBack', [key]);
  await sendChord(call, tab, chord('ArrowRight'));
}

async function carryOut(call: Call, tab: Tab, filled: Filled, outcome: Outcome): Promise<void> {
  const { doc, key, plan } = filled;
  if (plan.do === 'set') await call.apply(outcome, () => doc.ask(call, 'setPicked', key));
  else if (plan.do === 'click') await click(call, tab, { doc, id: plan.id }, outcome);
  else if ('text' in plan) await putText(call, tab, filled, plan.text, outcome);
}

const GONE: Reading = { label: '', kept: 'gone', changed: true };

/** What the fields hold now, in their order. Each document is asked once. */
async function readBack(call: Call, all: Filled[]): Promise<Reading[]> {
  const readings = new Map<number, Reading | undefined>();
  const unread = Map.groupBy(
    all.filter(({ reading }) => !reading),
    ({ doc }) => doc,
  );
  await Promise.all(
    [...unread].map(async ([doc, fields]) => {
      const keys = fields.map(({ key }) => key);
      const found = await unless(doc.ask(call, 'readBack', keys), doc.tab.navigations.leaving).catch(ignorePageChange);
      for (const [at, key] of keys.entries()) readings.set(key, found?.[at]);
    }),
  );
  return all.map(({ key, reading }) => reading ?? readings.get(key) ?? GONE);
}

async function retype(call: Call, tab: Tab, filled: Filled, reading: Reading): Promise<Reading> {
  const { doc, key, plan } = filled;
  const worthTrying =
    reading.kept === 'lost' &&
    reading.ignored &&
    plan.do === 'insert' &&
    plan.text.length <= RETYPED_LENGTH &&
    !/[\n\t]/.test(plan.text);
  if (!worthTrying || !(await doc.ask(call, 'reselect', key))) return reading;
  for (const character of graphemes(plan.text)) {
    if (!(await doc.ask(call, 'focusState', key)).focused) break;
    await call.apply('partly', () => sendChord(call, tab, { modifiers: [], key: keyFor(character) }));
  }
  await settle(call, tab);
  return (await readBack(call, [filled]))[0] ?? GONE;
}

/** Reads each value back once the page has had its say. */
async function verify(call: Call, tab: Tab, all: Filled[]): Promise<void> {
  const first = await readBack(call, all);
  const lost: string[] = [];
  let changed = false;
  for (const [index, filled] of all.entries()) {
    const reading = await retype(call, tab, filled, first[index] as Reading);
    const blanks = { target: filled.doc.written(reading.label), value: reading.held ?? '••••' };
    changed ||= reading.changed;
    if (reading.kept === 'lost') lost.push(`${blanks.target} = ${blanks.value}`);
    else if (reading.kept === 'reformatted') call.notes.push(note('reformatted', blanks));
    else if (reading.kept === 'gone' && !call.notes.some(({ key }) => key === 'notReadBack'))
      call.notes.push(note('notReadBack'));
  }
  call.subject =
    all.length === 1
      ? unmarked(first[0]?.label ?? '')
      : first
          .map(({ label }) => unmarked(label))
          .join(', ')
          .slice(0, 200);
  if (!first.some(({ kept }) => kept === 'gone')) call.inDoubt = false;
  if (!lost.length) return;
  // A field may use its value and empty itself, as one for a code or a tag does.
  if (!changed) await conclude(call, tab, 'changes');
  const answered = !changed && Boolean(tab.requested || call.content?.listing.lines.length || call.gone?.length);
  call.applied = changed || answered ? 'partly' : 'no';
  throw new Failure('value_rejected', answered ? 'valueTaken' : 'valueLost', { fields: lost.join('; ') });
}

async function submit(call: Call, tab: Tab, { doc, key }: Filled): Promise<void> {
  const { button } = await doc.ask(call, 'submitter', key);
  if (button === undefined) {
    await permitKey(call, tab, chord('Enter'));
    await call.apply('yes', () => sendChord(call, tab, chord('Enter')));
  } else await click(call, tab, { doc, id: button }, 'yes');
  const unsent = await unless(doc.ask(call, 'unsent', key), tab.navigations.leaving).catch(ignorePageChange);
  if (unsent && !unsent.invalid) call.notes.push(note('noSubmitEvent'));
  if (!unsent?.invalid) return;
  call.applied = 'partly';
  throw new Failure('value_rejected', 'formInvalid', { field: doc.written(unsent.invalid) });
}

export const fill: PageOperation<'fill'> = {
  manner: 'keys',
  async inPage(call, tab, { target = '', value = '', fields = [{ target, value }], submit: submits }) {
    const all: Filled[] = [];
    while (all.length < fields.length) {
      await letPersonFinish(call, tab);
      all.push(...(await fillInPage(call, tab, fields.slice(all.length))));
      const index = all.length;
      const field = fields[index];
      if (!field) break;
      const planning = () => plan(call, tab, field.target, field.value);
      // One field may open up another, as a country does its regions.
      const filled = await planning()
        .catch(async (error) => {
          if (!index || !(error instanceof Failure) || !/^(not_actionable|value_rejected)$/.test(error.code))
            throw error;
          await settle(call, tab);
          return planning();
        })
        .catch((error) => {
          if (index) call.notes.push(note('filledSoFar', { filled: index, count: fields.length }));
          throw error;
        });
      await carryOut(call, tab, filled, index === fields.length - 1 && !submits ? 'yes' : 'partly');
      all.push(filled);
    }
    const untouched = call.applied === 'no';
    if (!untouched) call.applied = submits ? 'partly' : 'yes';
    const waiting = await settle(call, tab);
    await verify(call, tab, all);
    const last = all.findLast(({ plan }) => plan.do === 'insert') ?? all.at(-1);
    if (submits && last) await submit(call, tab, last);
    else {
      call.applied = 'yes';
      call.alreadySettled = { waiting };
      if (untouched) call.notes.push(note('alreadySo'));
    }
    return 'changes';
  },
};
