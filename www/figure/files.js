// A figure as a file.

import { GIFEncoder, nearestColorIndex } from "gifenc";
import { MOST_PIXELS } from "../player/canvas-surface.js";
import { contextOf, RasterSurface, SvgSurface } from "./surfaces.js";

/** @import { Figure } from "./figure.js" */

/** The last frame stays for this many frames' time. */
const REST = 4;
/** The index that lets the frame before show through. */
const SAME = 255;

/** @param {Figure} figure @param {string} title */
export function asSvg(figure, title) {
  const surface = new SvgSurface();
  figure.draw(surface);
  return new Blob([surface.finish(figure.size, title, figure.font)], { type: "image/svg+xml" });
}

/** The greatest density, up to the one wanted, that every browser can draw. @param {Figure} figure @param {number} wanted */
export const densityFor = ({ size: [width, height] }, wanted) =>
  Math.min(wanted, Math.sqrt(MOST_PIXELS / ((width + 1) * (height + 1))));

/** @param {Figure} figure @param {number} density @param {HTMLCanvasElement} [canvas] */
export function painted(figure, density, frame = 0, canvas) {
  const context = contextOf(figure.size, density, canvas);
  // Rounding can leave the canvas a sliver larger than the figure.
  Object.assign(context, { fillStyle: "#fff" }).fillRect(0, 0, context.canvas.width, context.canvas.height);
  figure.draw(new RasterSurface(context, density), frame);
  return context;
}

/** @param {Figure} figure @param {number} density @returns {Promise<Blob | null>} */
export const asPng = (figure, density) => new Promise((resolve) => painted(figure, density).canvas.toBlob(resolve));

/**
 * Each frame holds only what has changed, so a huge board costs little after the first.
 * @param {Figure} figure
 * @param {number} delay Between frames, in milliseconds.
 * @returns {import("../engine/work.js").Work<Blob>}
 */
export function* asGif(figure, delay) {
  const [gif, canvas, [width, height]] = [GIFEncoder(), document.createElement("canvas"), figure.size];
  let before = new Uint32Array();
  for (let frame = 0; frame < figure.frames; frame++) {
    const { data } = painted(figure, 1, frame, canvas).getImageData(0, 0, width, height);
    yield (frame + 0.5) / figure.frames;
    const pixels = new Uint32Array(data.buffer);
    const { palette, indexes } = indexed(pixels, before);
    const time = frame + 1 === figure.frames ? REST * delay : delay;
    gif.writeFrame(indexes, width, height, {
      palette,
      delay: time,
      transparent: frame > 0,
      transparentIndex: SAME,
      dispose: 1,
    });
    before = pixels;
    yield (frame + 1) / figure.frames;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

/**
 * The pixels that have changed, in their commonest colours. The library's own choice would shift the flat ones.
 * @param {Uint32Array} pixels
 * @param {Uint32Array} before
 */
function indexed(pixels, before) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  pixels.forEach((pixel, at) => {
    if (pixel !== before[at]) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  });
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const rgb = (pixel = 0) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
  const kept = ranked.slice(0, SAME).map(rgb);
  const places = new Map(
    ranked.map((pixel, rank) => [pixel, rank < SAME ? rank : nearestColorIndex(kept, rgb(pixel))]),
  );
  const indexes = new Uint8Array(pixels.length).map((_, at) =>
    pixels[at] === before[at] ? SAME : (places.get(pixels[at]) ?? 0),
  );
  // A decoder may refuse an index that its palette lacks.
  return { palette: Array.from({ length: SAME + 1 }, (_, index) => kept[index] ?? rgb()), indexes };
}
