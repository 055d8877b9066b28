// Tries one solution's mutants in a thread of its own, so that auditing them holds up no other's clock.

import { parentPort, workerData } from "node:worker_threads";
import { init } from "../../www/engine/boot.js";
import { tryMutants } from "./trial.js";

await init();
const { stepjudge, file, count } = workerData;
await tryMutants(
  stepjudge,
  file,
  count,
  () => true,
  (fate) => parentPort?.postMessage(fate),
);
