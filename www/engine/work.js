// Long engine work, as a generator that yields its progress. It can be finished at once, or in
// slices that leave the page responsive.

/** @template T @typedef {Generator<number, T | undefined, void>} Work */
/** @typedef {{ signal?: AbortSignal, onProgress?: (done: number) => void }} Watch */

const SLICE_MS = 12;

/**
 * Advances a task of the engine until it gives its result.
 * @template T
 * @param {{ advance(): T | null | undefined, progress(): number }} task
 * @returns {Work<T>}
 */
export function* advancing(task) {
  for (;;) {
    const result = task.advance();
    if (result) return result;
    yield task.progress();
  }
}

/** @template T @param {Work<T>} work */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return /** @type {T} */ (value);
  }
}

/**
 * Gives undefined if the signal cancels the work.
 * @template T
 * @param {Work<T>} work
 * @param {Watch} watch
 */
export async function finishInSlices(work, { signal, onProgress }) {
  let sliceEnd = performance.now() + SLICE_MS;
  while (!signal?.aborted) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() > sliceEnd) {
      onProgress?.(value);
      await nextTask();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  work.return(undefined);
}

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
