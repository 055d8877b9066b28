// What a player can be told to do. Buttons, keys and the shortcuts help all come from this table.

/** @import { Player } from "./model/player.js" */
/** @import { Screen } from "./screen.js" */
/** @typedef {{ keys: string[], run(player: Player, screen?: Screen): void }} Command The first key is the one shown. */

const ZOOM = 1.6;

/** @satisfies {Record<string, Command>} */
export const COMMANDS = {
  play: { keys: [" "], run: ({ playback }) => (playback.isPlaying ? playback.pause() : playback.play()) },
  forward: { keys: ["ArrowRight"], run: ({ playback }) => playback.step(1) },
  back: { keys: ["ArrowLeft"], run: ({ playback }) => playback.step(-1) },
  nextEvent: { keys: ["N"], run: ({ playback }) => playback.toEvent(1) },
  previousEvent: { keys: ["P"], run: ({ playback }) => playback.toEvent(-1) },
  first: { keys: ["Home"], run: ({ playback }) => playback.seek(0) },
  last: { keys: ["End"], run: ({ playback }) => playback.seek(Number.MAX_SAFE_INTEGER) },
  goTo: { keys: ["G"], run: (_, screen) => screen?.focus(".position input") },
  faster: { keys: [".", ">"], run: ({ playback }) => playback.changeSpeed(1) },
  slower: { keys: [",", "<"], run: ({ playback }) => playback.changeSpeed(-1) },
  zoomIn: { keys: ["+", "="], run: ({ viewport }) => viewport.zoomOnFocus(ZOOM) },
  zoomOut: { keys: ["-"], run: ({ viewport }) => viewport.zoomOnFocus(1 / ZOOM) },
  fit: { keys: ["0"], run: ({ viewport }) => viewport.fit() },
  follow: { keys: ["F"], run: ({ viewport }) => viewport.follow() },
};

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/**
 * A key as it is printed.
 * @param {string} key
 * @param {import("../locales/words.js").Words} words
 */
export const keyName = (key, words) => ({ " ": words.text("key.space"), ArrowRight: "→", ArrowLeft: "←" })[key] ?? key;

/**
 * The character typed, in capitals. With a Korean layout a letter key reports a jamo, so its place names it
 * instead.
 * @param {KeyboardEvent} event
 */
const letterOf = ({ key, code }) => (/^[ -~]$/.test(key) ? key.toUpperCase() : code.match(/^Key(.)$/)?.[1]);

/** Whether the control that a key event is aimed at needs the keys itself. @param {KeyboardEvent} event */
export function isTyping(event) {
  const [target] = event.composedPath();
  // A menu leaves the left and right arrows to the player, or they would choose its next entry.
  if (target instanceof HTMLSelectElement) return !["ArrowLeft", "ArrowRight"].includes(event.key);
  return (
    target instanceof HTMLElement && (target.isContentEditable || target.matches("textarea, input:not([type=range])"))
  );
}

/** Whether a key undoes (-1), redoes (1) or does neither. @param {KeyboardEvent} event */
export function undoWay(event) {
  const letter = (event.ctrlKey || event.metaKey) && !event.altKey ? letterOf(event) : "";
  if (letter === "Z") return event.shiftKey ? 1 : -1;
  return letter === "Y" ? 1 : 0;
}

/** @param {Screen} screen @param {KeyboardEvent} event */
export function onKey(screen, event) {
  const action =
    event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey ? null : actionFor(screen, event);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

/** @param {Screen} screen @param {KeyboardEvent} event */
function actionFor(screen, event) {
  const { board, player, host } = screen;
  const [target] = event.composedPath();
  if (!player.run || isTyping(event)) return null;
  if (event.key === " " && target instanceof Element && target.matches("button, summary")) return null;

  const arrow = ARROWS[event.key];
  const isOnBoard = target === board.canvas;
  if (arrow && (event.shiftKey || (isOnBoard && host.tool))) {
    return () => {
      board.canvas.focus();
      player.moveCursor(...arrow);
    };
  }
  if (event.key === "Enter" && isOnBoard) return () => (player.cursor ? board.activate() : player.moveCursor(0, 0));
  if (event.key === "]" || event.key === "[") return () => player.playback.nudge(event.key === "]" ? 1 : -1);

  const command = Object.values(COMMANDS).find(({ keys }) => keys.includes(letterOf(event) ?? event.key));
  return command ? () => command.run(player, screen) : null;
}
