// A press changes what lies under the pointer: Resume gives way to Pause, a request to the next, the banner to the page.
// The second click of a double click was not meant for any of those.

const MOUSE_EVENTS = ['mousedown', 'mouseup', 'click', 'dblclick'] as const;
/** The longest that systems allow between two clicks by default. */
const DOUBLE_CLICK_MS = 500;

function onMouse(event: MouseEvent): void {
  if (event.detail > 1) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === 'mousedown') for (const type of MOUSE_EVENTS) removeEventListener(type, onMouse, true);
}

/** Should the click in hand turn out to be the first of several, the others reach nothing. */
export function ignoreRestOfClick(): void {
  for (const type of MOUSE_EVENTS) addEventListener(type, onMouse, true);
}

let shrinking: number | undefined;

/** Chrome fits a popup to its content, and a second click below its new edge would land on the web page. */
function keepHeight(): void {
  const { style, offsetHeight } = document.body;
  style.minHeight = `${offsetHeight}px`;
  clearTimeout(shrinking);
  shrinking = setTimeout(() => style.removeProperty('min-height'), DOUBLE_CLICK_MS);
}

/** For a page of our own: each button acts once for a double click, or for a key that is held down. */
export function guardButtons(): void {
  const isButton = ({ target }: Event) => target instanceof Element && target.closest('button');
  addEventListener('click', (event) => {
    if (!isButton(event)) return;
    ignoreRestOfClick();
    keepHeight();
  });
  addEventListener(
    'keydown',
    (event) => {
      if (!event.repeat || !/^(Enter|Escape)$/.test(event.key)) return;
      if (!isButton(event) && event.target !== document.body) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
}
