// The registry of lessons. It is apart from the views' so that the embedded player carries none.

import { darts } from "./darts/lesson.js";
import { fishing } from "./fishing/lesson.js";
import { snake } from "./snake/lesson.js";

/** The first is the default. @type {Record<string, import("./view.js").Lesson>} */
export const LESSONS = { snake, fishing, darts };
