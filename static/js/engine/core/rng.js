/** Mulberry32. Released boards depend on every draw here, so none may change. */
export class Rng {
  /** @param {number} seed */
  constructor(seed) {
    this.state = seed | 0;
  }

  /** @returns {number} The next raw output, 0 to 2**32 - 1. */
  next32() {
    const state = (this.state = (this.state + 0x6d2b79f5) | 0);
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  }

  /** @param {number} bound @returns {number} 0 to `bound` - 1. */
  below(bound) {
    return this.next32() % bound;
  }

  /** @param {number} low @param {number} high @returns {number} Both ends included. */
  between(low, high) {
    return low + this.below(high - low + 1);
  }

  /** @template T @param {readonly T[]} items @returns {T} */
  choice(items) {
    return items[this.below(items.length)];
  }

  /** @param {readonly number[]} weights @returns {number} An index, as likely as its weight. */
  weighted(weights) {
    let ticket = this.below(weights.reduce((sum, weight) => sum + weight, 0));
    let index = 0;
    while (ticket >= weights[index]) ticket -= weights[index++];
    return index;
  }

  /** @template T @param {Iterable<T>} items @returns {T[]} A new list in Fisher-Yates order. */
  shuffled(items) {
    const result = [...items];
    for (let place = result.length - 1; place > 0; place--) {
      const other = this.below(place + 1);
      [result[place], result[other]] = [result[other], result[place]];
    }
    return result;
  }
}
