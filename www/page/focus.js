// Keeps the keyboard's focus near a control that goes away or is disabled.

/**
 * The focus goes to what held the control, and not to a neighbour, which a key that is still down would press.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  const holders = [];
  for (let one = focused?.parentElement; one; one = one.parentElement) holders.push(one);
  draw();
  const isUsable = (/** @type {Element} */ one) => one.isConnected && !one.closest(":disabled, [hidden]");
  if (!focused || isUsable(focused) || ![focused, document.body].includes(document.activeElement ?? focused)) return;
  const holder = holders.find((one) => isUsable(one) && one.getClientRects().length);
  if (holder && !holder.hasAttribute("tabindex")) {
    holder.tabIndex = -1;
    holder.addEventListener("blur", () => holder.removeAttribute("tabindex"), { once: true });
  }
  holder?.focus({ preventScroll: true });
}
