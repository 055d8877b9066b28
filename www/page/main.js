// Starts the playground.

import { render } from "lit-html";
import { init } from "../engine/boot.js";
import { follow } from "../follow.js";
import { StepJudge } from "../player/builtin.js";
import { adoptStyles } from "../styles/adopt.js";
import dialogCss from "./dialog.css" with { type: "text" };
import { keepingFocus } from "./focus.js";
import headerCss from "./header.css" with { type: "text" };
import { isAtHome } from "./home.js";
import { layout } from "./layout.js";
import layoutCss from "./page.css" with { type: "text" };
import { Playground } from "./playground.js";
import programCss from "./program.css" with { type: "text" };
import { isProblem } from "./state/catalog.js";
import stepperCss from "./stepper.css" with { type: "text" };
import { loadTab } from "./store/tab.js";
import tabsCss from "./tabs.css" with { type: "text" };
import teachCss from "./teach/teach.css" with { type: "text" };

async function start() {
  adoptStyles(document, [headerCss, tabsCss, dialogCss, layoutCss, programCss, stepperCss, teachCss]);
  const page = new Playground(await loadTab(isProblem));
  follow(() => keepingFocus(() => render(layout(page), document.body)));
}

// An element on its own says why the engine cannot start.
if (isAtHome) init().then(start, () => document.body.append(new StepJudge()));
