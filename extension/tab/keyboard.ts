// The one way by which keys reach a page.
import { Failure } from '../../shared/failure.ts';
import { bitsOf, type Chord, isPaste, type Modifier, macCommand, namedKey } from '../../shared/keys.ts';
import { letPersonFinish } from '../consent/controls.ts';
import { requireSite } from '../consent/sites.ts';
import { judges, permitStep } from '../consent/steps.ts';
import type { Gesture } from '../page/acting/facts.ts';
import type { Focus } from '../page/acting/focus.ts';
import type { Call } from '../worker/call.ts';
import { isDaily } from '../worker/link.ts';
import { type Handle, unmarked } from '../worker/refs.ts';
import type { Doc } from './doc.ts';
import { topDoc } from './documents.ts';
import type { Tab } from './tab.ts';

export const IS_MAC = /Mac/.test(navigator.userAgent);

/** Keys that put nothing into a field, and so may be pressed in a secret one. */
const HARMLESS = /^(Tab|Escape|Shift|Control|Alt|Meta)$/;

/** Where the next key will go, once the person allows input there. */
async function focusOf(call: Call, tab: Tab, gesture?: Gesture): Promise<Focus & { doc: Doc }> {
  for (let doc = await topDoc(call, tab, 'read'); ; ) {
    tab.touched.add(doc);
    const focus = await doc.ask(call, 'focused', gesture);
    if (focus.frame !== undefined) doc = await tab.frames.child(call, doc, focus.frame);
    // If the person had to be asked, the focus may have moved since.
    if (await requireSite(call, doc.site, focus.frame === undefined ? 'act' : 'read'))
      doc = await topDoc(call, tab, 'read');
    else if (focus.frame === undefined) return { ...focus, doc };
  }
}

/** Gives an element the focus or, if it is a frame, the editor in it. */
export async function focusOn(call: Call, { doc, id }: Handle, forText: boolean): Promise<void> {
  doc.tab.touched.add(doc);
  const { frame } = await doc.ask(call, 'focusOn', id, forText);
  if (frame === undefined) return;
  const inner = await doc.tab.frames.child(call, doc, frame);
  await requireSite(call, inner.site, 'act');
  await inner.ask(call, 'focusBody');
}

function gestureOf({ key, modifiers }: Chord): Gesture {
  if (key.key === 'Enter') return modifiers.includes('Control') || modifiers.includes('Meta') ? 'send' : 'enter';
  return key.key === ' ' ? 'space' : 'key';
}

/** Checks a key against the person's rules, where it would now go. */
export async function permitKey(call: Call, tab: Tab, chord: Chord): Promise<Focus & { doc: Doc }> {
  if (isDaily() && isPaste(chord)) throw new Failure('secret_field', 'clipboard');
  // An access key presses a control that need not have the focus, so there is nothing to judge it by.
  if (judges(call) && chord.modifiers.includes('Alt') && chord.key.text?.trim())
    throw new Failure('invalid_argument', 'accessKey');
  for (let asked = 0; asked < 4; asked++) {
    await letPersonFinish(call, tab);
    const focus = await focusOf(call, tab, judges(call) ? gestureOf(chord) : undefined);
    call.subject ||= unmarked(focus.label);
    const secret = focus.secret || focus.facts?.secret;
    if (isDaily() && secret && !HARMLESS.test(chord.key.key))
      throw new Failure('secret_field', 'secretField', { target: focus.doc.written(focus.label) });
    const question = await permitStep(call, focus.doc, focus.facts);
    if (!question) return focus;
    await focus.doc.ask(call, 'endInput');
    await question();
  }
  throw new Failure('not_actionable', 'keepsChanging', { target: call.subject });
}

/** Sends a chord as a keyboard would: modifiers down, the key, modifiers up. The caller has had it permitted. */
export function sendChord(call: Call, tab: Tab, chord: Chord): Promise<unknown> {
  const { key, code, keyCode, text, shifted } = chord.key;
  // A key event holds three UTF-16 units at most, so a longer cluster comes as from an emoji picker.
  if (text && text.length > 2) return tab.command(call, 'Input.insertText', { text });
  const modifiers = bitsOf(chord.modifiers) | (shifted ? bitsOf(['Shift']) : 0);
  const typed = chord.modifiers.every((modifier) => modifier === 'Shift') ? text : undefined;
  const command = IS_MAC ? macCommand(chord) : undefined;
  const holding = (type: 'rawKeyDown' | 'keyUp', name: Modifier, held: Modifier[]) => {
    const { code, keyCode } = namedKey(name) ?? {};
    return { type, key: name, code, windowsVirtualKeyCode: keyCode, modifiers: bitsOf(held), location: 1 };
  };
  const main = { key, code, windowsVirtualKeyCode: keyCode, modifiers };
  const events = [
    ...chord.modifiers.map((name, at) => holding('rawKeyDown', name, chord.modifiers.slice(0, at + 1))),
    {
      type: typed ? ('keyDown' as const) : ('rawKeyDown' as const),
      ...main,
      text: typed,
      unmodifiedText: typed,
      commands: command ? [command] : undefined,
    },
    { type: 'keyUp' as const, ...main },
    ...chord.modifiers.map((name, at) => holding('keyUp', name, chord.modifiers.slice(0, at))).reverse(),
  ];
  return Promise.all(events.map((event) => tab.command(call, 'Input.dispatchKeyEvent', event)));
}
