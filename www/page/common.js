// What the script in own/ shares with the page's own. Whatever else it imports, it has a copy of.

export { computed, signal, untracked } from "@preact/signals-core";
export { html, nothing } from "lit-html";
export { live } from "lit-html/directives/live.js";
export { languagesOf } from "../engine/lab.js";
export { follow } from "../follow.js";
export { plugins } from "../player/registry.js";
export { askJudge, examine } from "../runner/examine.js";
export { Lane } from "../runner/lane.js";
export { withHooks } from "../runner/stepping.js";
export { loadToolchains } from "../runner/toolchains.js";
export { encode } from "../share/link.js";
export { isLocal, site } from "./home.js";
export { recentMenu } from "./recent-menu.js";
export { BUILTIN, catalogEntry, OWN, opened } from "./state/catalog.js";
export { homeworks, homeworkWith, openHomework, openName } from "./state/homework.js";
export { removeRows, saveRow } from "./store/marks.js";
export { database } from "./store/records.js";
export { CODE_EXTENSIONS, readAs } from "./test/program/code-look.js";
export { TextEditor } from "./text-editor.js";
