// The judge. Only its worker has it; the playground's own engine is built without.

export {
  asCsv,
  catalogue,
  checkAddedTest,
  chooseProgram,
  crashCauses,
  doubtfulTest,
  emptyProblem,
  hostSettings,
  Inspector,
  Judging,
  prepareSuite,
  readClass,
  readProblem,
  readTests,
  runTask,
  Tests,
  Tie,
} from "#engine/stepjudge.js";
