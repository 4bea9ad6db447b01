// Chooses in a dropdown that is no `select`, as a person would: opens it, searches, and presses the option.
import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import { cut, quote } from '../../shared/text.ts';
import type { DropdownState } from '../page/acting/dropdown.ts';
import type { OptionSearch } from '../page/acting/option-search.ts';
import { chord, prepareField } from './field.ts';
import type { GuardedFrame } from './frames.ts';
import { type InputOptions, unlessLeaving } from './input.ts';
import { Keyboard } from './keyboard.ts';
import { Mouse } from './mouse.ts';
import { settle } from './settle.ts';

const MORE = { more: true };

/** `text`: the field takes any text, and keeps it. */
type Result = 'chosen' | 'text';

export class Dropdown {
  readonly #frame: GuardedFrame;

  constructor(frame: GuardedFrame) {
    this.#frame = frame;
  }

  /** Undefined once a choice has made the page leave. */
  async #afterInput(expectOpen = false): Promise<DropdownState | undefined> {
    const frame = this.#frame;
    await settle(frame.step, frame.tab);
    return unlessLeaving(frame.tab, frame.call('dropdownState', expectOpen));
  }

  async #press(id: number, expectOpen = false): Promise<DropdownState | undefined> {
    const frame = this.#frame;
    await new Mouse(frame.step, frame.tab).click({ frame, id }, MORE);
    return this.#afterInput(expectOpen);
  }

  async #key(name: string, expectOpen = false): Promise<DropdownState | undefined> {
    await new Keyboard(this.#frame.step, this.#frame.tab).press(chord(name), MORE);
    return this.#afterInput(expectOpen);
  }

  async #type(id: number, text: string): Promise<DropdownState | undefined> {
    await (await prepareField({ frame: this.#frame, id }, text, 'text')).enter(MORE);
    return this.#afterInput(true);
  }

  async #leave(): Promise<DropdownState | undefined> {
    await this.#frame.call('leaveDropdown');
    return this.#afterInput();
  }

  async #open(): Promise<DropdownState> {
    const state = await this.#frame.call('dropdownState', false);
    if (state.open || (state.trigger === undefined && state.search)) return state;
    if (state.trigger === undefined) throw new Failure('not_actionable', 'outOfReach', this.#params(state));
    // A field may have nothing to offer until it has text.
    return (await this.#press(state.trigger, !state.search)) ?? state;
  }

  /** Tries the ways that have no other effect first. Says whether it is closed. */
  async #close(): Promise<boolean> {
    let state = await unlessLeaving(this.#frame.tab, this.#frame.call('dropdownState', false));
    if (state?.open && state.search?.own) state = await this.#leave();
    if (state?.open && state.trigger !== undefined && !state.search?.own) state = await this.#press(state.trigger);
    if (state?.open && state.takesEscape) state = await this.#key('Escape');
    return !state?.open;
  }

  #params = ({ label }: DropdownState, value = '') => ({
    target: this.#frame.withRefs(label),
    value: quote(cut(value, 200)),
  });

  /** Why no option was pressed. `first` is what the list offered before any search. */
  #failure(state: DropdownState, value: string, found: OptionSearch, first: OptionSearch): Failure {
    const params = this.#params(state, value);
    const options = first.labels.length > found.labels.length ? first.listed : found.listed;
    if (found.rivals) return new Failure('ambiguous_target', 'severalOptions', { ...params, options: found.rivals });
    if (found.option)
      return new Failure('not_actionable', 'disabled', { target: `option ${quote(found.option.label)}` });
    return new Failure('value_rejected', options ? 'noSuchOption' : 'noOptionsShown', { ...params, options });
  }

  async #choose(value: string, options: InputOptions): Promise<Result> {
    const frame = this.#frame;
    const { step } = frame;
    if (await frame.call('dropdownHad', value)) return 'chosen';
    const applied = step.progress.expected;
    const opened = await this.#open();
    const { search } = opened;
    const first = await frame.call('findOption', value, !search);
    let [found, state]: [OptionSearch, DropdownState | undefined] = [first, opened];
    if (search && !found.option?.whole) {
      state = await this.#type(search.id, value);
      found = await frame.call('findOption', value, true);
    }
    const mayBeText = search?.own && !(opened.filters && (first.labels.length || !search.own));
    if (mayBeText && (!found.option?.whole || found.option.leaves)) {
      // Only leaving the field tells a text that is kept from a filter.
      if (state?.search?.text !== value && found.option?.whole) await this.#type(search.id, value);
      state = await this.#leave();
      if (await frame.call('dropdownHasTag', value)) return 'chosen';
      if (!state || state.search?.text === value) {
        if (found.labels.length) step.note(note('keptAsText', this.#params(opened)));
        if (state && found.labels.length && !options.more) await this.#open();
        return 'text';
      }
      if (found.option) {
        state = await this.#type((await this.#open()).search?.id ?? search.id, value);
        found = await frame.call('findOption', value, true);
      }
    }
    const { option } = found;
    // Pressing what is chosen already may drop it.
    const had = option && (await frame.call('dropdownHad', option.label));
    if (option && !option.disabled) await frame.call('noteOption', value, option.label);
    if (option && !option.disabled && !had) {
      if (await this.#press(option.id)) await unlessLeaving(frame.tab, frame.call('noteTicks'));
      return 'chosen';
    }
    if (search && state?.search && state.search.text !== search.text) {
      if (search.own) state = await this.#leave();
      if (state?.search?.text === value) await this.#type(state.search.id, search.text);
    }
    if (had) return 'chosen';
    const isClosed = await this.#close();
    const reading = await frame.call('dropdownState', false);
    const isAsBefore = isClosed && first.labels.length && (!search?.own || reading.search?.text === search.text);
    if (isAsBefore) step.progress.record(applied);
    throw this.#failure(opened, value, found, first);
  }

  async #dropOthers(): Promise<void> {
    const frame = this.#frame;
    for (const pressed = new Set<number>(); ; ) {
      const id = (await frame.call('unwantedOption')) ?? (await this.#open().then(() => frame.call('unwantedOption')));
      if (id === undefined) return;
      if (pressed.has(id))
        throw new Failure('value_rejected', 'choiceStays', { target: frame.withRefs(await frame.call('label', id)) });
      pressed.add(id);
      if (!(await this.#press(id))) return;
    }
  }

  /** `only`: any other choices that it has are dropped. */
  async fill(values: string[], only: boolean, options: InputOptions): Promise<void> {
    let result: Result = 'chosen';
    for (const value of values) result = await this.#choose(value, options);
    if (only && result === 'chosen') await this.#dropOthers();
    if (result === 'chosen') await this.#close();
  }
}
