// Which moments of a run a strip or an animation shows.

/** @import { Moment } from "../views/scene.js" */

export const [MOST_PANELS, MOST_FRAMES] = [12, 150];

/** @param {number} step @returns {Moment} */
export const momentAt = (step, phase = 0) => ({ step, phase, part: 1 });

/** So many steps evenly apart, or all of them if there are fewer. @param {number} from @param {number} to @param {number} most */
export function spread(from, to, most) {
  const count = Math.min(most, to - from + 1);
  return Array.from({ length: count }, (_, place) => from + Math.round(((to - from) / Math.max(1, count - 1)) * place));
}

/** The steps in a list such as "0, 3, 5-7"; null unless it is one, within the run, and short enough. @param {string} text @param {number} last */
export function stepsIn(text, last) {
  const items = text.replace(/\s*[-–]\s*/g, "-").match(/[^\s,;]+/g) ?? [];
  const steps = items.flatMap((item) => {
    const [from, to = from] = /^\d+(?:-\d+)?$/.test(item) ? item.split("-").map(Number) : [Number.NaN];
    return from <= to && to <= last ? spread(from, to, MOST_PANELS + 1) : Number.NaN;
  });
  return steps.length > 0 && steps.length <= MOST_PANELS && !steps.includes(Number.NaN) ? steps : null;
}

/** Every phase while there is room for that, else every step, else evenly chosen ones. @param {number} from @param {number} to @param {number} phases */
export function film(from, to, phases) {
  const steps = spread(from, to, MOST_FRAMES);
  if (!phases || (to - from) * phases >= MOST_FRAMES) return steps.map((step) => momentAt(step));
  return steps.flatMap((step) =>
    step === from ? momentAt(step) : Array.from({ length: phases }, (_, place) => momentAt(step, place + 1)),
  );
}
