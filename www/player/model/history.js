// Undo and redo for an input box, as a list of whole texts. The browser's own goes wrong once a
// script has set the text.

const MOST_TEXTS = 200;
const MOST_CHARACTERS = 150_000_000;

export class History {
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  /** @type {unknown} */
  #lastGesture = null;

  /**
   * Changes in a row with one `gesture`, such as typing, are undone together.
   * @param {string} before
   * @param {unknown} [gesture]
   */
  record(before, gesture) {
    if (!gesture || gesture !== this.#lastGesture) this.#past.push(before);
    this.#lastGesture = gesture;
    this.#future = [];
    const characters = () => this.#past.reduce((sum, text) => sum + text.length, 0);
    while (this.#past.length > MOST_TEXTS || characters() > MOST_CHARACTERS) this.#past.shift();
  }

  /** The next change is undone by itself, whatever its gesture. */
  endGesture() {
    this.#lastGesture = null;
  }

  /**
   * The text one change back (-1) or forward (1), if there is one.
   * @param {1 | -1} way
   * @param {string} now
   */
  travel(way, now) {
    const [from, to] = way < 0 ? [this.#past, this.#future] : [this.#future, this.#past];
    this.endGesture();
    if (from.length) to.push(now);
    return from.pop();
  }
}
