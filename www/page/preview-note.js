// Says that the board does not have the user's own input, and offers the way back.

import { html, nothing } from "lit-html";
import { isLink } from "../share/link.js";
import { linkButton } from "./widgets.js";

/** @import { Links, Words, Workspace } from "./state/index.js" */

/**
 * @param {{ words: Words, workspace: Workspace, links: Links }} deps
 * @param {boolean} isFailure Whether the input is one on which the user's program fails.
 */
export function previewNote({ words, workspace, links }, isFailure) {
  const { isPreview, isFound, hasLink } = workspace;
  if (!isPreview) return nothing;
  const origin = isFailure ? "preview.failure" : !isFound && isLink(location.hash) ? "preview" : "preview.other";
  const back = () => (isFound ? workspace.leaveFound() : links.switchTo(workspace.problem));
  const keep = () => {
    links.leave();
    workspace.keepPreview();
  };
  return html`<p class="note preview">${words.text(origin)}
    ${linkButton(words.text(isFound && hasLink ? "preview.back-to-link" : "preview.back"), back)} ·
    ${linkButton(words.text("preview.keep"), keep)}</p>`;
}
