// What each problem offers to those who test a program on it.

import { darts } from "./darts/programs/index.js";
import { fishing } from "./fishing/programs/index.js";
import { snake } from "./snake/programs/index.js";

/** @type {Record<string, import("./view.js").Programs>} */
export const PROGRAMS = { snake, fishing, darts };
