// Projector mode: full screen, large type, and a presenter's clicker.

import { signal } from "@preact/signals-core";
import { nothing } from "lit-html";
import { ICONS, iconButton } from "../widgets.js";

/** @import { Stage, Words } from "../state/index.js" */

/** @param {{ words: Words, stage: Stage, predict: { isOn(): boolean, reveal(): void } }} deps */
export function createProjector({ words, stage, predict }) {
  const state = signal(false);
  const isOn = () => state.value;
  /** Gets the focus back. @type {Element | null} */
  let opener = null;
  document.addEventListener("fullscreenchange", () => !document.fullscreenElement && leave());

  function enter() {
    opener = document.activeElement;
    set(true);
    // Where full screen is missing or refused, the mode still fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
    stage.screen.board.canvas.focus({ preventScroll: true });
  }

  function leave() {
    if (!isOn()) return;
    set(false);
    if (document.fullscreenElement) document.exitFullscreen();
    if (opener instanceof HTMLElement) opener.focus();
  }

  /** Tells whether the key was this mode's. @param {KeyboardEvent} event */
  function onKey(event) {
    const { playback } = stage.player;
    const action = {
      Escape: leave,
      PageDown: () => (predict.isOn() ? predict.reveal() : playback.nudge(1)),
      PageUp: () => playback.nudge(-1),
    }[event.key];
    if (!isOn() || !action) return false;
    event.preventDefault();
    action();
    return true;
  }

  function exitButton() {
    const label = words.text("projector.leave");
    return isOn() ? iconButton(ICONS.close, label, leave, { kind: "leave" }) : nothing;
  }

  /** @param {boolean} value */
  function set(value) {
    document.body.classList.toggle("projector", value);
    state.value = value;
  }

  return { enter, onKey, exitButton, isOn };
}
