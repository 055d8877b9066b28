// Wording in English, Romanian and Korean.
//
// A table maps a key to its template in each language. `{name}` stands for an argument, and
// `{name|one|other}` (in Romanian `{name|one|few|other}`) picks a word by that argument's number.
// The engine words its own messages in English, so their entries have no "en".

import { computed, signal } from "@preact/signals-core";

/** @import { Message } from "#engine/stepjudge.js" */
/** @typedef {keyof typeof LANGUAGES} Language */
/** @typedef {Record<string, Partial<Record<Language, string>>>} Table */
/** @typedef {Record<string, string | number | Message>} Args */

export const LANGUAGES = { en: "English", ro: "Română", ko: "한국어" };

/** The order of the plural forms in a template. @type {Record<Language, string[]>} */
export const PLURALS = { en: ["one", "other"], ro: ["one", "few", "other"], ko: ["other"] };

/**
 * The first language offered that we speak, then the browser's, then English.
 * @param {(string | null | undefined)[]} tags
 */
export function chooseLanguage(...tags) {
  const languages = [...tags, ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0] ?? "");
  return /** @type {Language} */ (languages.find((language) => Object.hasOwn(LANGUAGES, language)) ?? "en");
}

/** Keeps each pair of coordinates on one line. @param {string} text */
const unbroken = (text) => text.replace(/(\(-?\d+,) (?=-?\d+\))/g, "$1\xa0");

export class Words {
  #tables;
  #language;
  #plurals = computed(() => new Intl.PluralRules(this.language));
  #numbers = computed(() => new Intl.NumberFormat(this.language));

  /** @param {Language} language @param {Table[]} tables */
  constructor(language, tables) {
    this.#language = signal(language);
    this.#tables = tables;
  }

  /** A signal, so whatever is worded while rendering follows it. */
  get language() {
    return this.#language.value;
  }

  set language(language) {
    this.#language.value = language;
  }

  /** A string of the interface. @param {string} key @param {Args} [args] */
  text(key, args = {}) {
    return this.#fill(this.#template(key) ?? key, args, (number) => this.number(number));
  }

  /**
   * A message of the engine. Its numbers stay bare, as they must be typed.
   * @param {Message} message
   * @returns {string}
   */
  message({ code, message, args }) {
    const template = this.#template(code);
    return template ? this.#fill(template, args, String) : unbroken(message);
  }

  /**
   * An error or a warning, with its place if it has one.
   * @param {Partial<import("../types/index.js").InputError> & { file?: string, args?: Args }} error
   * @param {string} placeKey The key of the sentence that gives the place.
   */
  fault({ code = "", message = "", line, column = 1, sentences, file = "", args }, placeKey = "fault.place") {
    if (!line || !sentences) return this.#template(code) ? this.text(code, { file, ...args }) : message;
    const cause = sentences.map((sentence) => this.message(sentence)).join(" ");
    return this.text(placeKey, { line: String(line), column: String(column), cause });
  }

  /** Digits are grouped only from five up, so that rows and columns read as they are typed. @param {number} number */
  number(number) {
    return Math.abs(number) < 10_000 && Number.isInteger(number) ? String(number) : this.#numbers.value.format(number);
  }

  /** A whole number, bare or in groups as `number` writes them; null for anything else. @param {string} text */
  readNumber(text) {
    const mark = this.#numbers.value.format(1e6)[1];
    const [first, ...groups] = text.trim().replaceAll(mark, " ").split(/\s/);
    const isWhole =
      (groups.length ? /^-?\d{1,3}$/ : /^-?\d+$/).test(first) && groups.every((group) => /^\d{3}$/.test(group));
    return isWhole ? Number(first + groups.join("")) : null;
  }

  /** @param {string} key */
  #template(key) {
    return this.#tables.find((table) => Object.hasOwn(table, key))?.[key][this.language];
  }

  /** @param {string} template @param {Args} args @param {(number: number) => string} format */
  #fill(template, args, format) {
    const text = template.replace(/\{(\w+)((?:\|[^|}]*)*)\}/g, (_, name, choices) => {
      const value = args[name];
      if (choices)
        return choices.split("|")[1 + PLURALS[this.language].indexOf(this.#plurals.value.select(Number(value)))];
      if (typeof value === "object") return this.message(value);
      return typeof value === "number" ? format(value) : value;
    });
    return unbroken(text);
  }
}
