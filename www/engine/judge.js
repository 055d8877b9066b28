// The judge. Only its worker has it; the playground's own engine is built without.

export {
  auditTests,
  catalogue,
  hostSettings,
  Judging,
  makePack,
  marksAsCsv,
  prepareSuite,
} from "#engine/stepjudge.js";
