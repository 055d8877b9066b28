// The solution, the generator and the checker of a user's own problem. They stay compiled from one judging to the next.

/** @import { Role } from "#engine/stepjudge.js" */
/** @import { Compile, Compiled, Host } from "./types.js" */

/** Enough for the programs of a homework's exercises. */
const MOST_KEPT = 12;
/** In bytes: of an input whose run is kept. */
const LONGEST_KEPT = 2000;

export class Helpers {
  /** By the request that compiled them, the oldest first. @type {Map<string, { host: Host, reply: Compiled }>} */
  #kept = new Map();
  /** @type {Map<Role, { host: Host, source: string }>} */
  #inRole = new Map();
  /** One interpreter runs all that are in Python. @type {Host | undefined} */
  #python;

  get hasPython() {
    return Boolean(this.#python);
  }

  /** @param {Role} role @param {Compile} request @param {() => Promise<Host>} open */
  async compile(role, request, open) {
    const key = JSON.stringify(request);
    let made = this.#kept.get(key);
    if (!made) {
      if (request.language === "python") this.#python ??= await open();
      const host = (request.language === "python" && this.#python) || (await open());
      made = { host, reply: await host.compile({ ...request, isHelper: true }) };
    }
    this.#kept.delete(key);
    if (made.reply !== "given-up") this.#kept.set(key, made);
    this.#inRole.set(role, { host: made.host, source: request.source });
    const inUse = Array.from(this.#inRole.values(), ({ host }) => host);
    for (const [old, { host }] of [...this.#kept].slice(0, -MOST_KEPT)) {
      if (host !== this.#python && inUse.includes(host)) continue;
      this.#kept.delete(old);
      if (host !== this.#python) host.close();
    }
    return made.reply;
  }

  /** What was last compiled in a role. @param {Role} role @param {import("./examine.js").KnownRuns} [knownRuns] @returns {Pick<Host, "run" | "slowness">} */
  of(role, knownRuns) {
    const { host, source } = /** @type {{ host: Host, source: string }} */ (this.#inRole.get(role));
    /** @type {Host["run"]} */
    async function run(job) {
      const isKept = knownRuns && role !== "checker" && job.input.length <= LONGEST_KEPT;
      const key = isKept ? JSON.stringify([source, job.supply, job.input.join()]) : "";
      const ran = knownRuns?.get(key) ?? (await host.run({ ...job, source }));
      if (isKept && typeof ran.exit === "object") knownRuns.set(key, ran);
      return ran;
    }
    return { slowness: host.slowness, run };
  }

  close = () => {
    for (const { host } of this.#kept.values()) host.close();
    this.#python?.close();
    this.#kept.clear();
    this.#python = undefined;
  };
}
