// The debugger's hold on a tab is eased when the agent rests, and then let go.
import type { OwnedTab } from './session.ts';
import { runningSteps } from './step.ts';
import type { Tab } from './tab.ts';

const SLEEP_MS = 3000;
/** Longer than a model takes to think, since the page loses its focus, and so its open menus, with the debugger. */
const DETACH_MS = 30_000;

const timers = new WeakMap<Tab, number[]>();

export function cancelRest(tab: Tab): void {
  for (const timer of timers.get(tab) ?? []) clearTimeout(timer);
}

/** Some work in the tab has ended. */
export function beginRest(owned: OwnedTab): void {
  const { session, tab } = owned;
  const { page } = tab;
  const steps = () => runningSteps().filter((step) => step.tab === tab);
  function sleep() {
    if (steps().every((step) => step.progress.interrupted || step.deadline.waitingFor?.key === 'forPerson'))
      void page.keepAwake.stop();
  }
  function detach() {
    // Each of these would be lost with the debugger.
    if (steps().length || page.dialogs.open || page.fileChooser.open) beginRest(owned);
    else if (page.connection.attached) void page.connection.detach();
  }
  cancelRest(tab);
  if (!session.has(tab)) return;
  timers.set(tab, [
    setTimeout(sleep, SLEEP_MS),
    ...(session.policy.sharesBrowser ? [setTimeout(detach, DETACH_MS)] : []),
  ]);
}
