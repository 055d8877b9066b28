// The plugins of every stepjudge script in the page. The first script defines the element, and the
// later ones add their problems here.

import { pluginsOf } from "./model/plugin.js";

/** Other releases use this key, `kits` and "stock" too. The number goes up when a plugin changes shape. */
const KEY = Symbol.for("stepjudge.shelf.1");

const page = /** @type {{ [KEY]?: typeof own }} */ (globalThis);
const own = Object.assign(new EventTarget(), { kits: pluginsOf({}) });
page[KEY] ??= own;
const registry = page[KEY];

export const plugins = registry.kits;

/** @param {typeof plugins} more */
export function register(more) {
  for (const [name, plugin] of more) if (!plugins.has(name)) plugins.set(name, plugin);
  registry.dispatchEvent(new Event("stock"));
}

/** @param {() => void} listener @param {AbortSignal} signal */
export const onRegister = (listener, signal) => registry.addEventListener("stock", listener, { signal });

export const startEngines = () => Promise.all([...plugins.values()].map(({ init }) => init()));
