// The only way by which a value is put into a field.
import { Failure } from '../../shared/failure.ts';
import { type Chord, graphemes, parseChord } from '../../shared/keys.ts';
import { parseTarget } from '../../shared/targets.ts';
import { dispatchChord, IS_MAC } from '../chrome/input.ts';
import type { Plan, Reading, Value } from '../page/acting/fill.ts';
import type { RunField } from '../page/acting/fill-run.ts';
import type { Step } from '../session/step.ts';
import type { Tab } from '../session/tab.ts';
import { isJudged } from './approvals.ts';
import { permitCarrying } from './carrying.ts';
import { type ElementHandle, type Frame, GuardedFrame, guarded, guardedFrame } from './frames.ts';
import { requireSite } from './grants.ts';
import { extentOf, type InputOptions, sendInput, unlessLeaving, waitForPerson } from './input.ts';
import { chordFor, Keyboard, permitKey } from './keyboard.ts';
import { Mouse } from './mouse.ts';

const SHORTEST_RUN = 3;

const GONE: Reading = { label: '', kept: 'gone', changed: true };

const chord = (name: string) => parseChord(name, IS_MAC) as Chord;

let lastKey = 0;

async function permitValues({ step, site }: GuardedFrame, values: string[]): Promise<void> {
  await requireSite(step, site, 'act');
  for (const value of values) await permitCarrying(step, site, value);
}

/** A field that the page script has readied for a value. */
export class Field {
  readonly #frame: GuardedFrame;
  /** A code editor can be read only while it has the focus, so it is read as soon as it is filled. */
  #reading?: Reading;

  constructor(
    frame: GuardedFrame,
    /** What the page script knows it by. */
    readonly key: number,
    readonly plan: Plan,
  ) {
    this.#frame = frame;
  }

  get frame(): Frame {
    return this.#frame;
  }

  get earlyReading(): Reading | undefined {
    return this.#reading;
  }

  /** Gives the field its value, in the way that its plan says. */
  async enter(options: InputOptions): Promise<void> {
    const { plan, key } = this;
    const frame = this.#frame;
    const { step, tab } = frame;
    if (plan.do === 'set') await sendInput(step, tab, extentOf(options), () => frame.call('setPicked', key));
    else if (plan.do === 'click') await new Mouse(step, tab).click({ frame, id: plan.id }, options);
    else if ('text' in plan) await this.#enterText(plan.text, options);
  }

  /** Text goes to whatever has the focus, which a page may move as soon as a field is selected. */
  async #requireFocus(): Promise<void> {
    const frame = this.#frame;
    if (isJudged(frame.step)) await permitKey(frame.step, frame.tab, chord('a'));
    const { label, focused } = await frame.call('focusState', this.key);
    if (!focused) throw new Failure('not_actionable', 'noFocus', { target: frame.withRefs(label) });
  }

  async #enterText(text: string, options: InputOptions): Promise<void> {
    const { plan, key } = this;
    const frame = this.#frame;
    const { step, tab } = frame;
    const { connection, frameTree } = tab.page;
    const press = (name: string) => dispatchChord(step.deadline, connection, chord(name));
    // The page script keeps inserted text from any other field of its own document.
    const isWatched = plan.do === 'insert' && (!isJudged(step) || (text && !frameTree.mayHaveChildren));
    if (!isWatched) await this.#requireFocus();
    await sendInput(step, tab, extentOf(options), async () => {
      if (plan.do !== 'insert') {
        await press('Mod+a');
        await frame.call('nextFrame');
      }
      if (!text) await press('Backspace');
      else if (plan.do !== 'code' || !(await frame.call('pasteText', text)))
        await connection.command(step.deadline, 'Input.insertText', { text });
      // Some pages look at a field only when a key comes up. This is what a phone's keyboard sends.
      if (plan.do === 'insert' && text)
        await connection.command(step.deadline, 'Input.dispatchKeyEvent', { type: 'keyUp', key: 'Unidentified' });
      if (plan.do !== 'code') return;
      await frame.call('nextFrame');
      await press('Mod+a');
      await frame.call('nextFrame');
      [this.#reading] = await frame.call('readBack', [key]);
      await press('ArrowRight');
    });
  }

  /** Types `text` over the field's own, for as long as the field keeps the focus. Says whether it could begin. */
  async retype(text: string): Promise<boolean> {
    const frame = this.#frame;
    if (!(await frame.call('reselect', this.key))) return false;
    const keyboard = new Keyboard(frame.step, frame.tab);
    for (const character of graphemes(text)) {
      if (!(await frame.call('focusState', this.key)).focused) break;
      await keyboard.press(chordFor(character), { more: true });
    }
    return true;
  }

  /** Sends the field's form as a person would. Gives why it was not sent, if that can be seen. */
  async submit(): Promise<{ invalid?: string } | undefined> {
    const frame = this.#frame;
    const { step, tab } = frame;
    const { button } = await frame.call('submitter', this.key);
    if (button === undefined) await new Keyboard(step, tab).press(chord('Enter'));
    else await new Mouse(step, tab).click({ frame, id: button });
    return unlessLeaving(tab, frame.call('unsent', this.key));
  }
}

export interface Entry {
  target: string | number;
  value: Value;
}

export class Fields {
  readonly #step: Step;
  readonly #tab: Tab;

  constructor(step: Step, tab: Tab) {
    this.#step = step;
    this.#tab = tab;
  }

  /** Readies the field that an element stands for, and changes nothing but the focus. */
  async prepare(element: ElementHandle, value: Value): Promise<Field> {
    const { policy, vault } = this.#step.session;
    let { frame, id }: { frame: GuardedFrame; id?: number } = guarded(element);
    await waitForPerson(this.#step, this.#tab);
    for (const key = ++lastKey; ; id = undefined) {
      await permitValues(frame, [value].flat().map(String));
      const plan = await frame.call('prepare', key, id, value, policy.refusesSecretInput);
      if ('text' in plan) vault.noteTyped(plan.text);
      if (plan.do !== 'frame') return new Field(frame, key, plan);
      frame = await frame.child(plan.id);
    }
  }

  /** The entries at the head of a list that are refs into one document, with short values on one line. */
  #runAt(entries: Entry[]): { frame?: GuardedFrame; run: RunField[] } {
    const { session } = this.#step;
    const run: RunField[] = [];
    let frame: GuardedFrame | undefined;
    for (const { target, value } of entries) {
      const meaning = parseTarget(target);
      const handle = meaning && 'ref' in meaning ? session.refs.find(meaning.ref) : undefined;
      const isPlain = typeof value !== 'object' && /^.{1,1000}$/.test(String(value));
      if (!isPlain || !handle || session.tabOf(handle.doc) !== this.#tab) break;
      frame ??= new GuardedFrame(this.#step, this.#tab, handle.doc);
      if (frame.doc !== handle.doc) break;
      run.push({ key: ++lastKey, id: handle.id, value: String(value) });
    }
    return { frame, run };
  }

  /** Fills as many of the first entries as the page script can in one visit, which may be none. */
  async fillRun(entries: Entry[]): Promise<Field[]> {
    const [step, tab] = [this.#step, this.#tab];
    const { frame, run } = this.#runAt(entries);
    if (!frame || run.length < SHORTEST_RUN) return [];
    await waitForPerson(step, tab);
    // Asked for now, since waiting for the person must not count as input on its way.
    await permitValues(
      frame,
      run.map(({ value }) => value),
    );
    for (const { value } of run) step.session.vault.noteTyped(value);
    const before = step.progress.expected;
    const plans = await sendInput(step, tab, 'partly', () =>
      frame.call('fillRun', run, step.session.policy.refusesSecretInput),
    );
    if (!plans.length) step.progress.record(before);
    return run.flatMap(({ key }, at) => (plans[at] ? new Field(frame, key, plans[at]) : []));
  }

  /** What the fields hold now, in their order. Each document is asked once. */
  async readBack(fields: Field[]): Promise<Reading[]> {
    const readings = new Map<number, Reading | undefined>();
    const unread = fields.filter(({ earlyReading }) => !earlyReading);
    const byDoc = Map.groupBy(unread, ({ frame }) => guardedFrame(frame).doc);
    await Promise.all(
      [...byDoc].map(async ([doc, inDoc]) => {
        const keys = inDoc.map(({ key }) => key);
        const found = await unlessLeaving(
          this.#tab,
          new GuardedFrame(this.#step, this.#tab, doc).call('readBack', keys),
        );
        for (const [at, key] of keys.entries()) readings.set(key, found?.[at]);
      }),
    );
    const all = fields.map(({ key, earlyReading }) => earlyReading ?? readings.get(key) ?? GONE);
    if (all.every(({ kept }) => kept !== 'gone')) this.#step.progress.setDoubt(false);
    return all;
  }
}
