// The words for a compiler's download.

/** @import { Words } from "./state/index.js" */
/** @typedef {{ done: number, total: number }} Bytes */

/** @param {number} bytes */
export const megabytes = (bytes) => Math.round(bytes / 1e6);

/** @param {Bytes} bytes @param {Words} words */
export const amountFetched = ({ done, total }, words) =>
  words.text("program.fetched", { done: megabytes(done), total: megabytes(total) });

/** @param {Bytes} bytes @param {Words} words */
export const nowFetching = (bytes, words) => `${words.text("program.step.fetching")} ${amountFetched(bytes, words)}`;
