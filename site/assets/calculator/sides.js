"use strict";

/** The players of a game, in order. Mirrors regelwerk/model/sides.py. */
class Sides {
  /** @param {string[]} names */
  constructor(names) {
    this.names = names;
  }

  /** Who has an input, value or requirement of their own. @param {boolean} [perPlayer] */
  owners(perPlayer) {
    return perPlayer ? this.names : ["game"];
  }

  /** Whose input or value `reference` means, in a formula that is worked out for `reader`.
   * @param {string} reference @param {string} reader */
  ownerMeant(reference, reader) {
    if (reference === "opponent") return this.names.filter((name) => name !== reader)[0];
    return reference === "own" ? reader : reference;
  }

  /** The side with the highest score, unless it shares that score. @param {Exact[]} scores one for each side */
  winner(scores) {
    const leaders = this.names.filter((_, index) => scores.every((one) => scores[index].compare(one) >= 0));
    return leaders.length === 1 ? leaders[0] : null;
  }
}
