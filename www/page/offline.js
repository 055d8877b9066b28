// Offers stepjudge-full.html. Many hosts refuse a file so large, so it is put together here from the site's own files.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { allFiles, mayHaveCompilers, outdated } from "../runner/toolchains.js";
import { fullPage, NOTICES } from "../share/full-page.js";
import { fetchText, site } from "./home.js";
import { troubleAlert } from "./trouble.js";
import { aside, download, saveButton } from "./widgets.js";

const FILE = "stepjudge-full.html";

/** @param {import("../locales/words.js").Words} words */
export function createOfflineOffer(words) {
  /** The share that has been downloaded, while that goes on. */
  const progress = signal(/** @type {number | null} */ (null));
  const trouble = signal(/** @type {Error | null} */ (null));

  async function save() {
    [progress.value, trouble.value] = [0, null];
    try {
      const [page, ...notices] = await Promise.all(["stepjudge.html", ...NOTICES].map(fetchText));
      const files = await allFiles({ onProgress: (done, total) => (progress.value = done / total) });
      if (!files.every(([file]) => page.includes(file))) throw outdated();
      download(FILE, await fullPage(page, notices, files, base64));
    } catch (error) {
      trouble.value = /** @type {Error} */ (error);
    }
    progress.value = null;
  }

  return () =>
    !site || !mayHaveCompilers()
      ? nothing
      : html`<section><h3 class="heading">${words.text("offline")}</h3>${aside(words.text("offline.what"))}
          <div class="row">${saveButton(words.text("download", { file: FILE }), save, { disabled: progress.value !== null })}
            ${progress.value === null ? nothing : html`<progress aria-label=${words.text("offline")} value=${progress.value}></progress>`}</div>
          ${trouble.value ? troubleAlert(trouble.value, words) : nothing}</section>`;
}

/** @param {Blob} piece @returns {Promise<string>} */
const base64 = (piece) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(String(reader.result).split(",")[1]),
      onerror: () => reject(reader.error),
    });
    reader.readAsDataURL(piece);
  });
