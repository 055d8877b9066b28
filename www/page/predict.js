// Predict: the future is hidden, the class guesses what comes next, and then it is revealed.

import { html, nothing } from "lit-html";
import { button } from "../widgets.js";

/** @import { Spot } from "../views/view.js" */

export class Predict {
  paints = false;
  #page;
  /** @type {{ step: number, words: string, spot: Spot | null } | null} */
  #guess = null;
  /** The round just played. @type {{ step: number, answer: string, guess?: string, spot?: Spot | null } | null} */
  #result = null;

  /** @param {import("./playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
  }

  /** @param {Spot} spot */
  use(spot) {
    const { scene, lesson } = this.#page;
    const guess = scene && lesson.quiz.guessAt(spot, scene);
    if (guess) this.#choose(guess, spot);
  }

  reveal() {
    const { scene, game, lesson, words, player } = this.#page;
    if (!scene || !game || scene.state.done) return;
    const step = lesson.quiz.step(game, scene.state.step);
    const guess = this.#atThisStep(this.#guess);
    this.#result = {
      step,
      answer: lesson.quiz.answer(game.event(step), words),
      guess: guess?.words,
      spot: guess?.spot,
    };
    this.#guess = null;
    player.playback.seek(step);
  }

  bar() {
    const { scene, game, lesson, words } = this.#page;
    if (!scene || !game) return nothing;
    const { done } = scene.state;
    const [guess, result] = [this.#atThisStep(this.#guess), this.#atThisStep(this.#result)];
    const verdict = !result?.guess ? "answer" : result.guess === result.answer ? "right" : "wrong";
    const choice = (/** @type {string} */ name) =>
      button(name, () => this.#choose(name, null), { pressed: name === guess?.words });
    const goOn = () => (done ? this.#page.setMode(null) : this.reveal());
    const question = done ? "" : lesson.quiz.question(game.event(lesson.quiz.step(game, scene.state.step)), words);
    let status = done ? "" : words.text("predict.how");
    if (guess) status = words.text("predict.guess", { guess: guess.words });
    if (result) status = words.text(`predict.${verdict}`, { answer: result.answer, guess: result.guess ?? "" });
    return html`<div class="bar card" role="group" aria-label=${words.text("predict")}>
      <div class="question" aria-live="polite">
        <p class=${result ? verdict : "answer"}>${status}</p>
        <p>${done ? words.text("predict.over") : result ? words.text("predict.next", { question }) : question}</p>
      </div>
      <div class="row">
        ${done ? nothing : lesson.quiz.choices(words).map(choice)}
        ${button(words.text(done ? "output.show" : "predict.reveal"), goOn, { kind: "primary" })}
      </div>
    </div>`;
  }

  /** @param {string} words @param {Spot | null} spot */
  #choose(words, spot) {
    this.#guess = { step: this.#page.player.state?.step ?? 0, words, spot };
    this.#result = null;
    this.#page.render();
  }

  /** @template {{ step: number }} T @param {T | null} round */
  #atThisStep(round) {
    return round?.step === this.#page.player.state?.step ? round : null;
  }

  forget = () => {
    this.#guess = this.#result = null;
    this.#page.render();
  };

  /** @param {import("../views/pen.js").Pen} pen */
  overlay = (pen) => {
    const { scene, game, lesson, player } = this.#page;
    if (!scene || !game || !player.run) return;
    if (!scene.state.done) lesson.quiz.hint?.(pen, game.event(lesson.quiz.step(game, scene.state.step)));
    const spot = (this.#atThisStep(this.#guess) ?? this.#atThisStep(this.#result))?.spot;
    if (spot)
      pen.circle(player.run.view.space.pointOf(spot), Math.max(pen.scale * 0.45, 9), { stroke: "ghost", width: 4 });
  };
}
