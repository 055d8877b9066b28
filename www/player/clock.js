// The one clock of a player, driven by animation frames, and the speeds that it can run at.

import { clamp } from "../clamp.js";

/** The "whole run" speed takes this many seconds. */
export const WHOLE_RUN_SECONDS = 5;
/** As a speed: whatever plays the whole run in that time. */
export const WHOLE_RUN = Infinity;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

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

export class Clock {
  #frame = 0;
  #tick;

  /** @param {(seconds: number) => void} tick */
  constructor(tick) {
    this.#tick = tick;
  }

  /** @param {boolean} runs */
  run(runs) {
    if (runs === Boolean(this.#frame)) return;
    cancelAnimationFrame(this.#frame);
    let last = performance.now();
    /** @param {number} now */
    const frame = (now) => {
      this.#frame = requestAnimationFrame(frame);
      // After a stall, such as a hidden tab, play goes on from where it was.
      const seconds = clamp(now - last, 0, 250) / 1000;
      last = now;
      this.#tick(seconds);
    };
    this.#frame = runs ? requestAnimationFrame(frame) : 0;
  }
}
