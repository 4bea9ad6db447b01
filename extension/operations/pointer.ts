import { Failure } from '../../shared/failure.ts';
import { bitsOf, modifierNamed } from '../../shared/keys.ts';
import { cut, quote } from '../../shared/text.ts';
import { IS_MAC } from '../tab/keyboard.ts';
import { aimAt, click as clickAt, fromScreenshot, mouse, type Place } from '../tab/mouse.ts';
import type { Tab } from '../tab/tab.ts';
import { resolve } from '../tab/targets.ts';
import type { Call } from '../worker/call.ts';
import { isDaily } from '../worker/link.ts';
import type { PageOperation } from './operation.ts';

/** Whether a press there may go ahead hangs on the element, and is checked as it is aimed. */
export const placeOf = (
  call: Call,
  tab: Tab,
  { target, x = 0, y = 0 }: { target?: string | number; x?: number; y?: number },
): Promise<Place> => (target === undefined ? fromScreenshot(call, tab, { x, y }) : resolve(call, tab, target, 'read'));

export const click: PageOperation<'click'> = {
  manner: 'input',
  async inPage(call, tab, { button, count, modifiers = [], ...where }) {
    const held = modifiers
      .flatMap((names) => names.split('+'))
      .map((name) => {
        const modifier = modifierNamed(name, IS_MAC);
        if (!modifier) throw new Failure('invalid_argument', 'badModifier', { name: quote(cut(name, 40)) });
        return modifier;
      });
    const place = await placeOf(call, tab, where);
    await clickAt(call, tab, place, 'yes', {
      button,
      count,
      modifiers: bitsOf(held),
      pastes: button === 'middle' && isDaily(),
    });
    return 'changes';
  },
};

export const hover: PageOperation<'hover'> = {
  manner: 'input',
  async inPage(call, tab, where) {
    const { point } = await aimAt(call, tab, await placeOf(call, tab, where), { press: false, judge: false });
    await call.apply('yes', () => mouse(call, tab, { type: 'mouseMoved', ...point }));
    return 'changes';
  },
};
