let pass = 0;

/** The page may have changed: forget what `perPass` functions know. */
export const newPass = () => void pass++;

/** Remembers a function's answers until the page next gets to run. */
export function perPass<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  let knownIn = -1;
  return (key) => {
    if (knownIn !== pass) {
      answers.clear();
      knownIn = pass;
    }
    if (!answers.has(key)) answers.set(key, compute(key));
    return answers.get(key) as Value;
  };
}

const resumed = (wait: (done: () => void) => void) => new Promise<void>(wait).then(newPass);

/** For `ms`, or until `sooner` settles. */
export const pause = (ms: number, sooner?: Promise<unknown>) =>
  resumed((done) => {
    setTimeout(done, ms);
    void sooner?.then(done);
  });

/** In a background tab frames can stall for a second, so none is waited for longer than this. */
const FRAME_MS = 50;

/** Settles when the next frame has run. */
export const requestFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/** Until the next frame has run, or one that was requested earlier. */
export const nextFrame = (frame = requestFrame()) => pause(FRAME_MS, frame);
