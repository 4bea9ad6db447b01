import { Failure } from '../../shared/failure.ts';
import { graphemes, keyFor, parseChord } from '../../shared/keys.ts';
import { note } from '../../shared/messages/index.ts';
import { cut, quote } from '../../shared/text.ts';
import { judges } from '../consent/steps.ts';
import { focusOn, IS_MAC, permitKey, sendChord } from '../tab/keyboard.ts';
import { resolve } from '../tab/targets.ts';
import { unmarked } from '../worker/refs.ts';
import { ignore, unless } from '../worker/waiting.ts';
import type { PageOperation } from './operation.ts';

export const pressKey: PageOperation<'press_key'> = {
  manner: 'keys',
  async inPage(call, tab, { key, target }) {
    const chord = parseChord(key, IS_MAC);
    if (!chord) throw new Failure('invalid_argument', 'badKey', { key: quote(cut(key, 40)) });
    if (target !== undefined) await focusOn(call, await resolve(call, tab, target, 'act'), false);
    await permitKey(call, tab, chord);
    await call.apply('yes', () => sendChord(call, tab, chord));
    return 'changes';
  },
};

export const type: PageOperation<'type'> = {
  manner: 'keys',
  async inPage(call, tab, { text, target }) {
    if (target !== undefined) await focusOn(call, await resolve(call, tab, target, 'act'), true);
    const chords = graphemes(text).map((character) => ({ modifiers: [], key: keyFor(character) }));
    const progress = note('typedSoFar', { typed: 0, count: chords.length });
    let first: Awaited<ReturnType<typeof permitKey>> | undefined;
    for (const [index, chord] of chords.entries()) {
      // A page may move the focus at any key, as from one box of a code to the next.
      if (!first || judges(call)) {
        const focus = await permitKey(call, tab, chord);
        if (!first && focus.takes === 'readonly')
          throw new Failure('not_actionable', 'readOnly', { target: focus.doc.written(focus.label) });
        if (!first && focus.secret) call.session.secrets.add([text.trim()]);
        first ??= focus;
      }
      const last = index === chords.length - 1;
      progress.values.typed = index + 1;
      call.notes = [...call.notes.filter((remark) => remark !== progress), ...(last ? [] : [progress])];
      await call.apply(last ? 'yes' : 'partly', () => sendChord(call, tab, chord));
      call.permits.clear();
    }
    if (first?.takes !== 'text') call.notes.push(note('typedOutsideField'));
    else if (!/[\t\n\r]/.test(text) && text.trim() && (await first.doc.ask(call, 'ignoredKeys').catch(() => false))) {
      call.applied = 'partly';
      throw new Failure('value_rejected', 'keysIgnored', { target: first.doc.written(first.label) });
    }
    if (first?.takes === 'text' && chords.length > 1 && !/[\t\n\r]/.test(text)) {
      const now = await unless(first.doc.ask(call, 'focused'), tab.navigations.leaving).catch(ignore);
      if (now?.takes === 'text' && unmarked(now.label) !== unmarked(first.label))
        call.notes.push(note('focusMoved', { target: first.doc.written(now.label) }));
    }
    return 'changes';
  },
};
