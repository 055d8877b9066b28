// The judge. Only its worker has it; the playground's own engine is built without.

export {
  asCsv,
  catalogue,
  checkAddedTest,
  choosePrograms,
  crashCauses,
  doubtfulTest,
  emptyProblem,
  hostSettings,
  Inspector,
  isSaved,
  Judging,
  prepareSuite,
  readClass,
  readHomework,
  readProblem,
  readTests,
  runTask,
  Tests,
  Tie,
} from "#engine/stepjudge.js";
