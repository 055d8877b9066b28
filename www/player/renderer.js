// Renders a template into a root, safely when rendering itself causes a change.

import { render } from "lit-html";

/**
 * Inserting an element or removing the focused one calls listeners in the middle of a render, and
 * lit-html cannot be re-entered. A render asked for then follows the one under way.
 * @param {HTMLElement | ShadowRoot} root
 * @param {() => unknown} template
 */
export function renderer(root, template) {
  let [isRendering, isWanted] = [false, false];
  return () => {
    isWanted = true;
    if (isRendering) return;
    isRendering = true;
    try {
      while (isWanted) {
        isWanted = false;
        render(template(), root);
      }
    } finally {
      isRendering = false;
    }
  };
}
