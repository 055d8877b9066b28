// Puts a player's model on screen: its controls, its board and its clock.

import { effect, signal } from "@preact/signals-core";
import { render } from "lit-html";
import { follow } from "../follow.js";
import { adoptStyles, windowOf } from "../styles/adopt.js";
import { Board } from "./board.js";
import { prefersStillness, startClock } from "./clock.js";
import { onKey } from "./commands.js";
import controlsCss from "./controls.css" with { type: "text" };
import formsCss from "./forms.css" with { type: "text" };
import { layout } from "./layout.js";
import outputCss from "./output.css" with { type: "text" };
import layoutCss from "./player.css" with { type: "text" };

/** @import { Scene, Spot } from "../views/view.js" */
/** What the playground can put in the user's hand. @typedef {{ paints: boolean, use(spot: Spot, isStart: boolean): void }} Tool */
/** Drawn over the view. @typedef {(pen: import("../views/pen.js").Pen, scene: Scene) => void} Overlay */
/**
 * What the playground adds to a player. Each may be a getter that reads signals.
 * @typedef {object} Host
 * @property {Tool | null} [tool]
 * @property {Overlay[]} [overlays]
 * @property {string[]} [styles] Style sheets that come after the player's own.
 * @property {string} [fileStem] For the output's file, in place of the name of the view's problem.
 * @property {boolean} [isProjector]
 * @property {boolean} [isPlayground] It shows the input's faults and notice itself, and has its own way out of predicting.
 * @property {(spot: Spot) => void} [onPick] After a click without a tool.
 * @property {boolean} [takesWheel] Whether the wheel alone zooms; an embedded board leaves it to the page.
 */
/** @typedef {{ theme: string, isCompact: boolean, isOnPaper?: boolean, input: import("./input-box.js").InputBox | null }} Look */

export class Screen {
  /** The element sets it from its attributes. @readonly */
  look = signal(/** @type {Look} */ ({ theme: "light", isCompact: false, input: null }));
  #isVisible = signal(false);
  /** @type {ShadowRoot | null} */
  #root = null;

  /** @param {import("./model/player.js").Player} player @param {Host} host */
  constructor(player, host = {}) {
    /** @readonly */
    this.player = player;
    /** @readonly */
    this.host = host;
    /** @readonly */
    this.board = new Board(player, host);
  }

  /** @param {ShadowRoot} root */
  mount(root) {
    this.#root = root;
    root.addEventListener("keydown", (event) => onKey(this, /** @type {KeyboardEvent} */ (event)));
    follow(() => render(layout(this), root));
    // A player that is off screen neither draws nor plays.
    follow(() => this.#isVisible.value && this.look.value && this.board.subject && this.board.drawSoon());
    const { playback } = this.player;
    effect(() => {
      if (!this.#isVisible.value || !playback.isPlaying) return;
      return startClock((seconds) => {
        playback.tick(seconds, prefersStillness());
        this.board.flush();
      });
    });
  }

  /** Called each time that the element is put in a page. @param {AbortSignal} signal Aborted when it leaves that place. */
  connect(signal) {
    if (!this.#root) return;
    const view = windowOf(this.#root);
    adoptStyles(this.#root, [outputCss, controlsCss, layoutCss, formsCss, ...(this.host.styles ?? [])]);
    this.board.connect(view, signal);
    const visibility = new view.IntersectionObserver((entries) => {
      this.#isVisible.value = Boolean(entries.at(-1)?.isIntersecting);
    });
    visibility.observe(this.#root.host);
    signal.addEventListener("abort", () => visibility.disconnect());
  }

  disconnect() {
    this.#isVisible.value = false;
    this.board.disconnect();
  }

  /** Scrolls as far as it takes to bring a part into sight. @param {string} selector */
  reveal(selector) {
    this.#root?.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }

  /** Gives the focus to a control, and selects its text. @param {string} selector */
  focus(selector) {
    const control = this.#root?.querySelector(selector);
    if (control instanceof HTMLElement) control.focus();
    if (control instanceof HTMLInputElement) control.select();
  }
}
