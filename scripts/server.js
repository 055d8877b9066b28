// A small server for a folder of static files, on loopback only.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const USUAL_PORT = 4173;

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".bin": "application/octet-stream",
};

/**
 * @param {string} folder
 * @param {number} port 0 for any free one.
 * @returns {Promise<{ url: string, close(): void }>}
 */
export function serve(folder, port) {
  const server = createServer(async (request, response) => {
    const [, name] = request.url?.match(/^\/((?:[\w-]+\/)*[\w-][\w.-]*)?(?:\?|$)/) ?? [null, "?"];
    const file = name ?? "index.html";
    const content = await readFile(join(folder, file)).catch(() => null);
    const type = (content && TYPES[extname(file)]) ?? "text/plain";
    response.writeHead(content ? 200 : 404, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" });
    response.end(content ?? "Not found");
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() });
    });
  });
}

/** Serves on the port that PORT names, and prints the address. @param {string} site */
export async function servePlayground(site) {
  const { PORT } = process.env;
  try {
    const { url } = await (PORT ? serve(site, Number(PORT)) : serve(site, USUAL_PORT).catch(() => serve(site, 0)));
    console.log(`The playground is at ${url} (Ctrl+C stops it)`);
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    const reason = code === "EADDRINUSE" ? "it is in use" : code;
    console.error(`Cannot serve on port ${PORT}: ${reason}. Set PORT to another.`);
    process.exit(2);
  }
}
