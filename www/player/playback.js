// Moving through a run: by hand, by event, by phase, and by the clock.

import { clamp } from "../clamp.js";
import { Clock, prefersStillness, speedsFor, usualSpeed, WHOLE_RUN, WHOLE_RUN_SECONDS } from "./clock.js";

/** Faster than this, phases would only flicker. */
const PHASES_UP_TO = 2;

export class Playback {
  isPlaying = false;
  /** From 1; 0 when the step is over. */
  phase = 0;
  /** How much of the phase's motion is done. */
  part = 1;
  /** The steps between which play goes round. @type {[number, number] | null} */
  loop = null;
  /** Null until the user picks one. @type {number | null} */
  #chosenSpeed = null;
  /** How much of a step has been played beyond the last whole one. */
  #fraction = 0;
  #clock = new Clock((seconds) => this.#tick(seconds));
  #player;

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.#player = player;
  }

  get speeds() {
    return speedsFor(this.#steps, this.#phases.length > 0);
  }

  get speed() {
    const chosen = this.speeds.find((speed) => speed === this.#chosenSpeed);
    return chosen ?? usualSpeed(this.#steps, this.#phases.length > 0);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#chosenSpeed = speed;
    this.#player.refresh();
  }

  /** @param {1 | -1} way */
  changeSpeed(way) {
    this.setSpeed(this.speeds[this.speeds.indexOf(this.speed) + way] ?? this.speed);
  }

  play() {
    if (!this.#steps || this.isPlaying) return;
    const [first, last] = this.#range;
    if (this.#step < first || (this.#step >= last && !this.#isMidStep)) this.seek(first);
    this.#fraction = this.#isMidStep ? this.#phases.slice(0, this.phase).reduce((sum, { share }) => sum + share, 0) : 0;
    if (!this.#isMidStep) this.phase = 0;
    this.isPlaying = true;
    this.#player.refresh();
  }

  pause() {
    this.isPlaying = false;
    this.part = 1;
    this.#player.refresh();
  }

  /** Runs the clock only while it is playing and on screen. */
  syncClock() {
    this.#clock.run(this.isPlaying && this.#player.isVisible);
  }

  /** Stops playing, and goes to a step or to one of its phases. @param {number} step */
  seek(step, phase = 0) {
    const state = this.#player.game?.seek(step);
    this.isPlaying = false;
    if (state) this.#show(state, state.step ? phase : 0, 1);
  }

  /** Forward from the middle of a step first finishes that step. @param {1 | -1} way */
  step(way) {
    this.seek(this.#step + (way > 0 && this.#isMidStep ? 0 : way));
  }

  /** @param {1 | -1} way */
  toEvent(way) {
    this.seek(this.#player.game?.eventFrom(this.#step, way) ?? this.#step);
  }

  /** The smallest move there is: one phase, or one step where steps have none. @param {1 | -1} way */
  nudge(way) {
    const count = this.#phases.length;
    if (!count) return this.step(way);
    const place = clamp((this.#step - 1) * count + (this.phase || count) + way, 0, this.#steps * count);
    this.seek(Math.ceil(place / count), ((place + count - 1) % count) + 1);
  }

  /** @param {number} seconds */
  #tick(seconds) {
    const { game } = this.#player;
    if (!game) return;
    const [first, last] = this.#range;
    const speed = this.speed === WHOLE_RUN ? this.#steps / WHOLE_RUN_SECONDS : this.speed;
    const played = this.#fraction + seconds * speed;
    let whole = this.#step - (this.phase ? 1 : 0) + Math.floor(played);
    this.#fraction = played % 1;
    // A loop rests on its last step for the length of a step before it starts again.
    if (this.loop && whole > last) whole = this.#step < last ? last : first;
    if (!this.loop && whole >= last) this.isPlaying = false;
    const showsPhases = whole < last && this.#phases.length > 0 && speed <= PHASES_UP_TO;
    if (!showsPhases && !this.phase && whole === this.#step && this.isPlaying) return;

    let [phase, part] = [0, this.#fraction];
    while (showsPhases && phase < this.#phases.length - 1 && part >= this.#phases[phase].share)
      part -= this.#phases[phase++].share;
    if (showsPhases)
      this.#show(game.seek(whole + 1), phase + 1, prefersStillness() ? 1 : part / this.#phases[phase].share);
    else this.#show(game.seek(Math.min(whole, last)), 0, 1);
    this.#player.board.draw();
  }

  /** @param {import("../types/index.js").State} state @param {number} phase @param {number} part */
  #show(state, phase, part) {
    Object.assign(this, { phase, part });
    this.#player.arrive(state);
  }

  get #isMidStep() {
    return this.phase > 0 && this.phase < this.#phases.length;
  }

  get #range() {
    return (this.loop ?? [0, Infinity]).map((step) => Math.min(step, this.#steps));
  }

  get #phases() {
    return this.#player.view?.phases ?? [];
  }

  get #step() {
    return this.#player.state?.step ?? 0;
  }

  get #steps() {
    return this.#player.state?.steps ?? 0;
  }
}
