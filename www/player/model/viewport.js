// How the user has zoomed and moved the board.

import { batch, computed, signal } from "@preact/signals-core";
import { clamp } from "../../clamp.js";
import { Camera } from "../../views/camera.js";

/** @import { Box, Point, Space } from "../../views/view.js" */

export class Viewport {
  #board = signal(/** @type {{ bounds: Box, space: Space } | null} */ (null));
  #size = signal(/** @type {Point} */ ([0, 0]));
  /** Null while the whole board is fitted. */
  #zoom = signal(/** @type {{ scale: number, centre: Point } | null} */ (null));
  #follows = signal(false);
  #camera = computed(() => {
    const zoom = this.#zoom.value;
    return this.#cameraAt(zoom?.scale, zoom && this.follows ? this.#focus() : zoom?.centre);
  });
  #focus;

  /** @param {() => Point} focus The point of interest now. */
  constructor(focus) {
    this.#focus = focus;
  }

  /** Null until there is a board. */
  get camera() {
    return this.#camera.value;
  }

  get isFitted() {
    return !this.#zoom.value;
  }

  /** Whether the point of interest is kept in the middle. */
  get follows() {
    return this.#follows.value;
  }

  /**
   * A board of another size starts fitted.
   * @param {Box} bounds
   * @param {Space} space
   */
  show(bounds, space) {
    if (this.isFitted || JSON.stringify(bounds) !== JSON.stringify(this.#board.value?.bounds)) this.fit();
    this.#board.value = { bounds, space };
  }

  /** @param {Point} size In pixels. */
  resize(size) {
    if (String(size) !== String(this.#size.value)) this.#size.value = size;
  }

  fit() {
    batch(() => {
      this.#zoom.value = null;
      this.#follows.value = false;
    });
  }

  /** Keeps the point under a pixel where it is. @param {number} factor @param {Point} [pixel] */
  zoom(factor, pixel) {
    const { camera } = this;
    const closer = camera && this.#cameraAt(camera.scale * factor);
    if (!camera || !closer) return;
    const [{ scale, middle }, at] = [closer, pixel ?? camera.middle];
    const [x, y] = camera.toPoint(at);
    this.#look(scale, [x - (at[0] - middle[0]) / scale, y - (at[1] - middle[1]) / scale]);
  }

  /** Keeps the point of interest in sight from then on, unless the user has moved away from it. @param {number} factor */
  zoomOnFocus(factor) {
    const [[x, y], seen] = [this.#focus(), this.camera?.window];
    const isSeen =
      this.isFitted || Boolean(seen && x >= seen.left && x <= seen.right && y >= seen.top && y <= seen.bottom);
    batch(() => {
      this.zoom(factor);
      this.#follows.value = isSeen && !this.isFitted;
    });
  }

  /** Moving a zoomed board by hand ends following. @param {number} right @param {number} down In pixels. */
  pan(right, down) {
    if (!this.camera || this.isFitted) return;
    const { scale, centre } = this.camera;
    batch(() => {
      this.#follows.value = false;
      this.#look(scale, [centre[0] - right / scale, centre[1] - down / scale]);
    });
  }

  /** Following first zooms in until single pieces are clear, if they are not yet. */
  follow(follows = !this.follows) {
    const [camera, readable] = [this.camera, this.#board.value?.space.readable ?? 0];
    batch(() => {
      if (camera) this.#look(Math.max(camera.scale, follows ? readable : 0), camera.centre);
      this.#follows.value = follows;
    });
  }

  /** Pans only as far as it takes to bring a point clear of the edge. @param {Point} point */
  keepInView(point) {
    const [[x, y], [width, height]] = [this.camera?.toPixel(point) ?? [0, 0], this.#size.value];
    const room = 48;
    const [right, down] = [clamp(x, room, width - room) - x, clamp(y, room, height - room) - y];
    if (right || down) this.pan(right, down);
  }

  /** @param {number} scale @param {Point} centre */
  #look(scale, centre) {
    const camera = this.#cameraAt(scale, centre);
    this.#zoom.value = camera && !camera.isFitted ? camera : null;
  }

  /** @param {number} [scale] @param {Point} [centre] */
  #cameraAt(scale, centre) {
    const board = this.#board.value;
    return board && new Camera({ ...board, size: this.#size.value }, scale, centre);
  }
}
