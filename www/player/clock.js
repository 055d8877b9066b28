// The one clock of a player, driven by animation frames.

import { clamp } from "../clamp.js";

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Calls `tick` on every frame, until the function that it returns is called. @param {(seconds: number) => void} tick */
export function startClock(tick) {
  let last = performance.now();
  let frame = requestAnimationFrame(function next(now) {
    frame = requestAnimationFrame(next);
    // After a stall, such as a hidden tab, play goes on from where it was.
    const seconds = clamp(now - last, 0, 250) / 1000;
    last = now;
    tick(seconds);
  });
  return () => cancelAnimationFrame(frame);
}
