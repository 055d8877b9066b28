// frame.html: one element, set up by the address and driven by messages from the page around it.

import { coded, init } from "../engine/boot.js";
import linkStrings from "../locales/link.json" with { type: "json" };
import { chooseLanguage } from "../locales/words.js";
import { EVENTS } from "../player/element.js";
import { StepJudge } from "../player/index.js";
import { Player } from "../player/model/player.js";
import { plugins } from "../player/registry.js";
import { Screen } from "../player/screen.js";
import { decode, isLink } from "../share/link.js";

/** The attributes that the query string may set. `src` is left out: a frame fetches nothing. */
const ATTRIBUTES = ["autoplay", "loop", "lang", "theme", "editable", "compact", "hide-output", "predict"];
const METHODS = /** @type {const} */ (["load", "step", "seek", "state", "play", "pause"]);

const player = new Player(plugins, [linkStrings]);
const element = new StepJudge(new Screen(player));
// The frame speaks the browser's language unless told otherwise.
document.documentElement.lang = chooseLanguage();

/** An error loses its own fields on its way to another window. @param {unknown} value */
const plain = (value) => (value instanceof Error ? { ...value, message: value.message } : value);

/** The frame holds nothing but what its parent gave it, so any parent may listen. @param {object} message */
const post = (message) => parent !== window && parent.postMessage(message, "*");

async function start() {
  try {
    await init();
    if (isLink(location.hash)) {
      const { problem, input, options, step, phase = 0, lang, predict } = await decode(location.hash);
      for (const [name, value] of Object.entries({ problem, ...options, step, phase, lang: lang ?? "" })) {
        element.setAttribute(name, String(value));
      }
      element.toggleAttribute("predict", Boolean(predict));
      element.textContent = input;
    }
  } catch (error) {
    player.fail(/** @type {Error} */ (error));
  }
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (ATTRIBUTES.includes(name)) element.setAttribute(name, value);
  }
  document.body.append(element);
  await element.ready.catch(() => {});
  post({ stepjudge: "ready" });
}

for (const type of EVENTS) {
  element.addEventListener(type, (event) =>
    post({ stepjudge: type, detail: plain(/** @type {CustomEvent} */ (event).detail) }),
  );
}
const started = start();

addEventListener("message", async ({ source, data }) => {
  if (source !== parent || data?.stepjudge === undefined) return;
  await started;
  const { stepjudge: name, args = [], id } = data;
  try {
    const method = METHODS.find((known) => known === name);
    if (!method) throw coded("bad-method", `Unknown method; known: ${METHODS.join(", ")}.`);
    if (!Array.isArray(args)) throw coded("bad-message", "The args of a message must be an array.");
    post({ stepjudge: "reply", id, result: Reflect.apply(element[method], element, args) });
  } catch (error) {
    post({ stepjudge: "reply", id, error: plain(error) });
  }
});
addEventListener("hashchange", () => location.reload());
