"use strict";

const TWO_SIDES = ["a", "b"];
/** @type {Status[]} */
const STATUSES = ["concession", "no_show", "disqualification"];

/** A result that the book's ranking refuses. */
class ImpossibleResult extends Error {
  /** @param {Reason[]} reasons */
  constructor(reasons) {
    super("impossible result");
    this.reasons = reasons;
  }
}

/** Mirrors regelwerk/tournament/scoring.py. */
class GameScorer {
  /** @type {WeakMap<Ranking, Map<string, Verdict>>} */
  static #verdicts = new WeakMap();

  /** @param {Ranking} ranking */
  constructor(ranking) {
    this.ranking = ranking;
    this.verdicts = GameScorer.#verdicts.get(ranking) ?? new Map();
    GameScorer.#verdicts.set(ranking, this.verdicts);
  }

  /** @param {DeskGame} game */
  static isFinished({ players, result, statuses }) {
    return players.length === 1 || result !== null || statuses.some(Boolean);
  }

  /** For the default ranking. @param {string | null} winner a side, or null for a draw @returns {GameResult} */
  static awardedTo(winner) {
    /** @param {string} side */
    const awarded = (side) => (side === winner ? "win" : winner ? "loss" : "draw");
    return Object.fromEntries(TWO_SIDES.map((side) => [side, { awarded: awarded(side) }]));
  }

  /** Without extra points, which belong to no game. Throws ImpossibleResult.
   * @param {DeskGame} game @param {number} round @param {string[]} names @returns {Score[]} */
  score(game, round, names) {
    if (!GameScorer.isFinished(game)) return [];
    const haveMet = names.length > 1 && !game.statuses.includes("no_show");
    return names.map((player, seat) => {
      const [result, side] = this.countedAs(game, seat);
      const outcome = result && this.#outcome(result);
      const penalty = typedNumber(game.penalties[seat] ?? "") ?? Exact.of(0);
      return {
        round,
        player,
        opponent: haveMet ? names[1 - seat] : null,
        values: this.#values(outcome, side),
        otherValues: this.#values(outcome, 1 - side),
        adjustments: new Map(penalty.n ? [[this.ranking.penalisedValue, Exact.of(0).minus(penalty)]] : []),
        status: game.statuses[seat] ?? null,
        table: haveMet ? game.table : null,
      };
    });
  }

  /** The game that counts for one player, and their seat in it. Null gives the player nothing.
   * @param {DeskGame} game @param {number} seat @returns {[GameResult | null, number]} */
  countedAs(game, seat) {
    const { bye, forfeits } = this.ranking;
    const [own, other, isAlone] = [game.statuses[seat], game.statuses[1 - seat], game.players.length === 1];
    if (own === "no_show" || (own && isAlone)) return [forfeits.no_show ?? null, 0];
    if (own) return [this.#forfeited(game, seat, own), seat];
    if (other === "no_show" && forfeits.no_show) return [forfeits.no_show, 1];
    if (other === "no_show" || isAlone) return [bye, 0];
    return [other ? this.#forfeited(game, 1 - seat, other) : game.result, seat];
  }

  /** @param {DeskGame} game @param {number} loser @param {Status} status @returns {GameResult} */
  #forfeited({ result }, loser, status) {
    const { bye, forfeits } = this.ranking;
    const fixed = forfeits[status] ?? forfeits.concession ?? { a: bye.b, b: bye.a };
    return Object.fromEntries(
      TWO_SIDES.map((side, seat) => [side, { ...result?.[side], ...(seat === loser ? fixed.a : fixed.b) }]),
    );
  }

  /** @param {GameResult} result */
  #outcome(result) {
    const [{ game }, key] = [this.ranking, JSON.stringify(result)];
    if (!this.verdicts.has(key)) {
      const entered = new EnteredGame(game, result);
      const misfit = { reasons: [{ why: "form.no_result", details: { code: "unknown-input" } }] };
      this.verdicts.set(key, entered.damaged ? misfit : Outcome.judge(game, entered.entries));
    }
    const { outcome, reasons } = /** @type {Verdict} */ (this.verdicts.get(key));
    if (reasons.length || !outcome) throw new ImpossibleResult(reasons);
    return outcome;
  }

  /** @param {Outcome | null} outcome @param {number} seat */
  #values(outcome, seat) {
    const { order, extraPoints } = this.ranking;
    const names = order.flatMap(({ value, divisor }) => (divisor ? [value, divisor] : [value]));
    return new Map(
      names.map((name) => {
        const isOfTheGame = outcome && !extraPoints.some((extra) => extra.name === name);
        return [name, Exact.of(isOfTheGame ? outcome.sides[TWO_SIDES[seat]].read("own", name) : 0)];
      }),
    );
  }
}
