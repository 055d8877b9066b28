// Lets a player play a recorded run. It needs no engine.

import { isRun, RecordedGame } from "../views/own/run.js";
import { view } from "../views/own/view.js";

const FACTS = { name: "own", title: { code: "", message: "", args: {} }, option: null, readings: [], phases: [] };

/** @type {import("./model/plugin.js").Plugin} */
export const savedRuns = {
  view,
  init: async () => {},
  facts: () => FACTS,
  claims: isRun,
  *loading(text) {
    yield 0;
    return /** @type {any} */ (new RecordedGame(String(text)));
  },
};
