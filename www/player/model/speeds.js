// The speeds that a run can be played at.

/** The "whole run" speed takes this many seconds. */
export const WHOLE_RUN_SECONDS = 5;
/** As a speed: whatever plays the whole run in that time. */
export const WHOLE_RUN = Infinity;

/**
 * Steps a second. Steps with phases can also go slower than one.
 * @param {number} steps
 * @param {boolean} hasPhases
 */
export function speedsFor(steps, hasPhases) {
  const slow = hasPhases ? [0.25, 0.5, 1, 2, 4] : [1, 2, 4];
  const fast = [10, 30, 100, 1000, 10_000, 100_000].filter((speed) => speed < steps / WHOLE_RUN_SECONDS);
  return [...slow, ...fast, WHOLE_RUN];
}

/**
 * Slow enough to follow, unless the run would then take minutes.
 * @param {number} steps
 * @param {boolean} hasPhases
 */
export function usualSpeed(steps, hasPhases) {
  const slowest = hasPhases ? 0.5 : steps < 12 ? 1 : 4;
  return speedsFor(steps, hasPhases).find((speed) => speed >= slowest && steps / speed <= 120) ?? WHOLE_RUN;
}
