// Reads a file that should hold a program.

import { coded } from "../engine/boot.js";
import { foreignLanguageOfFile, readSource } from "../engine/lab.js";
import { LARGEST_PROGRAM } from "./source-code.js";

/** Throws an error that the page can word. @param {File} file */
export async function readProgram(file) {
  const language = foreignLanguageOfFile(file.name);
  if (language) throw Object.assign(coded("program.foreign", "It is not run."), { args: { language } });
  if (file.size > LARGEST_PROGRAM) throw coded("program.too-large", "It is too large.");
  return readSource(file).catch((error) => Promise.reject(coded("file.unreadable", error.message)));
}
