// What a figure is drawn on: a surface that can also draw at an offset. One is a canvas, and one writes SVG.

import { CanvasSurface, MOST_PIXELS } from "../player/canvas-surface.js";
import { escaped } from "../share/escaped.js";

/** @import { Font, Ink, Painter, Rect, Surface, TextLook } from "../views/pen.js" */
/** @import { Point } from "../views/view.js" */
/** @typedef {Surface & { at(offset: Point, draw: () => void): void }} FigureSurface */

/** @param {Point} size @param {number} density @param {HTMLCanvasElement} canvas */
export function contextOf(size, density, canvas = document.createElement("canvas")) {
  [canvas.width, canvas.height] = size.map((side) => Math.round(side * density));
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** @implements {FigureSurface} */
export class RasterSurface extends CanvasSurface {
  #context;

  /** @param {CanvasRenderingContext2D} context @param {number} density */
  constructor(context, density) {
    super(context, density, MOST_PIXELS);
    this.#context = context;
  }

  /** @param {Point} offset @param {() => void} draw */
  at(offset, draw) {
    this.#context.save();
    this.#context.translate(...offset);
    draw();
    this.#context.restore();
  }
}

/** @param {number} number */
const short = (number) => Number(number.toFixed(2));

/** @param {Record<string, unknown>} values Those that are undefined are left out. */
const attributes = (values) =>
  Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${typeof value === "number" ? short(value) : escaped(value)}"`)
    .join("");

/** @param {Ink} ink */
const inked = ({ fill, stroke, width, dash, alpha }) => ({
  fill,
  stroke,
  "stroke-width": stroke && width,
  "stroke-dasharray": dash?.length ? dash.map(short).join(" ") : undefined,
  opacity: alpha,
});

/** It keeps to SVG 1.1 without styles, which word processors and LaTeX converters take. @implements {FigureSurface} */
export class SvgSurface {
  /** @type {string[]} */
  #parts = [];
  #clips = 0;
  #gauge = new RasterSurface(contextOf([1, 1], 1), 1);

  /** @param {Rect} rect @param {number} radius @param {Ink} ink */
  rect([x, y, width, height], radius, ink) {
    this.#add("rect", { x, y, width, height, rx: radius || undefined, ...inked(ink) });
  }

  /** @param {Point} centre @param {number} r @param {Ink} ink */
  circle([cx, cy], r, ink) {
    this.#add("circle", { cx, cy, r, ...inked(ink) });
  }

  /** @param {Point[][]} lines @param {Ink} ink */
  lines(lines, ink) {
    const d = lines.map((line) => `M${line.flat().map(short).join(" ")}`).join("");
    if (d) this.#add("path", { d, ...inked(ink) });
  }

  /** @param {string} d @param {Point} centre @param {number} scale @param {number} quarterTurns @param {Ink} ink */
  sprite(d, centre, scale, quarterTurns, ink) {
    const turn = quarterTurns ? ` rotate(${quarterTurns * 90})` : "";
    this.#add("path", {
      d,
      transform: `translate(${centre.map(short)})${turn} scale(${scale.toFixed(4)})`,
      ...inked(ink),
    });
  }

  /** @param {string} text @param {Font} font */
  measure(text, font) {
    return this.#gauge.measure(text, font);
  }

  /** @param {string} text @param {Point} base @param {Font} font @param {TextLook} look */
  text(text, [x, y], font, { fill, align, room = Infinity }) {
    const look = {
      "font-size": font.size,
      "font-weight": font.bold ? "bold" : undefined,
      "text-anchor": { left: undefined, center: "middle", right: "end" }[align],
      ...(this.measure(text, font) > room && { textLength: room, lengthAdjust: "spacingAndGlyphs" }),
    };
    this.#parts.push(`<text${attributes({ x, y, fill, ...look })}>${escaped(text)}</text>`);
  }

  /** @param {Rect} rect @param {() => void} draw */
  clip(rect, draw) {
    const id = `clip${this.#clips++}`;
    this.#wrap("clipPath", { id }, () => this.rect(rect, 0, {}));
    this.#wrap("g", { "clip-path": `url(#${id})` }, draw);
  }

  /** @param {Point} offset @param {() => void} draw */
  at(offset, draw) {
    this.#wrap("g", { transform: `translate(${offset.map(short)})` }, draw);
  }

  /** A crowded board is a PNG inside the SVG, which keeps the file bounded. @param {Rect} rect @param {Record<string, string>} inks @param {Painter} paint */
  picture([x, y, width, height], inks, paint) {
    const context = contextOf([width, height], 1);
    new RasterSurface(context, 1).picture([0, 0, width, height], inks, paint);
    this.#add("image", { x, y, width, height, "xlink:href": context.canvas.toDataURL() });
  }

  /** The whole file. @param {Point} size @param {string} title @param {string} font */
  finish([width, height], title, font) {
    const root = {
      xmlns: "http://www.w3.org/2000/svg",
      "xmlns:xlink": "http://www.w3.org/1999/xlink",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      fill: "none",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
      "font-family": font,
    };
    return [`<svg${attributes(root)}>`, `<title>${escaped(title)}</title>`, ...this.#parts, "</svg>\n"].join("\n");
  }

  /** @param {string} tag @param {Record<string, unknown>} values */
  #add(tag, values) {
    this.#parts.push(`<${tag}${attributes(values)}/>`);
  }

  /** @param {string} tag @param {Record<string, unknown>} values @param {() => void} draw */
  #wrap(tag, values, draw) {
    this.#parts.push(`<${tag}${attributes(values)}>`);
    draw();
    this.#parts.push(`</${tag}>`);
  }
}
