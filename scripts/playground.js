#!/usr/bin/env node
// `stepjudge-playground`: serves the built page. PORT chooses the port.

import { fileURLToPath } from "node:url";
import { servePlayground, USUAL_PORT } from "./server.js";

if (process.argv.length > 2) {
  console.error(`Usage: [PORT=${USUAL_PORT}] stepjudge-playground\nServes the playground on this computer only.`);
  process.exit(["-h", "--help"].includes(process.argv[2]) ? 0 : 2);
}
await servePlayground(fileURLToPath(new URL("../dist/site", import.meta.url)));
