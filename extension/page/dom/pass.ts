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

export const pause = (ms: number) => resumed((done) => setTimeout(done, ms));

/** Until the next frame has run. In a background tab frames can stall for a second, hence the timer. */
export const nextFrame = () =>
  resumed((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, 50);
  });
