type Callable = (...args: unknown[]) => unknown;

export type Wrapper = (original: Callable, self: unknown, args: unknown[]) => unknown;

/** Replaces a built-in function. With a proxy, so that it still reads as the built-in that it is. */
export function wrap(owner: object, name: string, around: Wrapper): void {
  const holder = owner as Record<string, Callable | undefined>;
  const original = holder[name];
  if (original) holder[name] = new Proxy(original, { apply: around });
}
