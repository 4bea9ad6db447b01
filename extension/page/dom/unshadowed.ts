// A form's fields hide its properties: with <input name="parentNode">, `form.parentNode` is that input. And any element
// with an id stands in for a global of ours that is not set yet. Chrome does both in a content script's world too,
// though it spares `document` there.
// Nothing imports this file by hand: the build sends each use of an element's property through it (scripts/unshadow.mjs).

const VIEW = Symbol('view');

/** A stand-in for `real` that finds its properties in `sourceOf(key)`, which the page's names do not reach. */
function viewOf(real: object, sourceOf: (key: PropertyKey) => object): object {
  return new Proxy(
    {},
    {
      get(_, key) {
        const value: unknown = Reflect.get(sourceOf(key), key, real);
        return typeof value === 'function' ? value.bind(real) : value;
      },
      has: (_, key) => key in sourceOf(key),
      set: (_, key, value) => Reflect.set(sourceOf(key), key, value, real),
    },
  );
}

const formViews = new WeakMap<object, object>();

// Every other value lacks this key, and finding that out is much quicker than `instanceof`.
Object.defineProperty(HTMLFormElement.prototype, VIEW, {
  get(this: HTMLFormElement) {
    if (!formViews.has(this))
      formViews.set(
        this,
        viewOf(this, () => HTMLFormElement.prototype),
      );
    return formViews.get(this);
  },
});
Object.defineProperty(window, VIEW, {
  value: viewOf(window, (key) => (Object.hasOwn(window, key) ? window : EventTarget.prototype)),
});

/** What to read a property from in place of `value`. */
export const unshadowed = (value?: { [VIEW]?: object }) => value?.[VIEW] ?? value;
