// Which tab is open, and which tool in each.

import { signal } from "@preact/signals-core";

/** @typedef {(typeof TABS)[number]} Tab */
/** @typedef {(typeof TEST_TOOLS)[number]} TestTool */
/** The tools that take the whole Teach tab. @typedef {(typeof TEACH_TOOLS)[number]} TeachTool */

export const TABS = /** @type {const} */ (["watch", "test", "teach", "problem"]);
export const TEST_TOOLS = /** @type {const} */ (["program", "answer", "trace"]);
const TEACH_TOOLS = /** @type {const} */ (["solve", "pack", "class"]);

/** What the tools of the Teach tab need of a problem. @type {Record<string, keyof import("./catalog.js").Abilities>} */
const NEEDS = { solve: "teach", predict: "teach", draw: "make", generate: "make", pack: "make" };

/** @param {import("./catalog.js").Abilities} can @param {string} tool */
export const hasTool = (can, tool) => !NEEDS[tool] || Boolean(can[NEEDS[tool]]);

/** What the tabs need of a problem. @type {Record<string, keyof import("./catalog.js").Abilities | undefined>} */
const TAB_NEEDS = { watch: "watch", teach: "mark", problem: "edit" };

export class Tabs {
  #can = signal(/** @type {import("./catalog.js").Abilities} */ ({ watch: true, mark: true }));
  #current = signal(/** @type {Tab} */ ("watch"));
  #teachTool = signal(/** @type {TeachTool | null} */ (null));
  /** What makes an input on the Teach tab, if anything does. @readonly */
  inputTool = signal(/** @type {"draw" | "generate" | null} */ (null));

  /** The tools to open on. @param {string} testTool @param {string} teachTool */
  constructor(testTool, teachTool) {
    this.#teachTool.value = TEACH_TOOLS.find((known) => known === teachTool) ?? null;
    /** @readonly */
    this.testTool = signal(TEST_TOOLS.find((known) => known === testTool) ?? TEST_TOOLS[0]);
  }

  get current() {
    return this.#current.value === "watch" && !this.#can.value.watch ? "test" : this.#current.value;
  }

  /** Those that the problem has, and the one that is open. */
  get shown() {
    const has = (/** @type {Tab} */ tab) => !TAB_NEEDS[tab] || this.#can.value[TAB_NEEDS[tab]];
    return TABS.filter((tab) => has(tab) || tab === this.current);
  }

  /** Null while another tab is open. */
  get teachTool() {
    return this.current === "teach" ? this.#teachTool.value : null;
  }

  get isDrawing() {
    return this.inputTool.value === "draw";
  }

  get showsProgram() {
    return this.current === "test" && this.testTool.value === "program";
  }

  /** Whether the input's editor is on show. */
  get showsInput() {
    return this.current === "watch" || (this.current === "teach" && !this.teachTool && this.inputTool.value !== null);
  }

  /** @param {Tab} tab */
  show(tab) {
    if (tab !== "teach") this.stopDrawing();
    this.#current.value = tab;
  }

  /** Goes to a tab that has the input's editor, unless this one does. */
  showInput() {
    if (!this.showsInput) this.show("watch");
  }

  /** @param {TeachTool | null} tool */
  showTeachTool(tool) {
    this.stopDrawing();
    this.#teachTool.value = tool;
    this.show("teach");
  }

  /** Leaves the tabs and tools that a problem lacks. @param {import("./catalog.js").Abilities} can */
  suit(can) {
    this.#can.value = can;
    if (!can.edit && (this.current === "problem" || (this.current === "teach" && !can.mark))) this.show("watch");
    if (!can.make) this.inputTool.value = null;
    if (!can.check) this.testTool.value = "program";
    if (this.#teachTool.value && !hasTool(can, this.#teachTool.value)) this.#teachTool.value = null;
  }

  stopDrawing() {
    if (this.isDrawing) this.inputTool.value = null;
  }
}
