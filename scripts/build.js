// `npm run build`: sets up what is missing, then builds everything in dist/. The npm package has no
// compilers, so `prepare` leaves them out.

import { buildDist } from "./outputs.js";
import { say } from "./shell.js";

await buildDist({ hasCompilers: !process.argv.includes("--no-compilers") });
say("built dist/. The playground is dist/stepjudge.html, and the whole site is dist/site/.");
