// The judge. Only its worker has it; the playground's own engine is built without.

export {
  asCsv,
  catalogue,
  checkAddedTest,
  hostSettings,
  Inspector,
  Judging,
  prepareSuite,
  rankWithVariable,
  readClass,
  readProblem,
  readTests,
  runTask,
  sumUp,
  Tests,
  Tie,
} from "#engine/stepjudge.js";
