// A form's fields hide its properties: with <input name="parentNode">, `form.parentNode` is that input. And any element
// with an id stands in for a global of ours that is not set yet. Chrome does both in a content script's world too,
// though it spares `document` there.
// Nothing imports this file by hand: the build sends every property access through it (scripts/unshadow.mjs).

// Globals are slow to reach in a content script.
const Form = HTMLFormElement;
const ownWindow = window;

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

const windowView = viewOf(ownWindow, (key) => (Object.hasOwn(ownWindow, key) ? ownWindow : EventTarget.prototype));
const formViews = new WeakMap<object, object>();

function formView(form: object): object {
  const view = formViews.get(form) ?? viewOf(form, () => Form.prototype);
  formViews.set(form, view);
  return view;
}

/** What to read a property from in place of `value`. */
export const unshadowed = (value: unknown) =>
  value instanceof Form ? formView(value) : value === ownWindow ? windowView : value;
