// Where other people's code runs: workers of a frame that has no origin and may load nothing. So they
// cannot reach the network, this page or its storage, and one that hangs can be ended.

import { wrap } from "comlink";
import { coded } from "../engine/boot.js";
import { unpack } from "./unpack.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
/** A host's own policy may keep the frame's script from running, and nothing tells of that. */
const START_MS = 15_000;

/**
 * The frame's script. For each message it starts a worker and hands it the first port. The second is
 * for ending it, and for telling that it broke.
 */
const FRAME_SCRIPT = `
  addEventListener("message", ({ source, data, ports: [talk, control] }) => {
    if (source !== parent) return;
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.postMessage(null, [talk]);
    worker.onerror = ({ message }) => control.postMessage(String(message));
    control.onmessage = () => worker.terminate();
  });
  parent.postMessage("ready", "*");`;

/** @type {Promise<Window> | null} */
let opening = null;

/** @returns {Promise<Window>} */
function open() {
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      opening = null;
      frame.remove();
      reject(coded("runner-failed", "The frame did not start. This site's Content-Security-Policy may forbid it."));
    }, START_MS);
    addEventListener("message", function ready({ source }) {
      if (!source || source !== frame.contentWindow) return;
      clearTimeout(timer);
      removeEventListener("message", ready);
      resolve(frame.contentWindow);
    });
    document.documentElement.append(frame);
  });
}

/** A worker in the frame, and the calls that it serves. @template Api */
export class Sandboxed {
  #remote;
  #control;
  /** The calls under way. @type {Set<(error: Error) => void>} */
  #waiting = new Set();
  /** @type {Error | null} */
  #end = null;

  /** @param {Blob} script From a toolchain. @returns {Promise<Sandboxed<any>>} */
  static async start(script) {
    opening ??= open();
    const [frame, text] = await Promise.all([opening, unpack(script).text()]);
    const [talk, control] = [new MessageChannel(), new MessageChannel()];
    frame.postMessage(text, "*", [talk.port2, control.port2]);
    return new Sandboxed(talk.port1, control.port1);
  }

  /** @param {MessagePort} talk @param {MessagePort} control */
  constructor(talk, control) {
    this.#remote = /** @type {import("comlink").Remote<Api>} */ (wrap(talk));
    this.#control = control;
    control.onmessage = ({ data }) => this.end(data);
  }

  get isEnded() {
    return this.#end !== null;
  }

  /**
   * Makes a call, which fails if the worker ends first.
   * @template T
   * @param {(api: import("comlink").Remote<Api>) => Promise<T>} call
   * @returns {Promise<T>}
   */
  ask(call) {
    return new Promise((resolve, reject) => {
      if (this.#end) return reject(this.#end);
      this.#waiting.add(reject);
      call(this.#remote)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  end(why = "It was stopped.") {
    this.#end ??= coded("runner-failed", why);
    this.#control.postMessage(null);
    for (const reject of this.#waiting) reject(this.#end);
  }
}

/**
 * A worker that serves many programs. It is started when first wanted, and again after it has ended or been ended.
 * @template Api
 * @param {string} script
 * @param {(api: import("comlink").Remote<Api>, toolchain: import("./types.js").Toolchain) => Promise<unknown>} start
 */
export function shared(script, start) {
  /** @type {Promise<Sandboxed<Api>> | null} */
  let last = null;
  const get = (/** @type {import("./types.js").Toolchain} */ toolchain) => {
    const known = last?.catch(() => null);
    last = (async () => {
      const running = await known;
      if (running && !running.isEnded) return running;
      const worker = /** @type {Sandboxed<Api>} */ (await Sandboxed.start(toolchain[script]));
      await worker.ask((api) => start(api, toolchain));
      return worker;
    })();
    return last;
  };
  return { get, end: () => void last?.then((worker) => worker.end(), String) };
}
