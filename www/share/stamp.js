/** A few letters that differ for different texts, but for a chance of one in four billion. @param {string} text */
export function stampOf(text) {
  let hash = 1;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16_777_619);
  return (hash >>> 0).toString(36);
}
