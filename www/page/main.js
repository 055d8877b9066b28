// Starts the playground.

import { init } from "../engine/boot.js";
import { StepJudge } from "../player/element.js";
import { adoptStyles } from "../styles/adopt.js";
import { watchDrops } from "./files.js";
import { watchKeys } from "./keys.js";
import css from "./page.css" with { type: "text" };
import { Playground } from "./playground.js";

init().then(
  () => {
    adoptStyles(document, css);
    const page = new Playground(document.body);
    watchDrops(page);
    watchKeys(page);
  },
  // An element on its own says why the engine cannot start.
  () => document.body.append(new StepJudge()),
);
