// The state that the parts of the page share. Each part is handed only the objects that it reads.

export { Words } from "../../locales/words.js";
export { createLinks } from "./links.js";
export { Settings } from "./settings.js";
export { Stage } from "./stage.js";
export { Tabs } from "./tabs.js";
export { Workspace } from "./workspace.js";

/** @typedef {import("./links.js").Links} Links */
/** @typedef {import("@preact/signals-core").ReadonlySignal<boolean>} Flag */
