// What views draw with. Places are in drawing units, sizes in pixels, and colours are names. The pen
// turns those into pixels and colours for a surface, which may be a canvas or anything else.

/** @import { Box, Point, Scene } from "./view.js" */
/** @typedef {{ fill?: string, stroke?: string, width?: number, dash?: number[], alpha?: number }} Ink */
/** `[x, y, width, height]` in pixels. @typedef {[number, number, number, number]} Rect */
/** @typedef {{ size: number, bold: boolean, family: string }} Font */
/**
 * The colours' names are those of styles/tokens.css.
 * @typedef {{ colour(name: string): string, font: string }} Palette
 */
/**
 * Takes pixels and CSS colours. Lines have round ends and joins.
 * @typedef {object} Surface
 * @property {(rect: Rect, radius: number, ink: Ink) => void} rect
 * @property {(centre: Point, radius: number, ink: Ink) => void} circle
 * @property {(lines: Point[][], ink: Ink) => void} lines
 * @property {(path: string, centre: Point, scale: number, quarterTurns: number, ink: Ink) => void} sprite
 * @property {(text: string, font: Font) => number} measure
 * @property {(text: string, base: Point, font: Font, look: TextLook) => void} text
 * @property {(rect: Rect, draw: () => void) => void} clip
 * @property {(rect: Rect, inks: Record<string, string>, paint: Painter) => void} picture
 */
/** @typedef {{ fill: string, align: "left" | "center" | "right", room?: number }} TextLook */
/**
 * Fills a canvas of the surface's own, which has `density` pixels to each of the surface's.
 * @typedef {(context: CanvasRenderingContext2D, density: number, inks: Record<string, number>) => void} Painter
 */

export class Pen {
  #surface;
  #camera;
  #palette;

  /** @param {Surface} surface @param {import("./camera.js").Camera} camera @param {Palette} palette */
  constructor(surface, camera, palette) {
    this.#surface = surface;
    this.#camera = camera;
    this.#palette = palette;
    /** Pixels to a unit. */
    this.scale = camera.scale;
    this.window = camera.window;
  }

  /**
   * The point some pixels to the right of and below another.
   * @param {Point} point
   * @param {number} right
   * @param {number} down
   * @returns {Point}
   */
  shifted([x, y], right, down) {
    return [x + right / this.scale, y + down / this.scale];
  }

  /** @param {Box} box @param {Ink} ink */
  box(box, ink, radius = 0) {
    this.#surface.rect(this.#rect(box), radius, this.#mixed(ink));
  }

  /** @param {Point} centre @param {number} side @param {Ink} ink */
  square(centre, side, ink) {
    const [x, y] = this.#camera.toPixel(centre);
    this.#surface.rect([x - side / 2, y - side / 2, side, side], side / 6, this.#mixed(ink));
  }

  /** @param {Point} centre @param {number} radius @param {Ink} ink */
  circle(centre, radius, ink) {
    this.#surface.circle(this.#camera.toPixel(centre), radius, this.#mixed(ink));
  }

  /**
   * Several lines, each through its points, in one stroke.
   * @param {Point[][]} lines
   * @param {Ink} ink
   */
  lines(lines, ink) {
    const pixels = lines.map((line) => line.map((point) => this.#camera.toPixel(point)));
    this.#surface.lines(pixels, this.#mixed(ink));
  }

  /**
   * @param {string} path SVG path data within -50 to 50, facing right.
   * @param {Point} centre
   * @param {number} size
   * @param {Ink} ink Its widths are in the path's units.
   * @param {number} direction 0 up, 1 right, 2 down, 3 left.
   */
  sprite(path, centre, size, ink, direction = 1) {
    this.#surface.sprite(path, this.#camera.toPixel(centre), size / 100, direction - 1, this.#mixed(ink));
  }

  /**
   * @param {string} text
   * @param {Point} centre
   * @param {number} size
   * @param {Partial<TextLook> & { plate?: string, bold?: boolean }} [look]
   *   A `plate` is the colour of a rounded ground behind centred text. Text on one is bold and in the surface's colour by default.
   */
  text(
    text,
    centre,
    size,
    { plate, fill = plate ? "surface" : "ink", bold = Boolean(plate), align = "center", room } = {},
  ) {
    const [x, y] = this.#camera.toPixel(centre);
    const font = { size: Math.round(size), bold, family: this.#palette.font };
    if (plate) {
      const width = Math.max(this.#surface.measure(text, font) + size * 0.6, size * 1.4);
      this.#surface.rect([x - width / 2, y - size * 0.7, width, size * 1.4], size * 0.7, this.#mixed({ fill: plate }));
    }
    this.#surface.text(text, [x, y + size * 0.36], font, { fill: this.#palette.colour(fill), align, room });
  }

  /**
   * Runs `draw` with everything outside a box left alone.
   * @param {Box} box
   * @param {() => void} draw
   */
  within(box, draw) {
    this.#surface.clip(this.#rect(box), draw);
  }

  /**
   * Has the engine paint the part of a box that is in sight, pixel by pixel.
   * @param {Scene} scene
   * @param {Box} box
   * @param {Record<string, string>} inks A colour for each of the problem's inks.
   */
  picture(scene, box, inks, step = scene.state.step) {
    const [left, top] = [Math.max(box.left, this.window.left), Math.max(box.top, this.window.top)];
    const [right, bottom] = [Math.min(box.right, this.window.right), Math.min(box.bottom, this.window.bottom)];
    if (left >= right || top >= bottom) return;
    const colours = Object.entries(inks).map(([ink, name]) => [ink, this.#palette.colour(name)]);
    const rect = this.#rect({ left, top, right, bottom });
    this.#surface.picture(rect, Object.fromEntries(colours), (context, density, rgba) => {
      const [right, bottom] = this.shifted(
        [left, top],
        context.canvas.width / density,
        context.canvas.height / density,
      );
      scene.paint(context, { step, window: { left, top, right, bottom } }, rgba);
    });
  }

  /** @param {Box} box @returns {Rect} */
  #rect({ left, top, right, bottom }) {
    return [...this.#camera.toPixel([left, top]), (right - left) * this.scale, (bottom - top) * this.scale];
  }

  /** @param {Ink} ink @returns {Ink} */
  #mixed({ fill, stroke, width, dash, alpha }) {
    const palette = this.#palette;
    return { fill: fill && palette.colour(fill), stroke: stroke && palette.colour(stroke), width, dash, alpha };
  }
}
