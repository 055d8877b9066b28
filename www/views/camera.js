// Which part of a board a picture shows, and how large: the map between drawing units and pixels.

import { clamp } from "../clamp.js";

/** @import { Box, Point, Space } from "./view.js" */
/** What is to be shown, and in how many pixels. @typedef {{ bounds: Box, space: Space, size: Point }} Frame */

/** How far past a readable size one can zoom, and a small board is blown up. */
const CLOSEST = 5;

export class Camera {
  /** The pixel at which the origin lies. @type {Point} */
  #origin;

  /**
   * By default the whole board is fitted. A closer camera cannot be moved away from the margins.
   * @param {Frame} frame
   * @param {number} [scale]
   * @param {Point} [centre]
   */
  constructor({ bounds, space: { margin, readable }, size }, scale = 0, centre = [0, 0]) {
    const { left, top, right, bottom } = bounds;
    const width = Math.max(1, size[0] - margin.left - margin.right);
    const height = Math.max(1, size[1] - margin.top - margin.bottom);
    const fitting = Math.min(width / (right - left), height / (bottom - top));
    /** Pixels to a unit. */
    this.scale = Math.min(Math.max(scale, fitting), readable * CLOSEST);
    this.isFitted = this.scale <= fitting * 1.001;
    /** @param {number} value @param {number} from @param {number} to @param {number} room */
    const held = (value, from, to, room) => {
      const half = Math.min(room / this.scale, to - from) / 2;
      return clamp(value, from + half, to - half);
    };
    /** The point that lies in the middle. @type {Point} */
    this.centre = [held(centre[0], left, right, width), held(centre[1], top, bottom, height)];
    /** The pixel in the middle of the margins. @type {Point} */
    this.middle = [margin.left + width / 2, margin.top + height / 2];
    this.#origin = [this.middle[0] - this.centre[0] * this.scale, this.middle[1] - this.centre[1] * this.scale];
    const [corner, opposite] = [this.toPoint([0, 0]), this.toPoint(size)];
    /** @type {Box} */
    this.window = { left: corner[0], top: corner[1], right: opposite[0], bottom: opposite[1] };
  }

  /** @param {Point} point @returns {Point} */
  toPixel([x, y]) {
    return [this.#origin[0] + x * this.scale, this.#origin[1] + y * this.scale];
  }

  /** @param {Point} pixel @returns {Point} */
  toPoint([x, y]) {
    return [(x - this.#origin[0]) / this.scale, (y - this.#origin[1]) / this.scale];
  }
}
