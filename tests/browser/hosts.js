// The host pages that the element is tried in, in every browser.

export const SCRIPT = '<script src="embed.js"></script>';
export const TAIL_CHASE = "3 8 20 0 7 1 2 1 3 1 4 1 5 1 6 1 7 1 8";

/** Each asks the element for a width of its own. */
export const LAYOUTS = {
  "a flex row": (inside) => `<div style="display: flex">${inside}</div>`,
  "a centred grid": (inside) => `<div style="display: grid; place-items: center">${inside}</div>`,
  "a float": (inside) => `<div style="float: right; clear: both">${inside}</div>`,
  "an inline block": (inside) => `<div><span style="display: inline-block">${inside}</span></div>`,
  "a table cell": (inside) => `<table><tr><td>1</td><td>${inside}</td></tr></table>`,
};
