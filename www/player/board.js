// The player's canvas: keeps it sharp and the size of its box, draws it, and points at things.

import { Pen } from "../views/pen.js";
import { watchGestures } from "./gestures.js";
import { Viewport } from "./viewport.js";

/** @import { Point, Scene, Spot } from "../views/view.js" */
/**
 * What the playground can put in the user's hand.
 * @typedef {{ paints: boolean, use(spot: Spot, isStart: boolean): void }} Tool
 */

/** iOS draws nothing on a canvas with more pixels than this. */
const MOST_PIXELS = 16_000_000;

export class Board {
  canvas = document.createElement("canvas");
  viewport = new Viewport();
  /** The spot under the pointer or the keyboard's cursor. @type {Spot | null} */
  cursor = null;
  follows = false;
  /** Whether the wheel alone zooms; an embedded board leaves it to the page. */
  takesWheel = () => false;
  /** @type {Tool | null} */
  tool = null;
  /** Drawn over the view. @type {Set<(pen: Pen, scene: Scene) => void>} */
  overlays = new Set();
  #player;
  #frame = 0;
  #resizes = new ResizeObserver(() => this.draw());
  /** @type {MediaQueryList | null} */
  #density = null;

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.#player = player;
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "application");
    this.canvas.addEventListener("blur", () => this.#point(null));
    watchGestures(this.canvas, {
      hover: (pixel) => this.#point(pixel && this.#spotAt(pixel)),
      tap: (pixel) => {
        this.#point(this.#spotAt(pixel));
        this.activate();
      },
      // A way to any part of a large board that needs no dragging.
      doubleTap: (pixel) => this.tool || this.zoom(2.5, pixel),
      paints: () => Boolean(this.tool?.paints),
      stroke: (pixel, isStart) => {
        if ((this.#point(this.#spotAt(pixel)) || isStart) && this.cursor) this.tool?.use(this.cursor, isStart);
      },
      pan: (right, down) => {
        this.follows &&= this.viewport.isFitted;
        this.viewport.pan(right, down);
        player.refresh();
      },
      zoom: (factor, pixel) => this.zoom(factor, pixel),
      takesWheel: () => this.takesWheel(),
    });
  }

  connect() {
    this.#resizes.observe(this.canvas);
    this.#watchDensity();
  }

  disconnect() {
    this.#resizes.disconnect();
    this.#density?.removeEventListener("change", this.#watchDensity);
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.canvas.width = this.canvas.height = 0;
  }

  /** The pixel ratio changes with the browser's zoom, and from screen to screen. */
  #watchDensity = () => {
    this.#density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#density.addEventListener("change", this.#watchDensity, { once: true });
    this.drawSoon();
  };

  /** @param {number} factor @param {Point} [pixel] */
  zoom(factor, pixel) {
    this.viewport.zoom(factor, pixel);
    this.#player.refresh();
  }

  fit() {
    this.follows = false;
    this.viewport.fit();
    this.#player.refresh();
  }

  follow(follows = !this.follows) {
    this.follows = follows;
    if (follows) this.viewport.closeUp();
    this.#player.refresh();
  }

  /**
   * Moves the keyboard's cursor, which starts at the point of interest.
   * @param {number} right
   * @param {number} down
   */
  moveCursor(right, down) {
    const { view, state } = this.#player;
    if (!view || !state) return;
    const { space } = view;
    const [x, y] = this.cursor ? space.pointOf(this.cursor) : view.focus(state);
    const moved = space.spotAt([x + right * space.stride, y + down * space.stride], state);
    const spot = moved ?? this.cursor ?? space.spotAt([Math.max(x, 0.5), 0.5], state);
    this.follows = false;
    if (spot) this.viewport.keepInSight(space.pointOf(spot));
    this.#point(spot);
  }

  /** Uses the tool at the cursor, or else selects the piece there. */
  activate() {
    const { view, scene } = this.#player;
    if (!this.cursor || !scene) return;
    if (this.tool) return this.tool.use(this.cursor, true);
    this.#player.selected = view?.pieceAt?.(this.cursor, scene) ?? 0;
    this.#player.refresh();
  }

  drawSoon() {
    if (this.#player.isVisible) this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { canvas, viewport } = this;
    const { view, scene } = this.#player;
    const context = canvas.getContext("2d");
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!view || !scene || !context || !width || !height) return;
    Object.assign(viewport, { width, height });
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const [columns, rows] = [Math.round(width * density), Math.round(height * density)];
    if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
    if (this.follows) viewport.centreOn(view.focus(scene.state));

    const pen = new Pen(context, viewport, density);
    pen.box(pen.window, { fill: "surface" });
    view.draw(pen, scene);
    for (const overlay of this.overlays) overlay(pen, scene);
    if (this.cursor)
      pen.square(view.space.pointOf(this.cursor), Math.max(pen.scale, 10), { stroke: "accent", width: 2.5 });
  }

  /** @param {Point} pixel */
  #spotAt(pixel) {
    const { view, state } = this.#player;
    return view && state ? view.space.spotAt(this.viewport.toPoint(pixel), state) : null;
  }

  /** Tells whether the cursor moved. @param {Spot | null} spot */
  #point(spot) {
    if (String(spot) === String(this.cursor)) return false;
    this.cursor = spot;
    this.#player.refresh();
    return true;
  }
}
