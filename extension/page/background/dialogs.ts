// With no debugger there, Chrome dismisses a background tab's `confirm` or `prompt` unseen. So the debugger is called
// back first. The page's script cannot be made to yield, which leaves only a busy wait.
import { wrap } from '../causes/wrap.ts';
import { BACKGROUND_EVENTS } from '../protocol.ts';
import { ask } from './channel.ts';
import { openQueued } from './open-queue.ts';

const ATTACH_MS = 150;
const ATTEMPTS = 10;
/** A dialog that is dismissed sooner was never shown. */
const UNSHOWN_MS = 100;

const now = performance.now.bind(performance);

function showOnceAttached(show: () => unknown): unknown {
  for (let attempt = 1; ; attempt++) {
    const shownAt = now() + ATTACH_MS;
    while (now() < shownAt);
    const answer = show();
    if ((answer !== false && answer !== null) || now() - shownAt > UNSHOWN_MS || attempt === ATTEMPTS) return answer;
  }
}

export function keepDialogs(): void {
  for (const type of ['alert', 'confirm', 'prompt'])
    wrap(window, type, (original, self, args) => {
      // The right to open a window would lapse behind the dialog.
      openQueued();
      const show = () => Reflect.apply(original, self, args);
      // While the debugger is attached, the page counts as visible. An alert waits for the person in any case.
      const wouldBeLost = type !== 'alert' && document.hidden;
      const isCalledBack = wouldBeLost && ask(BACKGROUND_EVENTS.dialog, `${type} ${args[0] ?? ''}`);
      return isCalledBack ? showOnceAttached(show) : show();
    });
}
