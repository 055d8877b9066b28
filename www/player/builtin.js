// Defines <step-judge> with every built-in problem, and exports its class.

import { VIEWS } from "../views/index.js";
import { define } from "./element.js";

export { StepJudge } from "./element.js";

define(VIEWS);
