// What the playground and the judging frame both keep up to date.

/** @param {HTMLElement} element The player. @param {string} language @param {string} theme */
export function applyLook(element, language, theme) {
  document.documentElement.lang = element.lang = language;
  document.documentElement.dataset.theme = theme;
  element.setAttribute("theme", theme);
}

/**
 * Names the input's editor, and marks its error or its warnings.
 * @param {import("./text-editor.js").TextEditor} editor
 * @param {import("../player/model/player.js").Player} player
 * @param {import("../locales/words.js").Words} words
 */
export function annotateInput(editor, { error, warnings }, words) {
  editor.label(words.text("input"), words.text("input.empty"));
  editor.mark(error ? [error] : warnings, Boolean(error), (fault) => words.fault(fault));
}
