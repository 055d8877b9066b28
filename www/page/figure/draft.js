// The figure that the user is putting together: the choices, and what comes of them.

import { computed, signal } from "@preact/signals-core";
import { Figure, sceneFor } from "../../figure/figure.js";
import { film, momentAt, spread, stepsIn } from "../../figure/moments.js";

/** @import { Style, Subject } from "../../figure/figure.js" */
/** @typedef {"picture" | "strip" | "animation" | "text"} Kind */
/**
 * What holds from one figure to the next, and what belongs to this one.
 * @typedef {Style & { kind: Kind, density: number, delay: number }} Options
 * @typedef {Options & { step: number, phase: number, steps: string, from: number, to: number }} Choices
 */

/** @type {Options} */
export const DEFAULTS = {
  kind: "picture",
  path: "so-far",
  captions: "step",
  coordinates: true,
  warnings: true,
  legend: false,
  grey: false,
  density: 2,
  delay: 500,
};
/** The longest side of a board, in pixels. */
const SIDES = { picture: 1000, strip: 600, animation: 720 };
/** An animation of a long run starts out with this many steps. */
const FIRST_FILM = 40;

export class FigureDraft {
  #choices;
  #figure = computed(() => {
    const { subject, choices, moments } = this;
    if (choices.kind === "text" || !moments) return null;
    return new Figure(subject, choices, moments, SIDES[choices.kind], choices.kind === "animation");
  });

  /**
   * @param {Subject} subject
   * @param {import("../../views/scene.js").Moment} now
   * @param {number} last The last step that may be shown.
   * @param {Options} options
   */
  constructor(subject, { step, phase }, last, options) {
    this.subject = subject;
    this.last = last;
    /** @type {Kind[]} */
    this.kinds = ["picture", "strip", "animation", ...(subject.figures.text ? /** @type {const} */ (["text"]) : [])];
    /** @type {Style["path"][]} */
    this.paths = subject.hidden.path ? ["so-far", "none"] : ["so-far", "whole", "none"];
    const from = last <= FIRST_FILM ? 0 : Math.min(step, last - FIRST_FILM);
    this.#choices = signal(
      /** @type {Choices} */ ({
        ...options,
        kind: this.kinds.includes(options.kind) ? options.kind : DEFAULTS.kind,
        path: this.paths.includes(options.path) ? options.path : DEFAULTS.path,
        step,
        phase,
        steps: spread(0, last, 3).join(", "),
        from,
        to: Math.min(last, from + FIRST_FILM),
      }),
    );
  }

  get choices() {
    return this.#choices.value;
  }

  /** Null while the list of steps is not valid. */
  get moments() {
    const { kind, step, phase, steps, from, to } = this.choices;
    if (kind === "strip") return stepsIn(steps, this.last)?.map((step) => momentAt(step)) ?? null;
    if (kind === "animation") return film(Math.min(from, to), Math.max(from, to), this.subject.run.phases.length);
    return [momentAt(step, phase)];
  }

  get figure() {
    return this.#figure.value;
  }

  get scene() {
    return sceneFor(this.subject, this.choices, momentAt(this.choices.step));
  }

  /** Without its ending. */
  get fileName() {
    const steps = this.moments?.map(({ step }) => step) ?? [];
    return [this.scene.state.problem, ...new Set([steps[0], steps.at(-1)])].join("-");
  }

  /** @param {Partial<Choices>} changes */
  choose(changes) {
    this.#choices.value = { ...this.choices, ...changes };
  }
}
