// Starts judge.html.

import { render } from "lit-html";
import { init } from "../../engine/boot.js";
import { follow } from "../../follow.js";
import { StepJudge } from "../../player/builtin.js";
import { adoptStyles } from "../../styles/adopt.js";
import { keepingFocus } from "../focus.js";
import ownCss from "../own/own.css" with { type: "text" };
import pageCss from "../page.css" with { type: "text" };
import programCss from "../program.css" with { type: "text" };
import stepperCss from "../stepper.css" with { type: "text" };
import tabsCss from "../tabs.css" with { type: "text" };
import frameCss from "./frame.css" with { type: "text" };
import { createFrame } from "./frame.js";

function start() {
  adoptStyles(document, [tabsCss, pageCss, programCss, stepperCss, ownCss, frameCss]);
  const frame = createFrame(new URLSearchParams(location.search));
  follow(() => keepingFocus(() => render(frame(), document.body)));
}

// An element on its own says why the engine cannot start.
init().then(start, () => document.body.append(new StepJudge()));
