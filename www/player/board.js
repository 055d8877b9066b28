// The player's canvas: keeps it sharp and the size of its box, draws it, and points at things.

import { Pen } from "../views/pen.js";
import { CanvasSurface, MOST_PIXELS, resize } from "./canvas-surface.js";
import { watchGestures } from "./gestures.js";

/** @import { Point } from "../views/view.js" */

export class Board {
  /** @readonly */
  canvas = document.createElement("canvas");
  #player;
  #host;
  #frame = 0;

  /** @param {import("./model/player.js").Player} player @param {import("./screen.js").Host} host */
  constructor(player, host) {
    this.#player = player;
    this.#host = host;
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "application");
    this.canvas.addEventListener("blur", () => player.point(null));
    watchGestures(this, player, host);
  }

  /** @param {Window & typeof globalThis} view The window that shows it. @param {AbortSignal} signal Ends the watching. */
  connect(view, signal) {
    const resizes = new view.ResizeObserver(() => this.draw());
    resizes.observe(this.canvas);
    signal.addEventListener("abort", () => resizes.disconnect());
    this.#watchDensity(signal);
  }

  disconnect() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    resize(this.canvas, 0, 0);
  }

  /** The pixel ratio changes with the browser's zoom, and from screen to screen. @param {AbortSignal} signal */
  #watchDensity(signal) {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", () => this.#watchDensity(signal), { signal, once: true });
    this.drawSoon();
  }

  /** Uses the tool at the cursor, or else selects the piece there. */
  activate() {
    const { cursor } = this.#player;
    if (!cursor) return;
    if (this.#host.tool) this.#host.tool.use(cursor, true);
    else {
      this.#player.select(cursor);
      this.#host.onPick?.(cursor);
    }
  }

  /** All that the picture depends on, its size and colours aside. */
  get subject() {
    const { run, scene, cursor, viewport, isStale } = this.#player;
    return { view: run?.view, scene, cursor, isStale, camera: viewport.camera, overlays: this.#host.overlays ?? [] };
  }

  drawSoon() {
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  /** Draws in this frame what would wait for the next. */
  flush() {
    if (this.#frame) this.draw();
  }

  /** Paper is narrower than most windows, so the picture that is shrunk to fit it has nothing blank at its sides. */
  drawForPaper() {
    this.draw();
    const { view, scene, camera } = this.subject;
    if (!view || !scene || !camera) return;
    const [{ left, right }, { margin }] = [view.space.bounds(scene.state), view.space];
    this.draw(Math.min(this.canvas.clientWidth, Math.ceil((right - left) * camera.scale + margin.left + margin.right)));
  }

  draw(width = this.canvas.clientWidth) {
    const [{ canvas }, height] = [this, this.canvas.clientHeight];
    if (width && height) this.#player.viewport.resize([width, height]);
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { view, scene, cursor, isStale, camera, overlays } = this.subject;
    const context = canvas.getContext("2d");
    if (!view || !scene || !camera || !context || !width || !height) return;
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    resize(canvas, Math.round(width * density), Math.round(height * density));

    const pen = new Pen(new CanvasSurface(context, density), camera, paletteOf(canvas));
    pen.box(pen.window, { fill: "surface" });
    view.draw(pen, scene);
    for (const overlay of overlays) overlay(pen, scene);
    if (isStale) pen.box(pen.window, { fill: "surface", alpha: 0.65 });
    if (cursor) pen.square(view.space.pointOf(cursor), Math.max(pen.scale, 10), { stroke: "accent", width: 2.5 });
  }

  /** Moves the cursor to what lies at a pixel, and tells whether that is another spot. @param {Point} pixel */
  pointAt(pixel) {
    const { view, scene, camera } = this.subject;
    return this.#player.point(view && scene && camera ? view.space.spotAt(camera.toPoint(pixel), scene.state) : null);
  }
}

/** The colours and the font that an element has now. @param {Element} element @returns {import("../views/pen.js").Palette} */
function paletteOf(element) {
  const style = getComputedStyle(element);
  /** @type {Record<string, string>} */
  const known = {};
  return { font: style.fontFamily, colour: (name) => (known[name] ??= style.getPropertyValue(`--${name}`)) };
}
