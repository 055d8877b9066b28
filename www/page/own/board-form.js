// The choices that make a board from the solution's variables.

import { COLOURS } from "../../views/own/view.js";
import { html, nothing, signal } from "../common.js";
import { aside, button, checkbox, errorAlert, labelledMenu, linkButton, menu } from "../widgets.js";
import { asMessage, recorder } from "./problem.js";
import { choicesIn, propose } from "./propose.js";

/** @import { BoardSettings, CellLook, Message } from "#engine/stepjudge.js" */
/** @import { Stage, Words, Workspace } from "../state/index.js" */
/** @import { OwnProblem } from "./problem.js" */
/** @import { Choices } from "./propose.js" */

/** Of the values on the board, so many can be given a look. */
const MOST_LOOKS = 16;

/** @param {{ words: Words, stage: Stage, workspace: Workspace }} deps */
export function createBoardForm({ words, stage, workspace }) {
  const found = signal(/** @type {{ source: string, choices: Choices } | null} */ (null));
  const isBusy = signal(false);
  const fault = signal(/** @type {Message | null} */ (null));

  /** Records the solution on the input on show. @param {OwnProblem} problem @param {{ variable?: string }} [proposal] */
  async function survey(problem, proposal) {
    const source = problem.definition.solution?.source ?? "";
    if (isBusy.value || (!proposal && found.value?.source === source)) return;
    [isBusy.value, fault.value] = [true, null];
    try {
      const trace = await recorder.trace(problem.own, workspace.draft.input);
      const choices = await choicesIn(trace);
      found.value = { source, choices };
      if (proposal) problem.set({ board: await propose(trace, choices, proposal.variable) });
    } catch (error) {
      fault.value = asMessage(/** @type {Error} */ (error));
    }
    isBusy.value = false;
  }

  /** @param {OwnProblem} problem */
  function render(problem) {
    const [{ board }, { solution }] = [problem.settings, problem.definition];
    if (!solution) return nothing;
    const start = button(words.text("own.board.make"), () => survey(problem, {}), {
      kind: "primary",
      disabled: isBusy.value,
    });
    /** @param {{ target: HTMLDetailsElement }} toggle */
    const onToggle = ({ target }) => target.open && board && survey(problem);
    return html`<details @toggle=${onToggle}><summary>${words.text("own.board")} <span class="aside">${board?.variable ?? words.text("own.none")}</span></summary>
      ${board ? form(problem, board, solution.source) : html`${aside(words.text("own.board.what"))}<div class="row">${start}</div>`}
      ${isBusy.value ? html`<progress aria-label=${words.text("loading")}></progress>` : nothing}
      ${errorAlert(fault.value && words.message(fault.value))}</details>`;
  }

  /** @param {OwnProblem} problem @param {BoardSettings} board @param {string} source */
  function form(problem, board, source) {
    const { grids = [], numbers = [], lines = [] } = found.value?.source === source ? found.value.choices : {};
    /** @param {Partial<BoardSettings>} changes */
    const set = (changes) => problem.set({ board: { ...board, ...changes } });
    /** @template {string | number} T @param {string} key @param {T[]} values @param {T} chosen @param {(value: T) => void} onChange @param {(value: T) => string} name */
    const choice = (key, values, chosen, onChange, name = String) => {
      const all = values.includes(chosen) ? values : [...values, chosen];
      return labelledMenu(
        words.text(`own.board.${key}`),
        all.map((value) => [value, name(value)]),
        chosen,
        onChange,
      );
    };
    /** @param {"rows" | "cols" | "row" | "col"} key */
    const number = (key) =>
      choice(
        key,
        ["", ...numbers],
        board[key],
        (name) => set({ [key]: name }),
        (name) => name || words.text("own.board.none"),
      );
    /** @param {string} name */
    const shown = (name) =>
      checkbox(name, board.numbers.includes(name), (isOn) =>
        set({ numbers: [...board.numbers.filter((other) => other !== name), ...(isOn ? [name] : [])] }),
      );
    const text = source.split("\n");
    return html`<div class="form">
      ${choice("variable", grids, board.variable, (variable) => survey(problem, { variable }))}
      ${choice(
        "line",
        lines,
        board.line,
        (line) => set({ line }),
        (line) => `${line}: ${text[line - 1]?.trim().slice(0, 50) ?? ""}`,
      )}
      ${choice("first", [0, 1], board.first, (first) => set({ first }))}
      ${number("rows")}${number("cols")}${number("row")}${number("col")}
      <div role="group" aria-labelledby="shown-numbers"><p id="shown-numbers">${words.text("own.board.numbers")}</p>${[...new Set([...numbers, ...board.numbers])].map(shown)}</div>
      ${looks(board.looks, (looks) => set({ looks }))}
      <p>${linkButton(words.text("own.board.remove"), () => problem.set({ board: null }))}</p></div>`;
  }

  /** Of the values that have one, and of those on the board now. @param {CellLook[]} chosen @param {(looks: CellLook[]) => void} set */
  function looks(chosen, set) {
    /** @type {string[]} */
    const cells = /** @type {any} */ (stage.scene)?.rows("board")[0].cells ?? [];
    const values = [...new Set([...chosen.map(({ value }) => value), ...cells])]
      .filter(Boolean)
      .slice(0, MOST_LOOKS)
      .sort();
    /** @type {[string, string][]} */
    const colours = ["", ...COLOURS.keys()].map((colour) => [
      colour,
      words.text(colour ? `own.colour.${colour}` : "own.board.none"),
    ]);
    /** @param {string} value */
    const row = (value) => {
      const look = chosen.find((look) => look.value === value) ?? { value, colour: "", sign: value };
      /** @param {Partial<CellLook>} changes */
      const change = (changes) => set([...chosen.filter((other) => other !== look), { ...look, ...changes }]);
      /** @param {{ target: HTMLInputElement }} typed */
      const onSign = ({ target }) => change({ sign: target.value.trim() });
      return html`<tr><th scope="row"><code>${value}</code></th>
        <td>${menu(words.text("own.board.colour-of", { value }), colours, look.colour, (colour) => change({ colour }))}</td>
        <td><input aria-label=${words.text("own.board.sign-of", { value })} maxlength="8" size="4" .value=${look.sign} @change=${onSign}></td></tr>`;
    };
    return html`<table class="looks"><thead><tr>${["value", "colour", "sign"].map((key) => html`<th scope="col">${words.text(`own.board.${key}`)}</th>`)}</tr></thead>
      <tbody>${values.map(row)}</tbody></table>`;
  }

  return { render };
}
