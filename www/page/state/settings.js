// The user's preferences, and the page's wording in the language that they choose.

import { signal } from "@preact/signals-core";
import { chooseLanguage, Words } from "../../locales/words.js";
import { DARK, resolveTheme } from "../../styles/adopt.js";
import { loadPreferences, savePreferences } from "../store/preferences.js";

export class Settings {
  #preferences = signal(loadPreferences());
  #isDark = signal(DARK.matches);
  /** The language that the open link asks for. @type {string | undefined} */
  #linkLanguage;
  /** Whether the last link in this tab has turned the hints and the solutions off. @readonly */
  isHomework = signal(false);

  /** @param {import("../../locales/words.js").Table[]} strings */
  constructor(strings) {
    this.words = new Words(chooseLanguage(this.preferences.lang), strings);
    DARK.addEventListener("change", () => (this.#isDark.value = DARK.matches));
  }

  get preferences() {
    return this.#preferences.value;
  }

  /** @param {import("../store/preferences.js").Preferences} changes */
  prefer(changes) {
    savePreferences(changes);
    if (changes.lang) this.#linkLanguage = undefined;
    this.#preferences.value = { ...this.preferences, ...changes };
    this.#speak();
  }

  /** Takes the settings of a link, which are never stored. @param {{ lang?: string, homework?: boolean }} link */
  visit({ lang, homework }) {
    this.#linkLanguage = lang;
    this.isHomework.value = Boolean(homework);
    this.#speak();
  }

  /** The language that the link or the user has chosen, if either has. */
  get chosenLanguage() {
    void this.words.language;
    return this.#linkLanguage ?? this.preferences.lang;
  }

  /** Follows the system unless the user has chosen. */
  get theme() {
    void this.#isDark.value;
    return resolveTheme(this.preferences.theme);
  }

  #speak() {
    this.words.language = chooseLanguage(this.#linkLanguage, this.preferences.lang);
  }
}
