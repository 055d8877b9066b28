// Which part of a board the canvas shows, and how large.

import { clamp } from "../clamp.js";

/** @import { Box } from "../engine/game.js" */
/** @import { Point } from "../views/view.js" */

/** How far past a readable size one can zoom, and a small board is blown up. */
const CLOSEST = 5;

export class Viewport {
  /** Of the canvas, in CSS pixels. */
  width = 0;
  height = 0;
  #bounds = { left: 0, top: 0, right: 1, bottom: 1 };
  #margin = { left: 0, top: 0, right: 0, bottom: 0 };
  #readable = 1;
  /** Null while the whole board is fitted. @type {{ scale: number, centre: Point } | null} */
  #zoom = null;

  /**
   * A board of another size starts fitted.
   * @param {Box} bounds
   * @param {import("../views/view.js").Space} space
   */
  show(bounds, { margin, readable }) {
    if (JSON.stringify(bounds) !== JSON.stringify(this.#bounds)) this.fit();
    this.#bounds = bounds;
    this.#margin = margin;
    this.#readable = readable;
  }

  get isFitted() {
    return !this.#zoom;
  }

  /** Pixels to a unit. */
  get scale() {
    return this.#zoom?.scale ?? this.#fitScale;
  }

  /** @returns {Box} */
  get window() {
    const [left, top] = this.toPoint([0, 0]);
    const [right, bottom] = this.toPoint([this.width, this.height]);
    return { left, top, right, bottom };
  }

  /** @param {Point} point @returns {Point} */
  toScreen([x, y]) {
    const { scale } = this;
    const [[centreX, centreY], [middleX, middleY]] = [this.#centre, this.#middle];
    return [middleX + (x - centreX) * scale, middleY + (y - centreY) * scale];
  }

  /** @param {Point} pixel @returns {Point} */
  toPoint([x, y]) {
    const [originX, originY] = this.toScreen([0, 0]);
    return [(x - originX) / this.scale, (y - originY) / this.scale];
  }

  fit() {
    this.#zoom = null;
  }

  /** Keeps the point under a pixel where it is. @param {number} factor */
  zoom(factor, pixel = this.#middle) {
    const scale = Math.min(this.scale * factor, this.#readable * CLOSEST);
    if (scale <= this.#fitScale * 1.001) return this.fit();
    const [[x, y], [middleX, middleY]] = [this.toPoint(pixel), this.#middle];
    this.#place(scale, [x - (pixel[0] - middleX) / scale, y - (pixel[1] - middleY) / scale]);
  }

  /** @param {number} right @param {number} down In pixels. */
  pan(right, down) {
    const [x, y] = this.#centre;
    this.centreOn([x - right / this.scale, y - down / this.scale]);
  }

  /** @param {Point} point */
  centreOn(point) {
    if (this.#zoom) this.#place(this.scale, point);
  }

  /** Zooms in until single pieces are clear, if they are not yet. */
  closeUp() {
    if (this.scale < this.#readable) this.zoom(this.#readable / this.scale);
  }

  /** Pans only if a point is near the canvas's edge or past it. @param {Point} point */
  keepInSight(point) {
    const [x, y] = this.toScreen(point);
    const room = 48;
    this.pan(clamp(x, room, this.width - room) - x, clamp(y, room, this.height - room) - y);
  }

  /**
   * The board cannot be moved away from the margins.
   * @param {number} scale
   * @param {Point} centre
   */
  #place(scale, [x, y]) {
    const { left, top, right, bottom } = this.#bounds;
    const [width, height] = this.#room;
    /** @param {number} value @param {number} from @param {number} to @param {number} room */
    const held = (value, from, to, room) => {
      const half = Math.min(room / scale, to - from) / 2;
      return clamp(value, from + half, to - half);
    };
    this.#zoom = { scale, centre: [held(x, left, right, width), held(y, top, bottom, height)] };
  }

  get #room() {
    const { left, top, right, bottom } = this.#margin;
    return [Math.max(1, this.width - left - right), Math.max(1, this.height - top - bottom)];
  }

  get #fitScale() {
    const [{ left, top, right, bottom }, [width, height]] = [this.#bounds, this.#room];
    return Math.min(width / (right - left), height / (bottom - top), this.#readable * CLOSEST);
  }

  /** The pixel in the middle of the margins. @returns {Point} */
  get #middle() {
    const [width, height] = this.#room;
    return [this.#margin.left + width / 2, this.#margin.top + height / 2];
  }

  /** @returns {Point} */
  get #centre() {
    const { left, top, right, bottom } = this.#bounds;
    return this.#zoom?.centre ?? [(left + right) / 2, (top + bottom) / 2];
  }
}
