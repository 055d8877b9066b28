// The markup that an author pastes into a problem page.

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

/**
 * @param {string} site Where embed.js is; empty for "beside the author's page".
 * @param {import("./link.js").Shared} shared
 * @param {boolean} isInline False to take the input from a file instead.
 */
export function scriptSnippet(site, { problem, input, options, step, lang, predict }, isInline) {
  const attributes = Object.entries({ problem, ...options, step, lang, src: !isInline && `${problem}.in` })
    .filter(([, value]) => value)
    .map(([name, value]) => ` ${name}="${escaped(String(value))}"`);
  const content = isInline ? `\n${escaped(input.trim())}\n` : "";
  const element = `<step-judge${attributes.join("")}${predict ? " predict" : ""}>${content}</step-judge>`;
  return `<script src="${escaped(site)}embed.js"></script>\n${element}`;
}

/** @param {string} site @param {string} fragment */
export const frameSnippet = (site, fragment) =>
  `<iframe src="${escaped(site)}frame.html${fragment}" sandbox="allow-scripts allow-downloads"
  title="stepjudge" width="100%" height="560" frameborder="0"></iframe>`;
