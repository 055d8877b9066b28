#!/usr/bin/env node
// `stepjudge-playground`: serves the built page. PORT chooses the port.

import { fileURLToPath } from "node:url";
import { serve } from "./server.js";

const USUAL_PORT = 4173;
const site = fileURLToPath(new URL("../dist/site", import.meta.url));
const { PORT } = process.env;

if (process.argv.length > 2) {
  console.error(`Usage: [PORT=${USUAL_PORT}] stepjudge-playground\nServes the playground on this computer only.`);
  process.exit(["-h", "--help"].includes(process.argv[2]) ? 0 : 2);
}
try {
  const { url } = await (PORT ? serve(site, Number(PORT)) : serve(site, USUAL_PORT).catch(() => serve(site, 0)));
  console.log(`The playground is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  const { code } = /** @type {NodeJS.ErrnoException} */ (error);
  console.error(`Cannot serve on port ${PORT}: ${code === "EADDRINUSE" ? "it is in use" : code}. Set PORT to another.`);
  process.exit(2);
}
