// Keeps what a program holds at the steps near the one on show. A run costs as much for one step as for many, so
// they are fetched in batches, before they are asked for.

/** In steps: how many are fetched in one run, how near a missing one must be to start that, and how far any is kept. */
const [BATCH, NEAR, FAR] = [20, 40, 60];

/**
 * @template State
 * @param {number} last The last step.
 * @param {(steps: number[]) => Promise<State[]>} look At some steps, in order.
 * @returns {(step: number) => Promise<[now: State, before: State | undefined]>}
 */
export function withNearby(last, look) {
  /** @type {Map<number, State>} */
  const known = new Map();
  let [centre, isWaitedFor] = [0, false];
  /** @type {Promise<unknown> | null} */
  let ahead = null;

  /** @param {number[]} steps */
  const lacking = (steps) => steps.filter((step) => step >= 0 && step <= last && !known.has(step));

  /** @param {number[]} steps */
  async function fetch(steps) {
    if (!steps.length) return;
    const states = await look(steps.sort((a, b) => a - b));
    for (const [place, step] of steps.entries()) known.set(step, states[place]);
  }

  function fetchAhead() {
    if (ahead || isWaitedFor) return;
    for (const step of known.keys()) if (Math.abs(step - centre) > FAR) known.delete(step);
    const nearest = lacking(Array.from({ length: FAR }, (_, away) => [centre + away + 1, centre - away - 1]).flat());
    if (!nearest.length || Math.abs(nearest[0] - centre) > NEAR) return;
    // What goes wrong now will go wrong again when the step is asked for.
    ahead = fetch(nearest.slice(0, BATCH))
      .then(
        () => setTimeout(fetchAhead),
        () => {},
      )
      .finally(() => (ahead = null));
  }

  return async (step) => {
    [centre, isWaitedFor] = [step, true];
    if (lacking([step - 1, step]).length) await ahead;
    await fetch(lacking([step - 1, step])).finally(() => (isWaitedFor = false));
    // Not at once, so that a slider that is being dragged goes first.
    setTimeout(fetchAhead);
    return [/** @type {State} */ (known.get(step)), known.get(step - 1)];
  };
}
