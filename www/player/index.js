// Imported as "stepjudge/element": defines <step-judge> with every problem and with saved runs, and exports its class.

import { register } from "./registry.js";
import { savedRuns } from "./saved-runs.js";

export { StepJudge } from "./builtin.js";

register(new Map([["own", savedRuns]]));
