// Predict: the future is hidden, the class guesses what comes next, and then it is revealed.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { button, ICONS, iconButton } from "../widgets.js";

/** @import { Answer, Spot } from "../../views/view.js" */
/** @import { Stage, Tabs, Words } from "../state/index.js" */
/**
 * A question about one step of one game, with the guess and, once revealed, the answer.
 * @typedef {{ game: unknown, step: number, guess?: Answer, spot?: Spot, answer?: Answer }} Round
 */

/** @param {{ words: Words, stage: Stage, tabs: Tabs }} deps */
export function createPredict({ words, stage, tabs }) {
  const lastRound = signal(/** @type {Round | null} */ (null));
  const isOn = () => stage.player.mode === "predict";

  /** A run that is over has nothing left to predict, so it starts again. */
  function toggle() {
    const { player, scene } = stage;
    if (!isOn() && scene?.state.done) player.playback.seek(0);
    lastRound.value = null;
    player.setMode(isOn() ? "watch" : "predict");
  }

  /** @param {Spot} spot */
  function guessAt(spot) {
    const { scene, lesson } = stage;
    const guess = scene && lesson.quiz.guessAt?.(spot, scene);
    if (guess) makeGuess(guess, spot);
  }

  function reveal() {
    const [{ game, lesson, player }, asked] = [stage, nextQuestion()];
    if (!game) return;
    if (!asked) return player.playback.step(1);
    const guessed = currentRound()?.answer ? null : currentRound();
    lastRound.value = { ...guessed, game, step: asked.step, answer: lesson.quiz.answer(asked.event) };
    player.playback.seek(asked.step);
  }

  function bar() {
    if (!isOn()) return nothing;
    const [{ scene, lesson }, asked, round] = [stage, nextQuestion(), currentRound()];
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
    const question = asked
      ? lesson.quiz.question(asked.event, words)
      : words.text(scene ? "predict.over" : "predict.no-input");
    const choices = lesson.quiz.choices.map((choice) =>
      button(named(choice), () => makeGuess(choice), { pressed: !answer && choice.value === guess?.value }),
    );
    const goOn = () => (asked ? reveal() : toggle());
    return html`<div class="bar card" role="group" aria-label=${words.text("teach.predict")}>
      <div class="question" aria-live="polite"><p class=${verdict}>${status}</p><p>${question}</p></div>
      <div class="row">
        ${asked ? choices : nothing}
        ${scene ? button(words.text(asked ? "predict.reveal" : "output.show"), goOn, { kind: "primary", once: true }) : nothing}
        ${iconButton(ICONS.close, words.text("predict.stop"), toggle, { kind: "stop" })}
      </div>
    </div>`;
  }

  /** @returns {import("../../player/screen.js").Overlay} */
  function overlay() {
    if (!isOn()) return () => {};
    const [{ lesson, player }, asked, spot] = [stage, nextQuestion(), currentRound()?.spot];
    return (pen) => {
      if (asked) lesson.quiz.hint?.(pen, asked.event);
      const point = spot && player.run?.view.space.pointOf(spot);
      if (point) pen.circle(point, Math.max(pen.scale * 0.45, 9), { stroke: "ghost", width: 4 });
    };
  }

  /** @param {Answer} guess @param {Spot} [spot] */
  function makeGuess(guess, spot) {
    const asked = nextQuestion();
    if (asked) lastRound.value = { game: stage.game, step: asked.step, guess, spot };
  }

  /** The step that the question is about, if one is left. */
  function nextQuestion() {
    const { game, scene, lesson } = stage;
    const step = game && scene && lesson.quiz.step(game, scene);
    return game && step && step === game.stepped(0, step) ? { step, event: game.event(step) } : null;
  }

  /** A guess holds while its question does, and an answer while its step is shown. */
  function currentRound() {
    const [round, { game, player }] = [lastRound.value, stage];
    if (!round || round.game !== game) return null;
    const { step, phase } = player.playback.moment;
    return (round.answer ? round.step === step && !phase : round.step === nextQuestion()?.step) ? round : null;
  }

  return { paints: false, isOn, toggle, use: guessAt, reveal, bar, overlay };
}
