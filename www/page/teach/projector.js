// Projector mode: full screen, large type, and a presenter's clicker.

import { signal } from "@preact/signals-core";
import { nothing } from "lit-html";
import { iconButton } from "../../widgets.js";
import { PAGE_ICONS } from "../icons.js";

/** @import { Stage, Words } from "../state/index.js" */

export class Projector {
  #deps;
  #state = signal(false);
  /** Gets the focus back. @type {Element | null} */
  #opener = null;

  /** @param {{ words: Words, stage: Stage, predict: import("./predict.js").Predict }} deps */
  constructor(deps) {
    this.#deps = deps;
    document.addEventListener("fullscreenchange", () => !document.fullscreenElement && this.leave());
  }

  enter() {
    this.#opener = document.activeElement;
    this.#set(true);
    // Where full screen is missing or refused, the mode still fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
    this.#deps.stage.screen.board.canvas.focus({ preventScroll: true });
  }

  leave() {
    if (!this.isOn) return;
    this.#set(false);
    if (document.fullscreenElement) document.exitFullscreen();
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  /** Tells whether the key was this mode's. @param {KeyboardEvent} event */
  onKey(event) {
    const [{ predict }, { player }] = [this.#deps, this.#deps.stage];
    const action = {
      Escape: () => this.leave(),
      PageDown: () => (predict.isOn ? predict.reveal() : player.playback.nudge(1)),
      PageUp: () => player.playback.nudge(-1),
    }[event.key];
    if (!this.isOn || !action) return false;
    event.preventDefault();
    action();
    return true;
  }

  exitButton() {
    const label = this.#deps.words.text("projector.leave");
    return this.isOn ? iconButton(PAGE_ICONS.close, label, () => this.leave(), { kind: "leave" }) : nothing;
  }

  get isOn() {
    return this.#state.value;
  }

  /** @param {boolean} isOn */
  #set(isOn) {
    document.body.classList.toggle("projector", isOn);
    this.#state.value = isOn;
  }
}
