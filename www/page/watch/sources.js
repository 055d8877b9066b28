// The menu of examples and of the user's recent inputs.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { onOneLine, textOf } from "../desk.js";
import { fetchRecent, recents } from "../store/recents.js";

/** @import { Playground } from "../playground.js" */

/** @param {Playground} page */
export function sourcesMenu(page) {
  const { words, lesson, desk } = page;
  /** @param {{ target: HTMLSelectElement }} change */
  const choose = async ({ target }) => {
    const example = lesson.examples[target.selectedIndex - 1];
    if (example) return desk.replace(textOf(desk.problem, example), { origin: "example" });
    const draft = await fetchRecent(desk.problem, target.value);
    if (draft?.problem === desk.problem) desk.replace(draft.input, { options: draft.options });
  };
  // The choice stays while the menu has the focus, so that the up and down arrows can go on to the next.
  /** @param {{ target: HTMLSelectElement }} blur */
  const reset = ({ target }) => Object.assign(target, { selectedIndex: 0 });
  const menu = html`<select aria-label=${words.text("examples")} @change=${choose} @blur=${reset}>
    <option>${words.text("examples")}</option>
    ${lesson.examples.map(({ key }) => html`<option>${words.text(key)}</option>`)}
    ${guard([desk.keeper.writes, words], () => keyed(desk.keeper.writes, recentGroup(page)))}
  </select>`;
  return keyed(desk.problem, menu);
}

/** @param {Playground} page */
function recentGroup({ words, desk }) {
  const own = recents(desk.problem).filter(({ isExample }) => !isExample);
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
