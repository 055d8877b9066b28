// Draws on a board's canvas. Places are in drawing units and sizes in CSS pixels; a colour is the
// name of a custom property in styles/tokens.css.

/** @import { Point, Scene } from "./view.js" */
/** @import { Box } from "../engine/game.js" */
/** @typedef {{ fill?: string, stroke?: string, width?: number, dash?: number[], alpha?: number }} Ink */
/** @typedef {{ width: number, height: number, scale: number, window: Box, toScreen(point: Point): Point }} Sight */

/** A picture from the engine has at most this many pixels; beyond that it is stretched. */
const MOST_PIXELS = 1_200_000;

/** @type {Map<string, Path2D>} */
const sprites = new Map();
/** Shared by all boards. @type {CanvasRenderingContext2D | null} */
let scratch = null;

export class Pen {
  #context;
  #style;
  #density;
  /** @type {Record<string, string>} */
  #colours = {};

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Sight} sight
   * @param {number} density Device pixels to a CSS pixel.
   */
  constructor(context, sight, density) {
    this.#context = context;
    this.#style = getComputedStyle(context.canvas);
    this.#density = density;
    this.sight = sight;
    /** Pixels to a unit. */
    this.scale = sight.scale;
    this.window = sight.window;
    context.setTransform(density, 0, 0, density, 0, 0);
    context.lineJoin = "round";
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
  box({ left, top, right, bottom }, ink, radius = 0) {
    const [x, y] = this.sight.toScreen([left, top]);
    this.#context.beginPath();
    this.#context.roundRect(x, y, (right - left) * this.scale, (bottom - top) * this.scale, radius);
    this.#apply(ink);
  }

  /** @param {Point} centre @param {number} side @param {Ink} ink */
  square(centre, side, ink, radius = side / 6) {
    const [left, top] = this.shifted(centre, -side / 2, -side / 2);
    this.box({ left, top, right: left + side / this.scale, bottom: top + side / this.scale }, ink, radius);
  }

  /** @param {Point} centre @param {number} radius @param {Ink} ink */
  circle(centre, radius, ink) {
    this.#context.beginPath();
    this.#context.arc(...this.sight.toScreen(centre), radius, 0, 2 * Math.PI);
    this.#apply(ink);
  }

  /**
   * Several lines, each through its points, in one stroke.
   * @param {Point[][]} lines
   * @param {Ink} ink
   */
  lines(lines, ink) {
    this.#context.beginPath();
    for (const [first, ...rest] of lines) {
      this.#context.moveTo(...this.sight.toScreen(first));
      for (const point of rest) this.#context.lineTo(...this.sight.toScreen(point));
    }
    this.#apply(ink);
  }

  /**
   * @param {string} path SVG path data within -50 to 50, facing right.
   * @param {Point} centre
   * @param {number} size
   * @param {Ink} ink Its widths are in the path's units.
   * @param {number} direction 0 up, 1 right, 2 down, 3 left.
   */
  sprite(path, centre, size, ink, direction = 1) {
    if (!sprites.has(path)) sprites.set(path, new Path2D(path));
    const context = this.#context;
    context.save();
    context.translate(...this.sight.toScreen(centre));
    context.rotate(((direction - 1) * Math.PI) / 2);
    context.scale(size / 100, size / 100);
    this.#apply(ink, sprites.get(path));
    context.restore();
  }

  /**
   * @param {string} text
   * @param {Point} centre
   * @param {number} size
   * @param {{ fill?: string, plate?: string, bold?: boolean, align?: CanvasTextAlign, room?: number }} [look]
   *   A `plate` is the colour of a rounded ground behind centred text.
   */
  text(text, centre, size, { fill = "ink", plate, bold = Boolean(plate), align = "center", room } = {}) {
    const context = this.#context;
    const [x, y] = this.sight.toScreen(centre);
    context.font = `${bold ? 700 : 400} ${Math.round(size)}px ${this.#style.fontFamily}`;
    context.textAlign = align;
    if (plate) {
      const width = Math.max(context.measureText(text).width + size * 0.6, size * 1.4);
      context.beginPath();
      context.roundRect(x - width / 2, y - size * 0.7, width, size * 1.4, size * 0.7);
      this.#apply({ fill: plate });
    }
    context.globalAlpha = 1;
    context.fillStyle = this.#colour(fill);
    context.fillText(text, x, y + size * 0.36, room);
  }

  /**
   * Runs `draw` with everything outside a box left alone.
   * @param {Box} box
   * @param {() => void} draw
   */
  within(box, draw) {
    this.#context.save();
    this.box(box, {});
    this.#context.clip();
    draw();
    this.#context.restore();
  }

  /**
   * Has the engine paint the part of a box that is in sight, pixel by pixel.
   * @param {Scene} scene
   * @param {Box} box
   * @param {string[]} palette
   */
  picture({ game, state, phase, part, conceal }, box, palette, step = state.step) {
    const [left, top] = [Math.max(box.left, this.window.left), Math.max(box.top, this.window.top)];
    const width = (Math.min(box.right, this.window.right) - left) * this.scale;
    const height = (Math.min(box.bottom, this.window.bottom) - top) * this.scale;
    scratch ??= document.createElement("canvas").getContext("2d");
    if (!scratch || width <= 0 || height <= 0) return;
    const density = Math.min(this.#density, Math.sqrt(MOST_PIXELS / (width * height)));
    const [columns, rows] = [width, height].map((size) => Math.ceil(size * density));
    if (scratch.canvas.width !== columns || scratch.canvas.height !== rows) {
      Object.assign(scratch.canvas, { width: columns, height: rows });
    }
    const units = 1 / (density * this.scale);
    const window = { left, top, right: left + columns * units, bottom: top + rows * units };
    game.paint(
      scratch,
      { step, phase, part, conceal, window },
      palette.flatMap((name) => this.#rgba(name)),
    );
    const [x, y] = this.sight.toScreen([left, top]).map((pixel) => Math.round(pixel * this.#density) / this.#density);
    this.#context.globalAlpha = 1;
    this.#context.drawImage(scratch.canvas, x, y, columns / density, rows / density);
  }

  /** @param {Ink} ink @param {Path2D} [path] */
  #apply({ fill, stroke, width = 1, dash = [], alpha = 1 }, path) {
    const context = this.#context;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = this.#colour(fill);
      if (path) context.fill(path);
      else context.fill();
    }
    if (stroke) {
      Object.assign(context, { strokeStyle: this.#colour(stroke), lineWidth: width, lineCap: "round" });
      context.setLineDash(dash);
      if (path) context.stroke(path);
      else context.stroke();
    }
  }

  /** @param {string} name */
  #colour(name) {
    this.#colours[name] ??= this.#style.getPropertyValue(`--${name}`);
    return this.#colours[name];
  }

  /** A canvas gives an opaque colour back as `#rrggbb`. @param {string} name */
  #rgba(name) {
    this.#context.fillStyle = this.#colour(name);
    const hex = String(this.#context.fillStyle);
    return [...[1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)), 255];
  }
}
