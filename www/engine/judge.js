// The judge. Only its worker has it; the playground's own engine is built without.

export {
  auditTests,
  catalogue,
  hostSettings,
  Inspector,
  Judging,
  makePack,
  marksAsCsv,
  prepareSuite,
  sumUp,
  Tie,
} from "#engine/stepjudge.js";
