// `npm start`: sets up what is missing, builds the site, and serves it.

import { join } from "node:path";
import { buildLocalSite } from "./outputs.js";
import { servePlayground } from "./server.js";
import { root } from "./shell.js";

const site = join(root, "build/site");
await buildLocalSite(site);
await servePlayground(site);
