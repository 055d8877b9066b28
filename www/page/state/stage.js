// What is on the board: the player, with the scene, the game and the lesson of the open input.

import { computed } from "@preact/signals-core";

export class Stage {
  #workspace;
  #scene;

  /**
   * @param {import("../../player/screen.js").Screen} screen
   * @param {import("./workspace.js").Workspace} workspace
   * @param {import("../../locales/words.js").Words} words
   */
  constructor(screen, workspace, words) {
    const { player } = screen;
    this.screen = screen;
    this.player = player;
    this.#workspace = workspace;
    this.#scene = computed(() => (player.scene && !player.isStale ? { ...player.scene, words } : null));
  }

  get lesson() {
    return this.#workspace.entry.lesson;
  }

  /** The player's scene in the page's words, unless it belongs to an earlier input. */
  get scene() {
    return this.#scene.value;
  }

  /** Likewise its game, from which nothing is hidden. */
  get game() {
    return this.player.isStale ? undefined : this.player.run?.game;
  }

  /** Whether there is only an output to show, as for most problems of a user's own. */
  get lacksBoard() {
    return !this.#workspace.entry.can.watch || Boolean(this.scene && this.player.run?.view.lack?.(this.scene));
  }

  reveal() {
    this.screen.board.canvas.scrollIntoView({ block: "nearest" });
  }

  /** Zooms in on the point of interest, if a single piece is hard to find. */
  makeLegible() {
    const { viewport, run } = this.player;
    if ((viewport.camera?.scale ?? 0) < (run?.view.space.legible ?? 0)) viewport.follow(true);
  }
}
