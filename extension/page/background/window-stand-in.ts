// What `window.open` gives a page while the opening is put off. It then passes everything on to the real window.
import { agentIsActing } from './channel.ts';
import { openQueued, queueOpening } from './open-queue.ts';

type Members = Record<PropertyKey, unknown>;

const standIns = new WeakMap<object, Window>();
let wrappedSource = false;

/** A page knows its popup's messages by `event.source === popup`. */
function wrapMessageSource(): void {
  const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'source') ?? {};
  if (wrappedSource || !get) return;
  wrappedSource = true;
  Object.defineProperty(MessageEvent.prototype, 'source', {
    get() {
      const source = get.call(this);
      return standIns.get(source) ?? source;
    },
  });
}

export function standInFor(open: () => Window | null): Window {
  /** Undefined until the opening, and null if Chrome then blocked it. */
  let real: Window | null | undefined;

  function whenOpen(work: (opened: Window) => unknown): void {
    if (real === undefined) queueOpening(() => real && work(real));
    else if (real) work(real);
  }

  /** `commands` give nothing back, so they can wait. `early` holds what is known before the window is there. */
  function forwarding(part: (opened: Window) => object, like: object, commands: string[], early: Members): object {
    const membersOf = (opened: Window) => part(opened) as Members;
    return new Proxy(Object.create(null), {
      has: (_, key) => key in (real ? part(real) : like),
      set(_, key, value) {
        whenOpen((opened) => Reflect.set(part(opened), key, value));
        return true;
      },
      get(_, key) {
        if (!real && commands.includes(key as string))
          return (...args: unknown[]) =>
            whenOpen((opened) => Reflect.apply(membersOf(opened)[key] as () => void, part(opened), args));
        if (!real && (Object.hasOwn(early, key) || !(key in like))) return early[key];
        // The page needs the window itself, and working matters more than staying in the background.
        if (real === undefined) openQueued();
        if (!real) return undefined;
        if (key === 'focus' && agentIsActing()) return () => {};
        const value = membersOf(real)[key];
        return typeof value === 'function' && /^[a-z]/.test(String(key)) ? value.bind(part(real)) : value;
      },
    });
  }

  const commands = ['close', 'postMessage', 'addEventListener', 'moveTo', 'resizeTo', 'blur', 'print'];
  const standIn = forwarding((opened) => opened, window, commands, {
    [Symbol.toStringTag]: 'Window',
    opener: window,
    focus() {},
    location: forwarding((opened) => opened.location, location, ['assign', 'replace'], { href: 'about:blank' }),
    document: forwarding((opened) => opened.document, document, ['open', 'write', 'writeln', 'close'], {}),
    get closed() {
      return real === null;
    },
  }) as Window;
  wrapMessageSource();
  queueOpening(() => {
    real = null;
    real = open();
    if (real) standIns.set(real, standIn);
  });
  return standIn;
}
