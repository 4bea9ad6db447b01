// Which element the person means.

const CONTROL =
  'a[href], button, input, select, textarea, summary, [role=button], [role=link], [role=option], [role=tab]';
const WHOLE = `${CONTROL}, img, svg, canvas, video, iframe`;

/** The control that an event is in, or else the very element. */
export function pickableAt(event: Event): Element | undefined {
  const path = event.composedPath().filter((one) => one instanceof Element);
  return path.find((one) => one.matches(CONTROL)) ?? path.find((one) => one.matches(WHOLE)) ?? path[0];
}

const hasOwnText = (element: Element) =>
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

function* pickablesIn(parent: ParentNode): Generator<Element> {
  for (const element of parent.children) {
    const whole = element.matches(WHOLE);
    if ((whole || hasOwnText(element)) && element.checkVisibility({ visibilityProperty: true })) yield element;
    if (whole) continue;
    if (element.shadowRoot) yield* pickablesIn(element.shadowRoot);
    yield* pickablesIn(element);
  }
}

/** Where an arrow key leads. From nowhere, it is the first thing on the screen. */
export function nextTo(current: Element | undefined, step: 1 | -1): Element | undefined {
  const all = [...pickablesIn(document)];
  const at = current ? all.indexOf(current) : -1;
  return at < 0 ? all.find((one) => one.getBoundingClientRect().top >= 0) : all[at + step];
}
