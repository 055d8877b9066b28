// Fetches the tools for a user's own problem when they are first wanted. They are a script of their own, in own/.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { loadToolchains } from "../runner/toolchains.js";
import { unpack } from "../runner/unpack.js";
import * as common from "./common.js";
import { troubleAlert } from "./trouble.js";
import { dialog, dialogOf } from "./widgets.js";

/** @typedef {typeof import("./own/index.js").createOwnTools} Create */

/** Their wording, which is empty until they have come. @type {import("../locales/words.js").Table} */
export const ownStrings = {};

/** @param {Parameters<Create>[0]} deps */
export function createOwnLoader(deps) {
  const { words } = deps;
  const tools = signal(/** @type {ReturnType<Create> | null} */ (null));
  const trouble = signal(/** @type {Error | null} */ (null));
  /** @type {Promise<unknown> | null} */
  let loading = null;

  /** Gives null if they cannot be had. */
  async function load() {
    loading ??= fetchTools().catch((error) => ([trouble.value, loading] = [error, null]));
    await loading;
    return tools.value;
  }

  async function fetchTools() {
    trouble.value = null;
    const files = await loadToolchains(["judge", "own"]);
    /** @type {HTMLScriptElement & { exported?: { createOwnTools: Create } }} */
    const script = Object.assign(document.createElement("script"), {
      text: await unpack(files["own.js"]).text(),
      common,
    });
    document.head.append(script);
    script.remove();
    tools.value = script.exported?.createOwnTools(deps, files, ownStrings) ?? null;
  }

  function open() {
    dialogOf("own").showModal();
    load().then((loaded) => loaded?.list());
  }

  /** Where the tools cannot be had, their dialog says why. @param {(loaded: ReturnType<Create>) => Promise<unknown>} action */
  const withTools = (action) => load().then((loaded) => (loaded ? action(loaded) : dialogOf("own").showModal()));

  const waiting = () =>
    trouble.value
      ? troubleAlert(trouble.value, words)
      : html`<progress aria-label=${words.text("loading")}></progress>`;
  /** @param {"tab" | "status" | "sharing" | "homeworkBar"} part */
  const shown = (part) => () => tools.value?.[part]() || nothing;

  return {
    open,
    openAny: () => withTools((loaded) => loaded.openAny()),
    /** @param {import("../share/link.js").Shared} link */
    openLink: (link) => withTools((loaded) => loaded.openLink(link)),
    /** What stands in the place of a board. @param {unknown} output @param {unknown} previewNote */
    sheet: (output, previewNote) => tools.value?.sheet(output, previewNote) || nothing,
    isAsking: () => ["own", "homework"].some((id) => dialogOf(id)?.open),
    /** @param {import("./uploads.js").Upload[]} uploads */
    take: (uploads) => load().then((loaded) => loaded?.take(uploads)),
    /** Opens it again, if the browser still has it. @param {string} problem */
    restore: async (problem) => (await load())?.restore(problem),
    dialog: () => [dialog("own", words, tools.value?.chooser() ?? waiting()), tools.value?.homework.dialog()],
    setHomework: () => withTools((loaded) => loaded.homework.startNew()),
    /** @param {string} name */
    restoreHomework: async (name) => (await load())?.homework.restore(name),
    /** @param {string} address */
    fetchHomework: (address) => withTools((loaded) => loaded.fetchHomework(address)),
    /** Whether the user's program for an exercise has passed its tests. @param {string} problem */
    passes: (problem) => Boolean(tools.value?.homework.passes(problem)),
    homeworkBar: shown("homeworkBar"),
    render: shown("tab"),
    status: shown("status"),
    /** Of a problem that has one in place of a list of rules. */
    statement: () => tools.value?.statement(),
    sharing: shown("sharing"),
  };
}
