"use strict";

/** What a scenario's calculator makes of a game, as a result for the ranking. */
class CalculatedResult {
  /** @param {Tournament} tournament @param {DeskRound} round @param {Calculation} calculation
   * @param {Entries} given @param {string[]} names */
  constructor({ event, book, ranking }, round, calculation, given, names) {
    const entered = new EnteredGame(
      calculation,
      new Timetable(event, book).withSettings(calculation, given, round),
    );
    const { outcome, reasons, remarks = [] } = Outcome.judge(calculation, entered.entries);
    const explainer = explainerFor(calculation, names);
    const inWords = (/** @type {Reason} */ reason) => reasonInWords(reason, explainer, names);
    const sound = reasons.length || entered.damaged ? undefined : outcome;
    this.problems = entered.damaged ? [say("link.other_edition")] : reasons.map(inWords);
    this.remarks = remarks.map(inWords);
    this.sentence = sound ? explainer.result(sound) : "";
    this.result = sound ? CalculatedResult.#forRanking(sound, ranking) : null;
  }

  /** A column is filled from the scenario's value or input of the same name. The default ranking takes the
   * scenario's final score and its winner. @param {Outcome} outcome @param {Ranking} ranking @returns {GameResult} */
  static #forRanking(outcome, { columns, isDefault }) {
    const { inputs, values, results, winner } = outcome.calculation;
    const own = [
      ...inputs.filter((one) => one.perPlayer).map(({ name }) => name),
      ...values.filter((one) => one.perPlayer).map(({ id }) => id),
    ];
    /** @type {GameResult} */
    const result = { a: {}, b: {} };
    for (const { name } of columns) {
      const source = isDefault ? results[0] : name;
      for (const side of own.includes(source) ? TWO_SIDES : []) {
        const value = outcome.sides[side].read("own", source);
        if (value instanceof Exact || (isDefault && typeof value === "boolean"))
          result[side][name] = numberAsText(Exact.of(value));
        else if (!isDefault && !Array.isArray(value)) result[side][name] = value;
      }
    }
    if (!isDefault || !winner) return result;
    // A winner is only named where the points say otherwise, so that correcting the points corrects the winner.
    const [a, b] = TWO_SIDES.map((side) => typedNumber(String(result[side][columns[0].name])));
    if (a && b && new Sides(TWO_SIDES).winner([a, b]) === outcome.winner()) return result;
    const awarded = GameScorer.awardedTo(outcome.winner());
    return { a: { ...result.a, ...awarded.a }, b: { ...result.b, ...awarded.b } };
  }
}

/** A scenario's calculator within the desk. This file is all that the desk knows of the calculator's form. */
class ScenarioForm {
  /** It writes its result into `draft`. @param {Tournament} tournament @param {DeskRound} round
   * @param {DeskGame} draft @param {() => void} changed */
  constructor(tournament, round, draft, changed) {
    this.tournament = tournament;
    this.round = round;
    this.draft = draft;
    this.changed = changed;
    this.element = makeElement("div");
    /** @type {string[]} */
    this.problems = [];
    /** @type {string[]} */
    this.remarks = [];
    this.sentence = "";
    const scorings = tournament.scoringsOf(round);
    this.#open(scorings.find(({ id }) => id === draft.calculated?.calculation) ?? scorings[0]);
  }

  /** @param {Calculation} calculation */
  #open(calculation) {
    const { tournament, round, draft } = this;
    const names = tournament.namesOf(draft);
    const earlier = draft.calculated?.calculation === calculation.id ? draft.calculated.entries : null;
    const sheet = new EnteredGame(
      calculation,
      new Timetable(tournament.event, tournament.book).withSettings(calculation, earlier ?? {}, round),
    );
    const fields = box("calculator duel");
    const explainer = explainerFor(calculation, names);
    explainer.labels.follow(sheet.entries);
    const form = new EntryForm(
      fields,
      explainer,
      sheet,
      /** @type {any} */ ({ replace: (/** @type {() => void} */ change) => change() }),
    );
    const tidy = () => {
      const known = [
        EnteredGame.NAME,
        ...calculation.inputs.filter(({ setting }) => setting).map(({ name }) => name),
      ];
      for (const name of known) (form.find(name) ?? form.find(`a.${name}`))?.closest(".field")?.remove();
    };
    const calculate = () => {
      const { result, ...words } = new CalculatedResult(
        tournament,
        round,
        calculation,
        sheet.changes(),
        names,
      );
      Object.assign(this, words);
      Object.assign(draft, { result, calculated: { calculation: calculation.id, entries: sheet.changes() } });
    };
    fields.oninput = () => {
      tidy();
      calculate();
      this.changed();
    };
    form.render();
    tidy();
    if (earlier) calculate();
    this.element.replaceChildren(this.#cardChoice(calculation), fields);
  }

  /** Where the round's cards were not drawn at the desk, each table may have its own. @param {Calculation} calculation */
  #cardChoice(calculation) {
    const scorings = this.tournament.scoringsOf(this.round);
    const cards = this.tournament.partOf(this.round)?.kinds?.flatMap((kind) => kind.cards) ?? [];
    const options = scorings.map(({ id }) => [id, cards.find((card) => card.id === id)?.title ?? id]);
    const choose = (/** @type {string} */ id) =>
      this.#open(scorings.find((one) => one.id === id) ?? calculation);
    return scorings.length > 1
      ? labelledControl(say("result.card"), selectField("card", options, calculation.id, choose))
      : "";
  }
}
