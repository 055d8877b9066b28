// The menu of examples and of the user's recent inputs.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { onOneLine, textOf } from "../state/workspace.js";
import { fetchRecent, recents } from "../store/recents.js";

/** @import { Words, Workspace } from "../state/index.js" */

/** @param {Words} words @param {import("../../views/view.js").Lesson} lesson @param {Workspace} workspace */
export function sourcesMenu(words, lesson, workspace) {
  /** @param {{ target: HTMLSelectElement }} change */
  const choose = async ({ target }) => {
    const example = lesson.examples[target.selectedIndex - 1];
    if (example) return workspace.replace(textOf(workspace.problem, example), { origin: "example" });
    const draft = await fetchRecent(workspace.problem, target.value);
    if (draft?.problem === workspace.problem) workspace.replace(draft.input, { options: draft.options });
  };
  // The choice stays while the menu has the focus, so that the up and down arrows can go on to the next.
  /** @param {{ target: HTMLSelectElement }} blur */
  const reset = ({ target }) => Object.assign(target, { selectedIndex: 0 });
  const menu = html`<select aria-label=${words.text("examples")} @change=${choose} @blur=${reset}>
    <option>${words.text("examples")}</option>
    ${lesson.examples.map(({ key }) => html`<option>${words.text(key)}</option>`)}
    ${guard([workspace.autosave.writes, words.language], () => keyed(workspace.autosave.writes, recentGroup(words, workspace.problem)))}
  </select>`;
  return keyed(workspace.problem, menu);
}

/** @param {Words} words @param {string} problem */
function recentGroup(words, problem) {
  const own = recents(problem).filter(({ isExample }) => !isExample);
  const clock = new Intl.DateTimeFormat(words.language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const options = own.map(({ key, start, time }) => {
    const text = onOneLine(start);
    return html`<option value=${key}>${text.length > 28 ? `${text.slice(0, 28)}…` : text}${time ? ` (${clock.format(time)})` : ""}</option>`;
  });
  return own.length ? html`<optgroup label=${words.text("recent")}>${options}</optgroup>` : nothing;
}
