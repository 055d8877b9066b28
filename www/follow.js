// Keeps something on screen in step with the signals that it reads.

import { effect } from "@preact/signals-core";

/**
 * Runs an action now and after each change. An effect that throws is dropped for good, so an error is
 * reported instead.
 * @param {() => any} action It may give a function, which is called before it runs again.
 */
export const follow = (action) =>
  effect(() => {
    try {
      return action();
    } catch (error) {
      reportError(error);
    }
  });
