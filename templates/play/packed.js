/** The states of a mark. In a grid of two digits, NO is the first and YES the second. */
export const [OPEN, YES, NO] = [0, 1, 2];

/** Reads the numbers that engine/marks/family/playing.cpp has packed into a string. */
export class Packed {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
    this.at = 0;
  }

  /** @returns {number} */
  number() {
    const code = this.text.charCodeAt(this.at++);
    return code < 93 ? code - 61 + 31 * this.number() : code - 93;
  }

  list() {
    let last = 0;
    return Array.from({ length: this.number() }, () => {
      const step = this.number();
      return (last += step % 2 === 0 ? step / 2 : -(step + 1) / 2);
    });
  }

  /** @returns {Point} */
  point() {
    return [this.number() / 2, this.number() / 2];
  }

  /** @returns {Choices} */
  choices() {
    const choices = new Map();
    for (const state of [YES, NO]) for (const mark of this.list()) choices.set(mark, state);
    return choices;
  }

  /**
   * Reads one item after another, to the end.
   * @template Item
   * @param {(packed: Packed) => Item} read
   */
  all(read) {
    const items = [];
    while (this.at < this.text.length) items.push(read(this));
    return items;
  }
}
