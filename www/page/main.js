// Starts the playground.

import { init } from "../engine/boot.js";
import { StepJudge } from "../player/index.js";
import { adoptStyles } from "../styles/adopt.js";
import barsCss from "./bars.css" with { type: "text" };
import dialogCss from "./dialog.css" with { type: "text" };
import { watchDrops } from "./files.js";
import headerCss from "./header.css" with { type: "text" };
import { watchKeys } from "./keys.js";
import layoutCss from "./page.css" with { type: "text" };
import panelsCss from "./panels/panels.css" with { type: "text" };
import { Playground } from "./playground.js";

init().then(
  () => {
    adoptStyles(document, [headerCss, barsCss, panelsCss, dialogCss, layoutCss]);
    const page = new Playground(document.body);
    watchDrops(page);
    watchKeys(page);
  },
  // An element on its own says why the engine cannot start.
  () => document.body.append(new StepJudge()),
);
