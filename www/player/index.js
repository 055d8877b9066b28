// Imported as "stepjudge/element": defines <step-judge> with every problem, and exports its class.

import { VIEWS } from "../views/index.js";
import { define } from "./element.js";

export { StepJudge } from "./element.js";

define(VIEWS);
