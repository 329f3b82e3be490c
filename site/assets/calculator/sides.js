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

  /** `players` or `opponents`, in a formula that is worked out for `reader`. @param {string} group @param {string} reader */
  group(group, reader) {
    return this.names.filter((name) => group === "players" || name !== reader);
  }

  /** Equal scores share a place: 1, 1, 3. @param {(Exact | boolean)[]} scores one for each side */
  placings(scores) {
    return scores.map(
      (own) => 1 + scores.filter((other) => Exact.of(other).compare(Exact.of(own)) > 0).length,
    );
  }

  /** The side that is alone in first place. A lone player who misses the condition has not won.
   * @param {(Exact | boolean)[]} scores one for each side */
  winner(scores) {
    const placings = this.placings(scores);
    const leaders = this.names.filter((_, index) => placings[index] === 1);
    return leaders.length === 1 && !(scores.length === 1 && scores[0] === false) ? leaders[0] : null;
  }

  /** Up to the last side that `entries` name, and no fewer than the rules ask for.
   * @param {Calculation} calculation @param {any} entries */
  static namedIn({ sides, playerCounts }, entries) {
    const named = sides.map((side, index) => (entries?.[side] === undefined ? 0 : index + 1));
    return new Sides(sides.slice(0, Math.max(playerCounts?.[0] ?? sides.length, ...named)));
  }
}
