// The homework that is open. A problem that is not in it is a homework of one.

import { signal } from "@preact/signals-core";

/**
 * @typedef {object} Exercise
 * @property {string} id It stays the same in a corrected version.
 * @property {string} problem
 * @property {string} [folder] The one that it came in.
 */
/**
 * @typedef {object} Homework
 * @property {string} name What it and its class are stored under.
 * @property {string} id What its files are known by in any browser.
 * @property {string} title
 * @property {Exercise[]} exercises
 * @property {boolean} [isForPupils]
 * @property {string} [pupil] The name to hand it in under.
 * @property {Record<string, string>} [passed] By exercise, a stamp of the last program that passed.
 */

/** Those that have been opened, by name. All their problems are in the catalog. */
export const homeworks = signal(/** @type {Record<string, Homework | undefined>} */ ({}));
export const openName = signal("");
export const openHomework = () => homeworks.value[openName.value];

/** The open one, if a problem is in it. @param {string} problem */
export const homeworkWith = (problem) =>
  openHomework()?.exercises.some((one) => one.problem === problem) ? openHomework() : undefined;

/** @param {string} name A homework's or a problem's. @returns {Exercise[]} */
export const exercisesOf = (name) => homeworks.value[name]?.exercises ?? [{ id: name, problem: name }];
