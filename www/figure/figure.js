// A figure: boards with captions and a legend, laid out from the input and the choices alone.

import { Camera } from "../views/camera.js";
import { Pen } from "../views/pen.js";
import { sceneOf } from "../views/scene.js";
import { marksOf } from "./marks.js";
import { paletteFor } from "./palettes.js";
import { contextOf, RasterSurface } from "./surfaces.js";

/** @import { Hidden, Moment } from "../views/scene.js" */
/** @import { Point, Scene } from "../views/view.js" */
/** @import { FigureSurface } from "./surfaces.js" */
/**
 * What is pictured. What the player's mode hides stays hidden.
 * @typedef {object} Subject
 * @property {import("../player/model/player.js").Run} run
 * @property {import("../views/view.js").Figures} figures
 * @property {import("../locales/words.js").Words} words
 * @property {Hidden} hidden
 * @property {number} selected
 */
/**
 * @typedef {object} Style
 * @property {"so-far" | "whole" | "none"} path
 * @property {"none" | "step" | "sentence"} captions
 * @property {boolean} coordinates
 * @property {boolean} warnings
 * @property {boolean} legend
 * @property {boolean} grey
 */

const [TYPE, LINE, GAP, KEY] = [14, 19, 18, 17];
/** In pixels: a row of boards, and the narrowest board that has a sentence under it. */
const [WIDEST, NARROWEST] = [1700, 240];

/** @param {Subject} subject @param {Style} style @param {Moment} moment @returns {Scene} */
export function sceneFor({ run, words, hidden, selected }, { path, coordinates, warnings }, moment) {
  const omits = { rulers: !coordinates, trail: path === "none", flaws: !warnings };
  const shown = { ...hidden, path: hidden.path || path !== "whole" };
  return sceneOf(run, moment, { words, omits, hidden: shown, selected: omits.trail ? 0 : selected });
}

export class Figure {
  #view;
  #palette;
  #gauge = new RasterSurface(contextOf([1, 1], 1), 1);
  #scenes;
  #captions;
  #camera;
  /** Of a board with its margins, and of that with its caption. @type {[Point, Point]} */
  #cell;
  #columns;
  #legend;

  /**
   * @param {Subject} subject
   * @param {Style} style
   * @param {Moment[]} moments
   * @param {number} longestSide Of a board, in pixels.
   * @param {boolean} isFilm Whether the moments follow one another in one place, rather than stand side by side.
   */
  constructor(subject, style, moments, longestSide, isFilm = false) {
    const { figures, run } = subject;
    this.#view = run.view;
    this.#palette = paletteFor(style.grey);
    this.#scenes = moments.map((moment) => sceneFor(subject, style, moment));
    const [first] = this.#scenes;
    const bounds = run.view.space.bounds(first.state);
    const [across, down] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
    const scale = Math.min(figures.scale, longestSide / Math.max(across, down));
    const margin = figures.margin(scale, first);
    /** @type {Point} */
    const board = [across * scale + margin.left + margin.right, down * scale + margin.top + margin.bottom];
    this.#camera = new Camera({ bounds, space: { ...run.view.space, margin }, size: board });

    const listed = style.legend ? figures.legend(marksOf(run.view, this.#camera, this.#scenes), this.#scenes) : [];
    const entries = listed.filter((entry) => entry !== false);
    const keyWidths = entries.map(({ label }) => KEY + 6 + this.#gauge.measure(label, this.#font()));
    const width = Math.ceil(
      Math.max(board[0], ...keyWidths, { none: 0, step: 130, sentence: NARROWEST }[style.captions]),
    );
    this.#captions = this.#scenes.map((scene) =>
      this.#caption(scene, figures.part?.(scene), style.captions, width - 12),
    );
    const height = Math.ceil(board[1] + LINE * Math.max(...this.#captions.map(({ length }) => length)));
    this.#cell = [board, [width, height]];

    const shown = isFilm ? 1 : moments.length;
    const rows = Math.ceil(shown / Math.max(1, Math.floor((WIDEST + GAP) / (width + GAP))));
    this.#columns = Math.ceil(shown / rows);
    const [right, bottom] = [this.#columns * (width + GAP) - GAP, rows * (height + GAP) - GAP];
    this.#legend = flowed(keyWidths, right).map(([x, line], place) => ({
      ...entries[place],
      x,
      y: bottom + 16 + line * LINE,
    }));
    /** In pixels. @readonly @type {Point} */
    this.size = [right, this.#legend.length ? Math.max(...this.#legend.map(({ y }) => y)) + 12 : bottom];
    /** @readonly */
    this.frames = isFilm ? moments.length : 1;
  }

  get font() {
    return this.#palette.font;
  }

  /** @param {FigureSurface} surface */
  draw(surface, frame = 0) {
    const { colour } = this.#palette;
    const [[boardWidth, boardHeight], [width, height]] = this.#cell;
    surface.rect([0, 0, ...this.size], 0, { fill: colour("surface") });
    for (let place = 0; place < this.#scenes.length / this.frames; place++) {
      const [left, top] = [(place % this.#columns) * (width + GAP), Math.floor(place / this.#columns) * (height + GAP)];
      const pen = new Pen(surface, this.#camera, this.#palette);
      surface.at([left + Math.round((width - boardWidth) / 2), top], () =>
        this.#view.draw(pen, this.#scenes[frame + place]),
      );
      this.#captions[frame + place].forEach((text, line) => {
        const look = { fill: colour("ink"), align: /** @type {const} */ ("center") };
        surface.text(text, [left + width / 2, top + boardHeight + TYPE + line * LINE], this.#font(line === 0), look);
      });
    }
    for (const { label, path, colour: name, dash, x, y } of this.#legend) {
      const line = { stroke: colour(name), width: 16, dash: dash?.match(/\d+/g)?.map(Number) };
      surface.sprite(path, [x + KEY / 2, y], KEY / 100, 0, dash ? line : { fill: colour(name) });
      surface.text(label, [x + KEY + 6, y + TYPE * 0.36], this.#font(), { fill: colour("ink"), align: "left" });
    }
  }

  #font(bold = false) {
    return { size: TYPE, bold, family: this.font };
  }

  /** Its lines, of which the first is a title. @param {Scene} scene @param {string | false | undefined} part @param {Style["captions"]} kind @param {number} room */
  #caption({ state, words, event, phase }, part, kind, room) {
    if (kind === "none") return [];
    const step = words.text(part ? "figure.step-in" : "figure.step", { step: state.step, part: part || "" });
    const title = phase ? `${step}: ${words.text(`${state.problem}.phase.${phase}`)}` : step;
    const parts = kind === "sentence" ? this.#view.explain(event(), words, phase).split(" ") : [];
    /** @type {string[]} */
    const lines = [];
    for (const word of parts) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length && this.#gauge.measure(longer, this.#font()) <= room) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return [title, ...lines];
  }
}

/** Where each of some things starts, and on which line, when they are set in centred lines. @param {number[]} widths @param {number} room */
function flowed(widths, room) {
  /** @type {number[][]} */
  const lines = [];
  const length = (/** @type {number[]} */ line) => line.reduce((sum, width) => sum + width + GAP, 0);
  for (const width of widths) {
    if (length(lines.at(-1) ?? [Infinity]) + width > room) lines.push([]);
    lines.at(-1)?.push(width);
  }
  return lines.flatMap((line, number) =>
    line.map((_, place) => [(room - length(line) + GAP) / 2 + length(line.slice(0, place)), number]),
  );
}
