// The registry of views, by the name that the engine gives each problem.

import { darts } from "./darts/view.js";
import { fishing } from "./fishing/view.js";
import { snake } from "./snake/view.js";

/** @type {Record<string, import("./view.js").View>} */
export const VIEWS = { snake, fishing, darts };
