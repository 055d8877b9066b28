// The divider that sets the editor's size: its width where the results stand beside it, and else its height.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { clamp } from "../../../clamp.js";
import { follow } from "../../../follow.js";
import { read, write } from "../../store/records.js";

const [KEY, VERSION] = ["stepjudge.divider", 1];
/** As in program.css. */
const BESIDE = "(min-width: 1000px) and (min-height: 560px)";
/** In hundredths of the window. */
const SIZES = { width: { usual: 42, min: 25, max: 70 }, height: { usual: 44, min: 15, max: 85 } };
const KEY_STEP = 2;

/** @param {import("../../../locales/words.js").Words} words @param {HTMLElement} editor */
export function createDivider(words, editor) {
  const [query, kept] = [matchMedia(BESIDE), read("localStorage", KEY, VERSION)];
  const isBeside = signal(query.matches);
  query.addEventListener("change", () => (isBeside.value = query.matches));
  const side = () => (isBeside.value ? "width" : "height");
  /** @param {keyof typeof SIZES} name */
  const opening = (name) => clamp(Number(kept?.[name]) || SIZES[name].usual, SIZES[name].min, SIZES[name].max);
  const shares = signal({ width: opening("width"), height: opening("height") });
  follow(() => {
    for (const [name, share] of Object.entries(shares.value))
      document.documentElement.style.setProperty(`--editor-${name}`, String(share));
  });

  /** @param {number} share */
  function resize(share) {
    const { min, max } = SIZES[side()];
    shares.value = { ...shares.value, [side()]: clamp(share, min, max) };
    write("localStorage", KEY, { version: VERSION, ...shares.value });
  }

  /** @param {PointerEvent & { target: Element }} event */
  function drag({ target, pointerId, clientX, clientY }) {
    if (!target.hasPointerCapture(pointerId)) return;
    const height = clientY - editor.getBoundingClientRect().top - target.clientHeight / 2;
    resize(100 * (isBeside.value ? clientX / innerWidth : height / innerHeight));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -100, End: 100 }[event.key];
    if (!by) return;
    event.preventDefault();
    resize(shares.value[side()] + by * KEY_STEP);
  }

  /** @param {PointerEvent & { target: Element }} event */
  const grab = ({ target, pointerId }) => target.setPointerCapture(pointerId);

  return () => {
    const [{ usual, min, max }, label] = [SIZES[side()], words.text("program.divider")];
    return html`<div class="divider" role="separator" tabindex="0" aria-label=${label} title=${label}
      aria-orientation=${isBeside.value ? "vertical" : "horizontal"} aria-valuemin=${min} aria-valuemax=${max}
      aria-valuenow=${Math.round(shares.value[side()])} @pointerdown=${grab} @pointermove=${drag} @keydown=${onKey}
      @dblclick=${() => resize(usual)}></div>`;
  };
}
