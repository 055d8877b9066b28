// The kits of every stepjudge script in the page. The first script defines the element, and the
// later ones add their problems here.

import { kitsOf } from "./model/kit.js";

/** Its number goes up when a kit changes shape, so that scripts of unlike releases keep apart. */
const KEY = Symbol.for("stepjudge.shelf.1");

const page = /** @type {{ [KEY]?: typeof own }} */ (globalThis);
const own = Object.assign(new EventTarget(), { kits: kitsOf({}) });
page[KEY] ??= own;

/** Fires "stock" when a kit has been added. */
export const shelf = page[KEY];

/** @param {Parameters<typeof kitsOf>[0]} views */
export function stock(views) {
  for (const [name, kit] of kitsOf(views)) if (!shelf.kits.has(name)) shelf.kits.set(name, kit);
  shelf.dispatchEvent(new Event("stock"));
}

export const startEngines = () => Promise.all([...shelf.kits.values()].map(({ init }) => init()));
