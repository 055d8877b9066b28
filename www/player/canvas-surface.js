// The surface that draws on a 2D canvas, on screen or off it.

/** @import { Font, Ink, Painter, Rect, Surface, TextLook } from "../views/pen.js" */
/** @import { Point } from "../views/view.js" */

/** iOS draws nothing on a canvas with more pixels than this. */
export const MOST_PIXELS = 16_000_000;
/** The engine paints this many in a frame. */
const QUICK_PIXELS = 1_200_000;

/** @type {Map<string, Path2D>} */
const sprites = new Map();
/** Shared by all boards. @type {CanvasRenderingContext2D | null} */
let scratch = null;

/** @implements {Surface} */
export class CanvasSurface {
  #context;
  #density;
  #mostPainted;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} density The canvas's pixels to one of ours.
   * @param {number} mostPainted A picture from the engine that would have more pixels is stretched.
   */
  constructor(context, density, mostPainted = QUICK_PIXELS) {
    this.#mostPainted = mostPainted;
    this.#context = context;
    this.#density = density;
    context.setTransform(density, 0, 0, density, 0, 0);
    context.lineJoin = context.lineCap = "round";
  }

  /** @param {Rect} rect @param {number} radius @param {Ink} ink */
  rect(rect, radius, ink) {
    this.#context.beginPath();
    this.#context.roundRect(...rect, radius);
    this.#apply(ink);
  }

  /** @param {Point} centre @param {number} radius @param {Ink} ink */
  circle(centre, radius, ink) {
    this.#context.beginPath();
    this.#context.arc(...centre, radius, 0, 2 * Math.PI);
    this.#apply(ink);
  }

  /** @param {Point[][]} lines @param {Ink} ink */
  lines(lines, ink) {
    this.#context.beginPath();
    for (const [first, ...rest] of lines) {
      this.#context.moveTo(...first);
      for (const point of rest) this.#context.lineTo(...point);
    }
    this.#apply(ink);
  }

  /** @param {string} path @param {Point} centre @param {number} scale @param {number} quarterTurns @param {Ink} ink */
  sprite(path, centre, scale, quarterTurns, ink) {
    if (!sprites.has(path)) sprites.set(path, new Path2D(path));
    const context = this.#context;
    context.save();
    context.translate(...centre);
    context.rotate((quarterTurns * Math.PI) / 2);
    context.scale(scale, scale);
    this.#apply(ink, sprites.get(path));
    context.restore();
  }

  /** @param {string} text @param {Font} font */
  measure(text, font) {
    this.#use(font);
    return this.#context.measureText(text).width;
  }

  /** @param {string} text @param {Point} base @param {Font} font @param {TextLook} look */
  text(text, base, font, { fill, align, room }) {
    this.#use(font);
    Object.assign(this.#context, { textAlign: align, globalAlpha: 1, fillStyle: fill }).fillText(text, ...base, room);
  }

  /** @param {Rect} rect @param {() => void} draw */
  clip(rect, draw) {
    this.#context.save();
    this.rect(rect, 0, {});
    this.#context.clip();
    draw();
    this.#context.restore();
  }

  /** @param {Rect} rect @param {Record<string, string>} inks @param {Painter} paint */
  picture([left, top, width, height], inks, paint) {
    scratch ??= document.createElement("canvas").getContext("2d");
    if (!scratch) return;
    const density = Math.min(this.#density, Math.sqrt(this.#mostPainted / (width * height)));
    const [columns, rows] = [width, height].map((size) => Math.ceil(size * density));
    resize(scratch.canvas, columns, rows);
    paint(scratch, density, Object.fromEntries(Object.entries(inks).map(([ink, colour]) => [ink, this.#rgba(colour)])));
    const [x, y] = [left, top].map((pixel) => Math.round(pixel * this.#density) / this.#density);
    this.#context.globalAlpha = 1;
    this.#context.drawImage(scratch.canvas, x, y, columns / density, rows / density);
  }

  /** @param {Font} font */
  #use({ size, bold, family }) {
    this.#context.font = `${bold ? 700 : 400} ${size}px ${family}`;
  }

  /** @param {Ink} ink @param {Path2D} [path] */
  #apply({ fill, stroke, width = 1, dash = [], alpha = 1 }, path) {
    const context = this.#context;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      if (path) context.fill(path);
      else context.fill();
    }
    if (stroke) {
      Object.assign(context, { strokeStyle: stroke, lineWidth: width }).setLineDash(dash);
      if (path) context.stroke(path);
      else context.stroke();
    }
  }

  /** A canvas gives an opaque colour back as `#rrggbb`. @param {string} colour */
  #rgba(colour) {
    this.#context.fillStyle = colour;
    return Number.parseInt(`${String(this.#context.fillStyle).slice(1)}ff`, 16);
  }
}

/** Setting a canvas's size, even to what it is, makes a new one. @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
export function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
