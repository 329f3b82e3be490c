"use strict";

/** What an entered result counts as, what is still missing from it, and why it cannot be. All in words. */
class ResultReview {
  /** @param {Tournament} tournament @param {number} number of the round @param {DeskGame} draft
   * @param {ScenarioForm | null} calculator */
  constructor(tournament, number, draft, calculator) {
    this.tournament = tournament;
    this.names = tournament.namesOf(draft);
    this.game = { ...draft, result: ResultReview.#withoutBlanks(draft.result) };
    /** @type {string[]} */
    this.lines = [];
    this.problems = [...(calculator?.problems ?? []), ...this.#faultyPenalties()];
    this.missing = this.#missing();
    this.doubts = [...(calculator?.remarks ?? []), ...this.#unusualNumbers(number)];
    if (this.problems.length) return;
    try {
      const scores = new GameScorer(tournament.ranking).score(this.game, number, this.names);
      if (!this.missing)
        this.lines = [
          ...(calculator?.sentence ? [calculator.sentence] : []),
          ...scores.map((score) => this.#countsAs(score)),
        ];
    } catch (fault) {
      if (!(fault instanceof ImpossibleResult)) throw fault;
      // A requirement may only fail because the rest has not been typed yet.
      const reasons = fault.reasons.filter(({ path }) => !this.missing || path);
      const explainer = explainerFor(tournament.ranking.game, this.names);
      this.problems = reasons.map((reason) => reasonInWords(reason, explainer, this.names));
    }
  }

  /** @param {GameResult | null} result @returns {GameResult | null} */
  static #withoutBlanks(result) {
    const [a, b] = TWO_SIDES.map((side) =>
      Object.entries(result?.[side] ?? {}).filter(([, value]) => value !== ""),
    );
    return a.length || b.length ? { a: Object.fromEntries(a), b: Object.fromEntries(b) } : null;
  }

  #faultyPenalties() {
    const isFaulty = this.game.penalties.some((typed) => typed && (typedNumber(typed)?.n ?? -1n) < 0n);
    return isFaulty ? [say("result.bad_penalty")] : [];
  }

  #missing() {
    const { result, statuses } = this.game;
    const { columns, game, isDefault } = this.tournament.ranking;
    if (!result || statuses.some(Boolean) || (isDefault && result.a.awarded)) return "";
    for (const { name } of columns.filter(({ optional }) => !optional)) {
      const seat = TWO_SIDES.findIndex((side) => result[side][name] === undefined);
      const label = game.inputs.find((input) => input.name === name)?.label;
      if (seat >= 0) return say("result.missing", { label, name: this.names[seat] });
    }
    return "";
  }

  /** @param {number} number */
  #unusualNumbers(number) {
    const { event, book, ranking } = this.tournament;
    const settings = new Timetable(event, book).settingsOf(event.rounds[number - 1]);
    return ranking.columns.flatMap(({ name, heading, unusualAbove }) => {
      const most = unusualAbove && typedNumber(String(ownEntry(settings, unusualAbove) ?? unusualAbove));
      const values = TWO_SIDES.flatMap((side) => typedNumber(String(this.game.result?.[side][name])) ?? []);
      return most
        ? values
            .filter((value) => value.compare(most) > 0)
            .map((value) => say("result.unusual", { heading, value, most }))
        : [];
    });
  }

  /** @param {Score} score */
  #countsAs({ player, values, adjustments }) {
    const { order, extraPoints } = this.tournament.ranking;
    const totals = order.filter(
      ({ kind, value }) => kind === "total" && !extraPoints.some(({ name }) => name === value),
    );
    const figures = totals.map(
      ({ label, value }) =>
        `${label} ${showValue(sumOf([values, adjustments].flatMap((one) => one.get(value) ?? [])))}`,
    );
    return figures.length ? `${player}: ${figures.join(", ")}` : "";
  }
}
