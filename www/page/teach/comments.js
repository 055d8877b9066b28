// Translates the comments of a model solution.

/** A comment that is a sentence. One that is code starts with more spaces. */
export const COMMENT = /(?<=(?:^|\s)(?:\/\/|#) )[A-Z].*/gm;

/** Each is found in the table by its English. @param {string} source @param {import("../../locales/words.js").Table} table @param {import("../../locales/words.js").Language} language */
export const withCommentsIn = (source, table, language) =>
  source.replace(COMMENT, (comment) => Object.values(table).find(({ en }) => en === comment)?.[language] ?? comment);
