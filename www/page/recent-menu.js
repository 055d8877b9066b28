// A menu of examples and of the user's recent texts.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { onOneLine } from "./state/workspace.js";
import { fetchRecent, recents } from "./store/recents.js";

/** @import { Words } from "./state/index.js" */
/** @import { Draft, List } from "./store/recents.js" */

/**
 * @param {Words} words
 * @param {{ title: string, examples?: [name: string, choose: () => void][], list: List, writes: number, take(draft: Draft): void }} menu
 *   `writes` changes whenever the list does.
 */
export function recentMenu(words, { title, examples = [], list, writes, take }) {
  /** @param {{ target: HTMLSelectElement }} change */
  const choose = async ({ target }) => {
    const example = examples[target.selectedIndex - 1];
    if (example) return example[1]();
    const draft = await fetchRecent(list.problem, target.value);
    // Another problem has a menu of its own.
    if (draft && target.isConnected) take(draft);
  };
  // The choice stays while the menu has the focus, so that the up and down arrows can go on to the next.
  /** @param {{ target: HTMLSelectElement }} blur */
  const reset = ({ target }) => Object.assign(target, { selectedIndex: 0 });
  const menu = html`<select class="recent" aria-label=${title} @change=${choose} @blur=${reset}>
    <option>${title}</option>
    ${examples.map(([name]) => html`<option>${name}</option>`)}
    ${guard([writes, words.language], () => keyed(writes, recentGroup(words, list)))}
  </select>`;
  return keyed(`${list.problem} ${list.kind}`, menu);
}

/** @param {Words} words @param {List} list */
function recentGroup(words, list) {
  const own = recents(list).filter(({ isExample }) => !isExample);
  const clock = new Intl.DateTimeFormat(words.language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const options = own.map(({ key, start, lines, time }) => {
    const text = onOneLine(start);
    // Programs all start alike.
    const facts = [
      list.kind === "program" && lines && words.text("recent.lines", { lines }),
      time && clock.format(time),
    ];
    const aside = facts.filter(Boolean).join(", ");
    return html`<option value=${key}>${text.length > 28 ? `${text.slice(0, 28)}…` : text}${aside && ` (${aside})`}</option>`;
  });
  const label = words.text(list.kind ? `recent.${list.kind}` : "recent");
  return own.length ? html`<optgroup label=${label}>${options}</optgroup>` : nothing;
}
