"use strict";

/** Each kind of tie-break, for one value. Mirrors regelwerk/tournament/tie_breaks.py. */
class TieBreakField {
  /** @param {Map<string, Score[]>} scores @param {Map<string, Set<string>>} levelWith @param {TieBreak} tieBreak */
  constructor(scores, levelWith, tieBreak) {
    this.scores = scores;
    this.levelWith = levelWith;
    this.tieBreak = tieBreak;
  }

  /** A player's figure, and the numbers that it is the sum or mean of.
   * @param {string} player @returns {{figure: Exact, terms: Exact[], divisor?: Exact}} */
  work(player) {
    const { kind, value, divisor = "" } = this.tieBreak;
    const own = this.#own(player);
    const changes = own.flatMap((score) => score.adjustments.get(value) ?? []);
    const total = [...this.#values(player, value), ...changes];
    /** @param {Score[]} scores */
    const wins = (scores) =>
      scores.map(({ values, otherValues }) =>
        Exact.of((values.get(value)?.compare(otherValues.get(value) ?? Exact.of(0)) ?? 0) > 0),
      );
    /** @param {(opponent: string) => Exact} figure */
    const ofOpponents = (figure) => this.#opponents(player).map(figure);
    const opponents = Exact.of(this.#opponents(player).length);
    /** @type {Record<string, () => [Exact[], Exact?]>} */
    const kinds = {
      total: () => [total],
      mean: () => [total, Exact.of(own.length)],
      ratio: () => [total, sumOf(this.#values(player, divisor))],
      wins: () => [wins(own)],
      direct_game: () => [wins(this.#directGames(player))],
      opponents_total: () => [ofOpponents((one) => sumOf(this.#values(one, value)))],
      opponents_mean: () => [ofOpponents((one) => this.#perRound(one)), opponents],
      extended_opponents_mean: () => [ofOpponents((one) => this.#strengthOfSchedule(one)), opponents],
    };
    const [terms, by] = kinds[kind]();
    return by?.n ? { figure: sumOf(terms).over(by), terms, divisor: by } : { figure: sumOf(terms), terms };
  }

  /** @param {string} player */
  #own(player) {
    return this.scores.get(player) ?? [];
  }

  /** @param {string} player @param {string} name */
  #values(player, name) {
    return this.#own(player).flatMap((score) => score.values.get(name) ?? []);
  }

  /** @param {string} player */
  #opponents(player) {
    return this.#own(player).flatMap((score) => score.opponent ?? []);
  }

  /** @param {Exact[]} numbers */
  static #mean(numbers) {
    return sumOf(numbers).over(Exact.of(numbers.length || 1));
  }

  /** @param {string} player */
  #perRound(player) {
    return TieBreakField.#mean(this.#values(player, this.tieBreak.value));
  }

  /** @param {string} player */
  #strengthOfSchedule(player) {
    return TieBreakField.#mean(this.#opponents(player).map((one) => this.#perRound(one)));
  }

  /** None, unless all who are level have met. @param {string} player */
  #directGames(player) {
    const level = [...(this.levelWith.get(player) ?? [])];
    const haveMet = level.every((one) =>
      level.every((other) => one === other || this.#opponents(one).includes(other)),
    );
    return haveMet ? this.#own(player).filter(({ opponent }) => opponent && level.includes(opponent)) : [];
  }
}
