// The judge. Only its worker has it; the playground's own engine is built without.

export { adapt, catalogue, Judging, prepareSuite } from "#engine/stepjudge.js";
