// The judge. Only its worker has it; the playground's own engine is built without.

export {
  asCsv,
  auditTests,
  catalogue,
  checkOwnTest,
  hostSettings,
  Inspector,
  Judging,
  makePack,
  prepareSuite,
  readClass,
  readProblem,
  readTests,
  sumUp,
  Tests,
  Tie,
} from "#engine/stepjudge.js";
