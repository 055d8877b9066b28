// Predict: the future is hidden, the class guesses what comes next, and then it is revealed.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { button, iconButton } from "../../widgets.js";
import { PAGE_ICONS } from "../icons.js";

/** @import { Answer, Spot } from "../../views/view.js" */
/** @import { Stage, Tabs, Words } from "../state/index.js" */
/**
 * A question about one step of one game, with the guess and, once revealed, the answer.
 * @typedef {{ game: unknown, step: number, guess?: Answer, spot?: Spot, answer?: Answer }} Round
 */

export class Predict {
  paints = false;
  #deps;
  #round = signal(/** @type {Round | null} */ (null));

  /** @param {{ words: Words, stage: Stage, tabs: Tabs }} deps */
  constructor(deps) {
    this.#deps = deps;
  }

  get isOn() {
    return this.#deps.stage.player.mode === "predict";
  }

  /** A run that is over has nothing left to predict, so it starts again. */
  toggle() {
    const { player, scene } = this.#deps.stage;
    if (!this.isOn && scene?.state.done) player.playback.seek(0);
    this.#round.value = null;
    player.setMode(this.isOn ? "watch" : "predict");
  }

  /** @param {Spot} spot */
  use(spot) {
    const { scene, lesson } = this.#deps.stage;
    const guess = scene && lesson.quiz.guessAt?.(spot, scene);
    if (guess) this.#guess(guess, spot);
  }

  reveal() {
    const [{ game, lesson, player }, asked] = [this.#deps.stage, this.#asked];
    if (!game) return;
    if (!asked) return player.playback.step(1);
    const guessed = this.#current?.answer ? null : this.#current;
    this.#round.value = { ...guessed, game, step: asked.step, answer: lesson.quiz.answer(asked.event) };
    player.playback.seek(asked.step);
  }

  bar() {
    if (!this.isOn) return nothing;
    const [{ words, tabs }, { scene, lesson }, asked, round] = [
      this.#deps,
      this.#deps.stage,
      this.#asked,
      this.#current,
    ];
    const named = (/** @type {Answer | undefined} */ answer) => (answer ? words.text(answer.key, answer.args) : "");
    const [guess, answer] = [round?.guess, round?.answer];
    const verdict = !answer || !guess ? "answer" : guess.value === answer.value ? "right" : "wrong";
    let status = asked ? words.text(lesson.quiz.guessAt ? "predict.how" : "predict.pick") : "";
    if (tabs.isDrawing) status = words.text("predict.drawing");
    else if (round)
      status = words.text(answer ? `predict.${verdict}` : "predict.guess", {
        answer: named(answer),
        guess: named(guess),
      });
    let question = asked
      ? lesson.quiz.question(asked.event, words)
      : words.text(scene ? "predict.over" : "predict.no-input");
    if (asked && answer) question = words.text("predict.next", { question });
    const choices = lesson.quiz.choices.map((choice) =>
      button(named(choice), () => this.#guess(choice), { pressed: !answer && choice.value === guess?.value }),
    );
    const goOn = () => (asked ? this.reveal() : this.toggle());
    return html`<div class="bar card" role="group" aria-label=${words.text("teach.predict")}>
      <div class="question" aria-live="polite"><p class=${verdict}>${status}</p><p>${question}</p></div>
      <div class="row">
        ${asked ? choices : nothing}
        ${scene ? button(words.text(asked ? "predict.reveal" : "output.show"), goOn, { kind: "primary" }) : nothing}
        ${iconButton(PAGE_ICONS.close, words.text("predict.stop"), () => this.toggle(), { kind: "stop" })}
      </div>
    </div>`;
  }

  /** @returns {import("../../player/screen.js").Overlay} */
  get overlay() {
    if (!this.isOn) return () => {};
    const [{ lesson, player }, asked, spot] = [this.#deps.stage, this.#asked, this.#current?.spot];
    return (pen) => {
      if (asked) lesson.quiz.hint?.(pen, asked.event);
      const point = spot && player.run?.view.space.pointOf(spot);
      if (point) pen.circle(point, Math.max(pen.scale * 0.45, 9), { stroke: "ghost", width: 4 });
    };
  }

  /** @param {Answer} guess @param {Spot} [spot] */
  #guess(guess, spot) {
    const asked = this.#asked;
    if (asked) this.#round.value = { game: this.#deps.stage.game, step: asked.step, guess, spot };
  }

  /** The step that the question is about, if one is left. */
  get #asked() {
    const { game, scene, lesson } = this.#deps.stage;
    const step = game && scene && lesson.quiz.step(game, scene);
    return game && step && step === game.stepped(0, step) ? { step, event: game.event(step) } : null;
  }

  /** A guess holds while its question does, and an answer while its step is shown. */
  get #current() {
    const [round, { game, player }] = [this.#round.value, this.#deps.stage];
    if (!round || round.game !== game) return null;
    const { step, phase } = player.playback.moment;
    return (round.answer ? round.step === step && !phase : round.step === this.#asked?.step) ? round : null;
  }
}
