// Where one output differs from another.

/**
 * Each line of a text: whole if the other has the same, and else as what comes before the difference, the difference
 * and what comes after it. A difference is made of whole words, numbers and spaces. It is empty where something is missing.
 * @param {string} text
 * @param {string} other
 */
export function differences(text, other) {
  const others = other.split("\n");
  const piecesOf = (line = "") => line.trimEnd().match(/[\p{L}\p{N}.]+|./gu) ?? [];
  return text.split("\n").map((line, place) => {
    const [own, theirs] = [piecesOf(line), piecesOf(others[place])];
    const most = Math.min(own.length, theirs.length);
    let [start, end] = [0, 0];
    while (start < most && own[start] === theirs[start]) start++;
    while (start + end < most && own.at(-1 - end) === theirs.at(-1 - end)) end++;
    if (start === own.length && start === theirs.length) return [line];
    return [own.slice(0, start), own.slice(start, own.length - end), own.slice(own.length - end)].map((part) =>
      part.join(""),
    );
  });
}
