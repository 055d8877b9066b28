// Undo and redo for the input, as a list of whole texts.

const MOST_TEXTS = 200;
const MOST_CHARACTERS = 150_000_000;

export class History {
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  /** @type {unknown} */
  #lastGesture = null;

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Changes in a row with one `gesture`, such as typing or one stroke, are undone together. @param {string} before @param {unknown} [gesture] */
  record(before, gesture) {
    if (!gesture || gesture !== this.#lastGesture) this.#past.push(before);
    this.#lastGesture = gesture;
    this.#future = [];
    const characters = () => this.#past.reduce((sum, text) => sum + text.length, 0);
    while (this.#past.length > MOST_TEXTS || characters() > MOST_CHARACTERS) this.#past.shift();
  }

  /** The text one change back (-1) or forward (1), if there is one. @param {1 | -1} way @param {string} now */
  travel(way, now) {
    const [from, to] = way < 0 ? [this.#past, this.#future] : [this.#future, this.#past];
    this.#lastGesture = null;
    if (from.length) to.push(now);
    return from.pop();
  }
}
