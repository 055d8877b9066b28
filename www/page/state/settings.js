// The user's preferences, and the page's wording in the language that they choose.

import { batch, signal } from "@preact/signals-core";
import { chooseLanguage, Words } from "../../locales/words.js";
import { loadPreferences, savePreferences } from "../store/preferences.js";

export class Settings {
  #preferences = signal(loadPreferences());
  /** Whether the last link opened in this tab turned the hints and the solutions off. @readonly */
  isHomework = signal(false);

  /** @param {import("../../locales/words.js").Table[]} strings */
  constructor(strings) {
    this.words = new Words(chooseLanguage(this.preferences.lang), strings);
  }

  get preferences() {
    return this.#preferences.value;
  }

  /** @param {import("../store/preferences.js").Preferences} changes */
  prefer(changes, isKept = true) {
    if (isKept) savePreferences(changes);
    batch(() => {
      this.#preferences.value = { ...this.preferences, ...changes };
      this.words.language = chooseLanguage(this.preferences.lang);
    });
  }
}
