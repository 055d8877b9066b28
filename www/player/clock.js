// The one clock of a player, driven by animation frames.

import { clamp } from "../clamp.js";

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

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
