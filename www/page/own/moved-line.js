// Follows one line of a program through an edit.

/** Its new number, or 0 if it cannot be told. @param {number} line @param {string} before @param {string} after */
export function movedLine(line, before, after) {
  const [old, now] = [before, after].map((source) => source.split("\n").map((text) => text.trim()));
  const most = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === now[start]) start++;
  while (start + end < most && old.at(-1 - end) === now.at(-1 - end)) end++;
  if (line <= start) return line;
  if (line > old.length - end) return line + now.length - old.length;
  // It is among the lines that have changed. Those with its text keep their order.
  const places = (/** @type {string[]} */ lines) =>
    [...lines.keys()].filter((place) => place >= start && place < lines.length - end && lines[place] === old[line - 1]);
  const [was, is] = [places(old), places(now)];
  if (was.length === is.length) return is[was.indexOf(line - 1)] + 1;
  const isEditedAlone = old.length - start - end === 1 && start + end < now.length && now[start];
  return isEditedAlone && !is.length ? line : 0;
}
