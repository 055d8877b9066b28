// What the attributes of a <step-judge> element, and of the page around it, say.

/** Frameworks and query strings write a flag that is off as one of these. */
const OFF = /^(?:0|false|no|off)$/i;

/** @param {string | null} value */
export const isOnText = (value) => !OFF.test(value ?? "off");

/** @param {Element} element @param {string} name */
export const isOn = (element, name) => isOnText(element.getAttribute(name));

/** @param {Element} element @returns {import("./model/modes.js").Mode} */
export const modeOf = (element) =>
  isOn(element, "predict") ? "predict" : isOn(element, "hide-output") ? "puzzle" : "watch";

/** @param {Element} element @returns {[number, number] | null} */
export function loopOf(element) {
  // "1" only turns the flag on.
  const [from = 0, to = Infinity] =
    element
      .getAttribute("loop")
      ?.match(/(?!^1$)\d+/g)
      ?.map(Number) ?? [];
  return isOn(element, "loop") ? [Math.min(from, to), Math.max(from, to)] : null;
}

/** The step and the phase to start at. @param {Element} element @returns {[number, number]} */
export function startOf(element) {
  const [step, phase] = ["step", "phase"].map((name) => {
    const text = element.getAttribute(name);
    return Math.min(text === "end" ? Infinity : Math.trunc(Number(text)) || 0, Number.MAX_SAFE_INTEGER);
  });
  return [step, phase];
}

/** The `lang` of an element and of those around it, nearest first, through shadow roots too. @param {Node | null} node @returns {string[]} */
export function languagesOf(node) {
  if (!node) return [];
  const { lang, host } = /** @type {{ lang?: string, host?: unknown }} */ (node);
  const outer = node.parentNode ?? (node.nodeType === node.DOCUMENT_FRAGMENT_NODE ? /** @type {Node} */ (host) : null);
  return [...(lang ? [lang] : []), ...languagesOf(outer)];
}
