// The judge. Only its worker has it; the playground's own engine is built without.

export {
  adapt,
  auditTests,
  catalogue,
  Judging,
  makePack,
  marksAsCsv,
  prepareSuite,
  warningNotes,
} from "#engine/stepjudge.js";
