// The stepper beside the editor: its controls, and what the program holds at the step on show.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { aside, errorNote, ICONS, iconButton, note } from "../../../widgets.js";
import { streamList } from "../streams.js";
import { callList, lastReturnList } from "./calls.js";
import { JUMPS, moveAt } from "./jumps.js";
import { namedCells } from "./named-cells.js";
import { variableTable } from "./variables.js";

/** @import { Words } from "../../../../locales/words.js" */
/** @import { Way } from "./jumps.js" */
/** @import { Walk } from "./walk.js" */

/** @param {Walk} walk @param {{ words: Words, source: string, pickedLine: number | null, leave(): void, project?: () => void }} context */
export function stepperPanel(walk, { words, source, pickedLine, leave, project }) {
  const { shown, recording, remark } = walk;
  if (!shown) return nothing;
  const [line, move] = [recording.lines[shown.step], moveAt(recording, shown.step)];
  const place = words.text("stepper.place", { step: walk.step + 1, steps: walk.last + 1 });
  /** @param {{ target: HTMLInputElement }} change */
  const seek = ({ target }) => walk.seek(target.valueAsNumber);
  const state = () => {
    const hasReturned = recording.depths[shown.step] < recording.depths[shown.step - 1];
    const isComparable = shown.step > 0 && !hasReturned;
    const named = namedCells(source.split("\n")[line - 1] ?? "", shown.variables);
    const onChoose = (/** @type {import("./walk.js").Part} */ part) => walk.toLastChange(part);
    return html`${variableTable(shown, { words, marksNew: isComparable, named, onChoose })}
      ${callList(shown, { words, onChoose })}
      ${aside(words.text(shown.variables.length ? "stepper.how" : "stepper.no-variables"))}`;
  };
  return html`<div class="walk">
    <div class="heading">
      <p role="status" aria-label=${words.text("stepper.line")} aria-live=${walk.isPlaying ? "off" : "polite"}>${words.text("program.line", { line })}
        <small>${move ? words.text("stepper.move", { move }) : nothing}</small></p>
      ${project ? iconButton(ICONS.projector, words.text("teach.projector"), project) : nothing}
      ${iconButton(ICONS.close, words.text("stepper.leave"), leave)}
    </div>
    <div class="jumps">
      <input type="range" min="0" max=${walk.last} .value=${live(String(walk.step))} aria-label=${words.text("stepper.step")}
        aria-valuetext=${place} @input=${seek}>
      ${transport(walk, words)}${lineRuns(walk, pickedLine ?? line, words)}
    </div>
    <div class="state" aria-busy=${walk.step !== shown.step}>
      ${shown.step === walk.last ? [lastReturnList(shown, words), ending(walk, words)] : nothing}
      ${guard([shown, words.language], state)}
    </div>
    <div class="traffic">${streamList(shown.streams, words, (stream, offset) => walk.toWriter(stream, offset))}</div>
    <div class="remark" aria-live="polite">${remark ? note(words.text(remark.key, remark.args)) : nothing}</div>
  </div>`;
}

/** A button that leads nowhere is dimmed and not disabled, so that it keeps the focus. @param {Walk} walk @param {Words} words */
function transport(walk, words) {
  /** @param {keyof typeof JUMPS} kind @param {Way} way */
  const jump = (kind, way) => {
    const label = words.text(`stepper.${kind}.${way > 0 ? "forward" : "back"}`);
    const isIdle = JUMPS[kind](walk.recording, walk.step, way) === null;
    return iconButton(kind === "line" ? ICONS.forward : ICONS[kind], label, () => walk.jump(kind, way), {
      kind: `${way < 0 ? "mirrored" : ""} ${isIdle ? "idle" : ""}`,
      hint: kind === "line" ? `${label} (${way > 0 ? "→" : "←"})` : label,
    });
  };
  const face = walk.isPlaying ? "pause" : "play";
  return html`<div class="ways">${jump("out", -1)}${jump("over", -1)}${jump("line", -1)}
    ${iconButton(ICONS[face], words.text(`stepper.${face}`), () => walk.playOrPause(), { kind: "primary" })}
    ${jump("line", 1)}${jump("over", 1)}${jump("out", 1)}</div>`;
}

/** @param {Walk} walk @param {number} line @param {Words} words */
const lineRuns = (walk, line, words) =>
  html`<div class="line-runs aside" title=${words.text("stepper.pick")}>
    ${iconButton(ICONS.previousEvent, words.text("stepper.run.back", { line }), () => walk.toLine(line, -1))}
    <span>${words.text("stepper.runs", { line })}</span>
    ${iconButton(ICONS.nextEvent, words.text("stepper.run.forward", { line }), () => walk.toLine(line, 1))}</div>`;

/** @param {Walk} walk @param {Words} words */
function ending({ recording: { ending, causes } }, words) {
  if (ending !== "crash") return note(words.text(`stepper.${ending}`));
  return errorNote(causes.map((cause) => words.message(cause)).join(" ") || words.text("stepper.crash"));
}
