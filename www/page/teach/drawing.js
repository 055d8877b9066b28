// Draw a test: edits on the board. The engine makes each edit and writes the new text.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { blank } from "../../engine/lab.js";
import { button, download, ICONS, icon, labelledNumber, menu, toggles } from "../widgets.js";

/** @import { Edit } from "#engine/stepjudge.js" */
/** @import { InputError } from "../../types/index.js" */
/** @import { Stage, Words, Workspace } from "../state/index.js" */

/** @param {{ words: Words, stage: Stage, workspace: Workspace }} deps */
export function createDrawing({ words, stage, workspace }) {
  /** One drag is one undo, with one tool. A stroke without one does nothing. */
  let lastStroke = { tool: "" };
  const refused = signal(/** @type {InputError | null} */ (null));
  /** Edits can come faster than the player loads them, so each waits for the last. @type {Promise<unknown>} */
  let queue = Promise.resolve();
  const { editor } = stage.lesson;

  const chosenTool = signal(/** @type {string} */ (editor.tools[0]));
  goToWhatIsEdited();
  /** Of the lesson's options. */
  const values = signal(
    Object.fromEntries(editor.options.map(({ name, start }) => [name, stage.scene ? start(stage.scene.state) : 1])),
  );

  /** @param {import("../../views/view.js").Spot} spot @param {boolean} isStart */
  function draw(spot, isStart) {
    // A click on a board other than the one that it would change only brings that one back.
    if (isStart) lastStroke = { tool: goToWhatIsEdited() ? "" : chosenTool.value };
    const stroke = lastStroke;
    if (stroke.tool) enqueue(() => placePiece(stroke, spot, isStart));
  }

  function render() {
    const [{ lesson, scene, game }, { problem, input }] = [stage, workspace.draft];
    const tools = toggles(
      words,
      "edit",
      [...lesson.editor.tools, "erase"],
      chosenTool.value,
      (to) => (chosenTool.value = to),
    );
    const settings = (game?.handle.settings() ?? []).map(({ edit, min, max }) =>
      labelledNumber(words, `edit.${edit.tool}`, { value: edit.value, min, max }, (value) =>
        enqueue(() => applySetting({ ...edit, value })),
      ),
    );
    const file = `${problem}.in`;
    const look = { disabled: !scene, label: words.text("download", { file }) };
    const save = button([icon(ICONS.download), ".in"], () => download(file, input), look);
    const clear = button(words.text("edit.clear"), () => workspace.replace(blank({ problem })));
    const refusal = refused.value?.sentences.map((sentence) => words.message(sentence)).join(" ");
    const hint = words.text(!scene ? "edit.stale" : isElsewhere() ? "edit.elsewhere" : "edit.how");
    return html`<div class="tool-form drawing" role="group" aria-label=${words.text("teach.draw")}>
      <div class="segments">${tools}</div>
      <div class="row">${lesson.editor.options.map(optionField)}${settings}${clear}${save}</div>
      <p class="aside ${refusal ? "refused" : ""}" aria-live="polite">${refusal ?? hint}</p>
    </div>`;
  }

  /** @param {import("../../views/view.js").Editor["options"][number]} option */
  function optionField({ name, key, choices }) {
    const value = values.value[name];
    const set = (/** @type {number} */ chosen) => {
      values.value = { ...values.value, [name]: chosen };
    };
    if (!choices) return labelledNumber(words, key, { value, min: 0, max: 1e9 }, set);
    return menu(
      words.text(key),
      choices.map((choice, place) => [place + 1, words.text(choice)]),
      value,
      set,
    );
  }

  /** The step whose board an edit changes. While the future is hidden, going there must not show it. */
  function editedStep() {
    const { scene, lesson } = stage;
    if (!scene) return 0;
    return Math.min(lesson.editor.step(scene), scene.hidden.path ? scene.state.step : Infinity);
  }

  function isElsewhere() {
    return stage.player.playback.moment.step !== editedStep();
  }

  /** Tells whether it had to move. */
  function goToWhatIsEdited() {
    const moves = isElsewhere();
    stage.player.playback.seek(editedStep());
    return moves;
  }

  /** @param {{ tool: string }} stroke @param {import("../../views/view.js").Spot} spot @param {boolean} isStart */
  async function placePiece(stroke, spot, isStart) {
    const { scene, lesson } = stage;
    if (!scene) return;
    const apply = () => applyEdit(lesson.editor.edit(stroke.tool, spot, values.value, scene.state), stroke);
    if (await apply()) {
      const counting = lesson.editor.options.filter(({ counts }) => counts && stroke.tool !== "erase");
      const counted = counting.map(({ name }) => [name, values.value[name] + 1]);
      values.value = { ...values.value, ...Object.fromEntries(counted) };
      if (stroke.tool === lesson.editor.once) chosenTool.value = lesson.editor.tools[0];
    } else if (isStart && !refused.value) {
      // A second click on a piece takes it away.
      stroke.tool = "erase";
      await apply();
    }
  }

  /** A smaller board drops pieces, so what was drawn stays among the recent inputs. @param {Edit} edit */
  async function applySetting(edit) {
    const lines = (/** @type {string} */ text) => text.split("\n").length;
    const edited = tryEdit(edit);
    if (edited && lines(edited.text) < lines(workspace.draft.input)) workspace.autosave.checkpoint();
    await applyEdit(edit);
  }

  /** @param {Edit} edit */
  function tryEdit(edit) {
    try {
      refused.value = null;
      return stage.game?.handle.edit(edit);
    } catch (error) {
      refused.value = /** @type {InputError} */ (error);
    }
  }

  /** @param {() => unknown} action */
  function enqueue(action) {
    queue = queue.then(action);
  }

  /** Tells whether anything changed. @param {Edit} edit @param {unknown} [gesture] */
  async function applyEdit(edit, gesture) {
    const [{ hidden, playback }, edited] = [stage.player, tryEdit(edit)];
    if (!edited) return false;
    const step = Math.min(edited.step, hidden.path ? playback.moment.step : Infinity);
    await workspace.replace(edited.text, { step, gesture, run: "drawing" });
    return true;
  }

  return { paints: editor.paints, use: draw, render };
}
