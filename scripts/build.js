// `npm run build`: sets up what is missing, then builds everything in dist/. The npm package has no
// compilers, so `prepare` leaves them out.

import { ensurePackages } from "./toolchain.js";
import { buildWasm } from "./wasm.js";

ensurePackages();
await buildWasm();
// Imported late: it needs the packages that were just installed.
const { bundle } = await import("./bundle.js");
await bundle(!process.argv.includes("--no-compilers"));
