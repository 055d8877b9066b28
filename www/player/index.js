// Imported as "stepjudge/element": defines <step-judge>, and exports its class.

export { StepJudge } from "./element.js";
