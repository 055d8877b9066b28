// The scrubber and the buttons under the board, and the zoom buttons beside it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, iconButton, menu, numberField } from "../widgets.js";
import { COMMANDS, keyName } from "./commands.js";
import { ICONS } from "./icons.js";
import { MARKS_WIDTH } from "./model/marks.js";
import { WHOLE_RUN, WHOLE_RUN_SECONDS } from "./model/speeds.js";

/** @import { Player } from "./model/player.js" */

/**
 * @param {Player} player
 * @param {keyof typeof COMMANDS & keyof typeof ICONS} name
 * @param {Parameters<typeof iconButton>[3]} [more]
 */
function commandButton(player, name, more) {
  const face = name === "play" && player.playback.isPlaying ? "pause" : name;
  const label = player.words.text(`command.${face}`);
  const hint = `${label} (${keyName(COMMANDS[name].keys[0], player.words)})`;
  return iconButton(ICONS[face], label, () => COMMANDS[name].run(player), { hint, ...more });
}

/** Two are needed only after zooming in. They stand on top, so that the others keep their places. @param {Player} player */
export function zoomButtons(player) {
  const { viewport } = player;
  /** @param {{ currentTarget: HTMLElement }} click */
  const keepFocus = ({ currentTarget: all }) => all.matches(":focus-within") || all.querySelector("button")?.focus();
  return html`<div class="zoom" @click=${keepFocus}>
    ${viewport.isFitted ? nothing : [commandButton(player, "fit"), commandButton(player, "zoomOut")]}
    ${commandButton(player, "zoomIn")}${commandButton(player, "follow", { pressed: viewport.follows })}
  </div>`;
}

/** @param {Player} player @param {import("../views/view.js").Scene} scene */
function scrubber(player, { state: { step }, steps }) {
  const { playback, words } = player;
  const { minor, major } = player.marks ?? { minor: "", major: "" };
  /** @param {{ target: HTMLInputElement }} change */
  const seek = ({ target }) => playback.seek(Math.round(target.valueAsNumber));
  return html`
    <div class="scrubber">
      <svg viewBox="0 0 ${MARKS_WIDTH} 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="minor" d=${minor} /><path class="major" d=${major} />
      </svg>
      <input type="range" min="0" max=${playback.limit} .value=${live(String(step))} aria-label=${words.text("step")}
        aria-valuetext=${steps === null ? nothing : words.text("step.of", { step, steps })} @input=${seek}>
    </div>`;
}

/** One row. @param {Player} player @param {import("../views/view.js").Scene} scene */
export const compactControls = (player, scene) =>
  html`<div class="strip">
    ${commandButton(player, "play", { kind: "primary" })}${commandButton(player, "back")}${commandButton(player, "forward")}
    ${scrubber(player, scene)}<span class="count">${player.words.number(scene.state.step)}</span>
  </div>`;

/** @param {Player} player @param {import("../views/view.js").Scene} scene */
export function controls(player, scene) {
  const [{ playback, words }, { step }, { steps }] = [player, scene.state, scene];
  return html`${scrubber(player, scene)}
    <div class="controls">
      <div class="position field" @focusin=${() => playback.pause()}>
        ${numberField(words, "command.goTo", { value: step, min: 0, max: playback.limit }, (to) => playback.seek(to))}
        / ${steps === null ? "?" : words.number(steps)}
      </div>
      <div class="transport">
        ${commandButton(player, "first")}${commandButton(player, "previousEvent")}${commandButton(player, "back")}
        ${commandButton(player, "play", { kind: "primary" })}
        ${commandButton(player, "forward")}${commandButton(player, "nextEvent")}${commandButton(player, "last")}
      </div>
      ${speedMenu(player)}
    </div>`;
}

/** @param {Player} player */
function speedMenu({ playback, words }) {
  /** @param {number} speed */
  const name = (speed) => {
    if (speed === WHOLE_RUN) return words.text("speed.whole", { seconds: WHOLE_RUN_SECONDS });
    return speed < 1 ? words.text("speed.slow", { seconds: 1 / speed }) : words.text("speed.steps", { speed });
  };
  return menu(
    words.text("speed"),
    playback.speeds.map((speed) => [speed, name(speed)]),
    playback.speed,
    (speed) => playback.setSpeed(speed),
  );
}

/**
 * A button for each phase of the current step, or of the first.
 * @param {Player} player
 * @param {import("../views/view.js").Scene} scene
 */
export function phaseButtons({ run, playback, words }, { state, phase }) {
  if (!run?.phases.length) return nothing;
  const buttons = run.phases.map((name, index) => {
    const label = `${index + 1} ${words.text(`${state.problem}.phase.${name}`)}`;
    return button(label, () => playback.seek(state.step || 1, index + 1), { pressed: name === phase });
  });
  return html`<div class="phases segments" role="group" aria-label=${words.text("phases")}>${buttons}</div>`;
}
