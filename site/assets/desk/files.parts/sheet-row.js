"use strict";

/** One row of a results sheet as a game. Mirrors regelwerk/load/spreadsheets/game_rows.py and seats.py. */
class SheetRowReader {
  /** @param {ResultsSheetReader} sheet @param {number} row @param {(key: string) => string} cell */
  constructor(sheet, row, cell) {
    this.sheet = sheet;
    this.ranking = sheet.ranking;
    this.row = row;
    this.cell = cell;
    this.isFaulty = false;
  }

  read() {
    const { cell, row, ranking } = this;
    const found = /^(\D*?) ?0*([1-9]\d{0,2})(?:[.,]0{0,2})?$/.exec(cell(".#round"));
    const round =
      found && ["", ...deskData.sheetWords.round].includes(found[1].toLowerCase()) ? Number(found[2]) : 0;
    if (!this.sheet.required.slice(1).some(cell)) {
      if (cell(".#round") && !round) this.#warn("row_left_out");
      return;
    }
    if (!round || round > deskData.limits.rounds) this.#refuse("bad_round", { most: deskData.limits.rounds });
    const [first, second] = TWO_SIDES.map((side) => cleanName(cell(`${side}.#player`)));
    const names = meansABye(second) ? [first] : [first, second];
    for (const name of names)
      if (nameProblem(name, [])) this.#refuse("in_row", { problem: nameProblem(name, []) });
    const game = newGame(names, names.length > 1 ? tableNumber(cell(".#table")) : null);
    game.statuses = TWO_SIDES.map((side) => this.#status(side));
    game.penalties = TWO_SIDES.map((side) => this.#number(`${side}.#penalty`)).map((points) =>
      points?.n ? numberAsText(points.abs()) : "",
    );
    game.result = this.#result(game);
    if (names.length === 1) this.#checkLonePlayer(game, second !== "");
    const extraPoints = TWO_SIDES.map((side) =>
      Object.fromEntries(
        ranking.extraPoints.map(({ name }) => [name, this.#number(`${side}.${name}`) ?? Exact.of(0)]),
      ),
    );
    try {
      if (!this.isFaulty) new GameScorer(ranking).score(game, round, names);
    } catch (fault) {
      if (!(fault instanceof ImpossibleResult)) throw fault;
      const explainer = explainerFor(ranking.game, names);
      for (const reason of fault.reasons)
        this.#refuse("in_row", { problem: reasonInWords(reason, explainer, names) });
    }
    if (round) this.sheet.games.push({ round, row, game, extraPoints });
  }

  /** @param {string} key */
  #refuse(key, details = {}) {
    this.isFaulty = true;
    this.sheet.errors.push(say(`sheet.${key}`, { row: this.row, ...details }));
  }

  /** @param {string} key */
  #warn(key, details = {}) {
    this.sheet.warnings.push(say(`sheet.${key}`, { row: this.row, ...details }));
  }

  /** @param {string} side */
  #status(side) {
    const cell = this.cell(`${side}.#status`);
    const word = cell.toLowerCase().replaceAll("-", " ").replace(/\.+$/, "");
    const status = STATUSES.find((one) => deskData.sheetWords[one].includes(word));
    if (cell && !status) this.#warn("cell_left_out", { cell });
    return status ?? null;
  }

  /** @param {string} key */
  #number(key) {
    const cell = this.cell(key);
    if (cell && !typedNumber(cell)) this.#warn("cell_left_out", { cell });
    return typedNumber(cell);
  }

  /** @param {DeskGame} game @returns {GameResult | null} */
  #result({ players, statuses }) {
    const awarded = players.length > 1 ? this.#awarded(players) : null;
    const result = awarded ?? { a: {}, b: {} };
    let isHalfFilled = false;
    for (const { name, optional } of this.ranking.columns) {
      const type = this.ranking.game.inputs.find((input) => input.name === name)?.type;
      for (const side of TWO_SIDES) {
        const cell = this.cell(`${side}.${name}`);
        const isAnswer = type === "yes/no" && /^(yes|ja|true|1|no|nein|false|0)$/i.test(cell);
        if (cell)
          result[side][name] = isAnswer
            ? /^[yjt1]/i.test(cell)
            : type === "choice"
              ? cell.toLowerCase()
              : cell;
        else isHalfFilled ||= !optional;
      }
    }
    if (!TWO_SIDES.some((side) => Object.keys(result[side]).length)) return null;
    if (isHalfFilled && players.length > 1 && !awarded && !statuses.some(Boolean))
      this.#refuse("half_filled");
    return result;
  }

  /** @param {string[]} names */
  #awarded(names) {
    const written = nameKey(this.cell(".#winner"));
    if (!written) return null;
    const winner =
      TWO_SIDES[names.map(nameKey).indexOf(written)] ?? TWO_SIDES.find((side) => side === written);
    if (!winner && !deskData.sheetWords.draw.includes(written)) this.#refuse("bad_winner");
    return GameScorer.awardedTo(winner ?? null);
  }

  /** A bye, unless the row suggests that the player was absent. @param {DeskGame} game @param {boolean} namesTheBye */
  #checkLonePlayer(game, namesTheBye) {
    const { bye, isDefault } = this.ranking;
    /** @param {string | boolean} value */
    const plain = (value) => {
      const number = typeof value === "string" ? typedNumber(value) : Exact.of(value);
      return number ? numberAsText(number) : value;
    };
    const [own, others] = TWO_SIDES.map((side) =>
      Object.entries(game.result?.[side] ?? {}).map(([name, value]) => [
        plain(value),
        plain(bye[side][name]),
      ]),
    );
    game.result = null;
    if ([...own, ...others].some(([value, ofBye]) => value !== "0" && value !== ofBye))
      return this.#refuse("no_opponent");
    const scoresNothing =
      own.every(([value]) => value === "0") && own.some(([, ofBye]) => isDefault || ofBye !== "0");
    if (!scoresNothing || namesTheBye || game.statuses[0]) return;
    game.statuses[0] = "no_show";
    this.#warn("absent", { name: game.players[0] });
  }
}
