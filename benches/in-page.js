// Measurements that run inside the playground. Each is sent there as source, so it stands alone.

/** @typedef {import("../www/types/element.js").StepJudge} StepJudge */

/**
 * From a drop or a paste until the frame that shows its board is over, and the longest frame meanwhile.
 * @param {{ how: string, url: string }} job
 */
export async function arrival({ how, url }) {
  const frame = () => new Promise(requestAnimationFrame);
  const [element, area] = [
    document.querySelector("step-judge"),
    document.querySelector(".editor")?.shadowRoot?.querySelector(".cm-content"),
  ];
  const [blob, data] = [await (await fetch(url)).blob(), new DataTransfer()];
  if (how === "drop") data.items.add(new File([blob], "input"));
  else data.setData("text/plain", await blob.text());
  await frame();
  let isLoaded = false;
  for (const type of ["load", "error"]) element?.addEventListener(type, () => (isLoaded = true), { once: true });
  const start = performance.now();
  const init = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true, composed: true };
  area?.dispatchEvent(how === "drop" ? new DragEvent("drop", init) : new ClipboardEvent("paste", init));
  let [last, longest] = [start, 0];
  do {
    await frame();
    [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
  } while (!isLoaded);
  await new Promise((resolve) => setTimeout(resolve));
  return { total: performance.now() - start, longest };
}

/** For random seeks: the seek, the layout, the drawing and the rasterising together. */
export async function seeks() {
  const element = /** @type {StepJudge} */ (document.querySelector("step-judge"));
  const canvas = /** @type {HTMLCanvasElement} */ (element.shadowRoot?.querySelector("canvas"));
  const times = [];
  for (let round = 1; round <= 200; round++) {
    await new Promise((resolve) => setTimeout(resolve));
    // Callbacks run in order, so the board's own falls between these two.
    const frameStart = new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
    const start = performance.now();
    element.seek(Math.floor(((round * 0.618_034) % 1) * element.state().steps));
    const seeking = performance.now() - start;
    await new Promise(requestAnimationFrame);
    canvas.getBoundingClientRect();
    canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
    times.push(seeking + performance.now() - (await frameStart));
  }
  return times;
}

/** Frames missed out of 120, while playing from the start or while idle. @param {boolean} plays */
export async function droppedFrames(plays) {
  const element = /** @type {StepJudge} */ (document.querySelector("step-judge"));
  element.seek(0);
  if (plays) element.play();
  /** @returns {Promise<number>} */
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  const start = await frame();
  for (let count = 1; count < 120; count++) await frame();
  const elapsed = (await frame()) - start;
  element.pause();
  return Math.max(0, Math.round((elapsed * 60) / 1000) - 120);
}
