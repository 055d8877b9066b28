// Moving through a run: by hand, by event, by phase, and by the clock. The step is kept here alone.

import { batch, signal } from "@preact/signals-core";
import { clamp } from "../../clamp.js";
import { speedsFor, usualSpeed, WHOLE_RUN, WHOLE_RUN_SECONDS } from "./speeds.js";

/** @import { Moment } from "../../views/scene.js" */

/** Faster than this, phases would only flicker. */
const PHASES_UP_TO = 2;
/** The length that the speeds are chosen for while the true one is hidden. */
const NOMINAL_STEPS = 100;

export class Playback {
  #moment = signal(/** @type {Moment} */ ({ step: 0, phase: 0, part: 1 }));
  #isPlaying = signal(false);
  /** The furthest step shown. */
  #reach = signal(0);
  /** Null until the user picks one. */
  #chosenSpeed = signal(/** @type {number | null} */ (null));
  /** The steps between which play goes round. @type {[number, number] | null} */
  loop = null;
  /** How much of a step has been played beyond the last whole one. */
  #fraction = 0;
  #player;
  #onStep;

  /** @param {Pick<import("./player.js").Player, "run" | "hidden">} player @param {() => void} onStep */
  constructor(player, onStep) {
    this.#player = player;
    this.#onStep = onStep;
  }

  get moment() {
    return this.#moment.value;
  }

  get isPlaying() {
    return this.#isPlaying.value;
  }

  /** Where the scrubber ends: at the last step, or at the furthest shown while that is hidden. */
  get limit() {
    return this.#player.hidden.total ? this.#reach.value : this.#steps;
  }

  get speeds() {
    return speedsFor(this.#knownSteps, this.#shares.length > 0);
  }

  get speed() {
    const chosen = this.speeds.find((speed) => speed === this.#chosenSpeed.value);
    return chosen ?? usualSpeed(this.#knownSteps, this.#shares.length > 0);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#chosenSpeed.value = speed;
  }

  /** @param {1 | -1} way */
  changeSpeed(way) {
    this.setSpeed(this.speeds[this.speeds.indexOf(this.speed) + way] ?? this.speed);
  }

  /** Starts on a new run, which does not count as a move. @param {number} step */
  restart(step, phase = 0) {
    this.#isPlaying.value = false;
    this.#moment.value = this.#at(step, phase);
    this.forgetReach();
  }

  forgetReach() {
    this.#reach.value = this.moment.step;
  }

  play() {
    if (!this.#steps || this.isPlaying) return;
    const [first, last] = this.#range;
    if (this.moment.step < first || (this.moment.step >= last && !this.#isMidStep)) this.seek(first);
    const phase = this.#isMidStep ? this.moment.phase : 0;
    this.#fraction = this.#shares.slice(0, phase).reduce((sum, share) => sum + share, 0);
    this.#show({ ...this.moment, phase }, true);
  }

  pause() {
    if (this.isPlaying) this.#show({ ...this.moment, part: 1 }, false);
  }

  /** Stops playing, and goes to a step or to one of its phases. @param {number} to */
  seek(to, phase = 0) {
    this.#show(this.#at(to, phase), false);
  }

  /** Forward from the middle of a step first finishes that step. @param {1 | -1} way */
  step(way) {
    this.seek(this.moment.step + (way > 0 && this.#isMidStep ? 0 : way));
  }

  /** @param {1 | -1} way */
  toEvent(way) {
    this.seek(this.#player.run?.game.eventFrom(this.moment.step, way) ?? this.moment.step);
  }

  /** The smallest move there is: one phase, or one step where steps have none. @param {1 | -1} way */
  nudge(way) {
    const [{ step, phase }, count] = [this.moment, this.#shares.length];
    if (!count) return this.step(way);
    const place = clamp((step - 1) * count + (phase || count) + way, 0, this.#steps * count);
    this.seek(Math.ceil(place / count), ((place + count - 1) % count) + 1);
  }

  /**
   * Plays on for some time.
   * @param {number} seconds
   * @param {boolean} isStill Whether a phase is shown at its end, without its motion.
   */
  tick(seconds, isStill = false) {
    const [now, shares, [first, last]] = [this.moment, this.#shares, this.#range];
    const speed = this.speed === WHOLE_RUN ? this.#steps / WHOLE_RUN_SECONDS : this.speed;
    const played = this.#fraction + seconds * speed;
    let whole = now.step - (now.phase ? 1 : 0) + Math.floor(played);
    this.#fraction = played % 1;
    // A loop rests on its last step for the length of a step before it starts again.
    if (this.loop && whole > last) whole = now.step < last ? last : first;
    const goesOn = Boolean(this.loop) || whole < last;
    if (whole < last && shares.length > 0 && speed <= PHASES_UP_TO) {
      let [phase, part] = [0, this.#fraction];
      while (phase < shares.length - 1 && part >= shares[phase]) part -= shares[phase++];
      this.#show({ step: whole + 1, phase: phase + 1, part: isStill ? 1 : part / shares[phase] }, goesOn);
    } else if (now.phase || whole !== now.step || !goesOn) {
      this.#show({ step: Math.min(whole, last), phase: 0, part: 1 }, goesOn);
    }
  }

  /** The nearest moment that the run has. @param {number} to @param {number} phase @returns {Moment} */
  #at(to, phase) {
    const step = clamp(to, 0, this.#steps);
    return { step, phase: step ? clamp(phase, 0, this.#shares.length) : 0, part: 1 };
  }

  /** @param {Moment} moment @param {boolean} isPlaying */
  #show(moment, isPlaying) {
    const hasMoved = moment.step !== this.moment.step;
    batch(() => {
      this.#moment.value = moment;
      this.#isPlaying.value = isPlaying;
      this.#reach.value = Math.max(this.#reach.value, moment.step);
    });
    if (hasMoved) this.#onStep();
  }

  get #isMidStep() {
    return this.moment.phase > 0 && this.moment.phase < this.#shares.length;
  }

  get #range() {
    return (this.loop ?? [0, Infinity]).map((step) => Math.min(step, this.#steps));
  }

  /** Of a step's time, for each phase in turn. */
  get #shares() {
    const { run } = this.#player;
    return run?.phases.map((name) => run.view.shares?.[name] ?? 1 / run.phases.length) ?? [];
  }

  get #steps() {
    return this.#player.run?.steps ?? 0;
  }

  get #knownSteps() {
    return this.#player.hidden.total ? NOMINAL_STEPS : this.#steps;
  }
}
