"use strict";

/** Entering or correcting one game. It shows what the result counts as, and stores none that is impossible. */
class ResultDialog {
  /** @param {Desk} desk @param {number} number of the round @param {DeskGame} game */
  constructor(desk, number, game) {
    this.desk = desk;
    this.tournament = desk.tournament;
    this.number = number;
    this.round = this.tournament.event.rounds[number - 1];
    this.dialog = new DeskDialog(desk, "");
    this.verdict = makeElement("div", { class: "counts-as", "aria-live": "polite" });
    this.dialog.fault.before(this.verdict);
    this.game = game;
    this.draft = structuredClone(game);
    /** What stands above the result. @type {() => any[]} */
    this.lead = () => [];
    /** @type {ScenarioForm | null} */
    this.calculator = null;
    this.usesCalculator = false;
    this.isFromLink = false;
  }

  get names() {
    return this.tournament.namesOf(this.game);
  }

  show() {
    const { dialog, game, names } = this;
    const hasCalculator =
      names.length > 1 && !this.isFromLink && this.tournament.scoringsOf(this.round).length > 0;
    const choose = (/** @type {string} */ name) =>
      Object.assign(this, { usesCalculator: name === "by_calculator" }).show();
    const clear = () =>
      dialog.finish(() => this.#store("did.clear_result", newGame(game.players, game.table)));
    if (this.usesCalculator)
      this.calculator ??= new ScenarioForm(this.tournament, this.round, this.draft, () => this.#judge());
    dialog.heading.textContent = dotted(
      say("round", { number: this.number }),
      names.length > 1 ? say("player.at_table", game) : say("sheet.bye"),
    );
    dialog.show(
      [
        ...this.lead(),
        hasCalculator &&
          segmentedControl(
            ["directly", "by_calculator"],
            this.usesCalculator ? "by_calculator" : "directly",
            choose,
          ),
        box(
          "sides",
          names.map((name, seat) =>
            makeElement(
              "strong",
              {},
              this.usesCalculator ? `${TWO_SIDES[seat].toUpperCase()}: ${name}` : name,
            ),
          ),
        ),
        this.usesCalculator ? this.calculator?.element : names.length > 1 && this.#resultFields(),
        foldedPart(
          "more",
          say("result.more"),
          names.length === 1 || game.statuses.some(Boolean) || game.penalties.some(Boolean),
          this.#otherFields(),
        ),
        !this.isFromLink &&
          (game.result || game.statuses.some(Boolean)) &&
          box("actions", actionButton("clear_result", clear)),
      ],
      [this.isFromLink ? "take_result" : "save", () => this.#save()],
    );
    this.#judge();
  }

  /** @param {string} label @param {(seat: number) => HTMLElement} control */
  #pair(label, control) {
    const controls = this.names.map((name, seat) =>
      Object.assign(control(seat), { ariaLabel: `${label} (${name})` }),
    );
    return box("both", makeElement("span", {}, label), controls);
  }

  #resultFields() {
    const { draft, names } = this;
    const { columns, game, isDefault } = this.tournament.ranking;
    /** @param {GameResult} entered */
    const enter = (entered) => {
      draft.result = Object.fromEntries(
        TWO_SIDES.map((side) => [side, { ...draft.result?.[side], ...entered[side] }]),
      );
      [draft.calculated, this.calculator] = [null, null];
      this.#judge();
    };
    const rows = columns.map(({ name, heading, optional }, row) => {
      const input = /** @type {Input} */ (game.inputs.find((one) => one.name === name));
      return this.#pair(
        input.label.includes(heading) ? input.label : `${input.label} (${heading})`,
        (seat) => {
          const [side, value] = [TWO_SIDES[seat], draft.result?.[TWO_SIDES[seat]][name] ?? ""];
          const set = (/** @type {string} */ typed) =>
            enter({ [side]: { [name]: input.type === "yes/no" && typed ? typed === "true" : typed.trim() } });
          const choices =
            input.type === "yes/no"
              ? [true, false].map((one) => [String(one), showValue(one)])
              : input.choices;
          if (choices) return selectField(`${side}-${name}`, [["", ""], ...choices], String(value), set);
          const placeholder = optional ? input.default : input.range?.high ? input.rangeText : "";
          return textField(`${side}-${name}`, String(value), set, {
            inputmode: input.range?.low?.startsWith("-") ? "text" : "decimal",
            placeholder,
            required: !optional,
            autofocus: !row && !seat && !draft.result,
          });
        },
      );
    });
    if (!isDefault) return rows;
    const winners = [
      ["", say("result.by_points")],
      ...names.map((name, seat) => [TWO_SIDES[seat], name]),
      ["draw", say("result.draw")],
    ];
    const winner = { win: "a", loss: "b", draw: "draw" }[String(draft.result?.a.awarded)] ?? "";
    const award = (/** @type {string} */ side) =>
      enter(
        side
          ? GameScorer.awardedTo(side === "draw" ? null : side)
          : { a: { awarded: "" }, b: { awarded: "" } },
      );
    return [...rows, labelledControl(say("sheet.winner"), selectField("winner", winners, winner, award))];
  }

  #otherFields() {
    const { draft } = this;
    const statuses = [
      ["", say("result.played")],
      ...STATUSES.map((status) => [status, say(`sheet.${status}`)]),
    ];
    const { order, penalisedValue } = this.tournament.ranking;
    const label = order.find(({ value }) => value === penalisedValue)?.label;
    /** @param {any[]} list @param {number} seat @param {unknown} value */
    const set = (list, seat, value) => {
      list[seat] = value;
      this.#judge();
    };
    const table = textField(
      "table",
      String(draft.table ?? ""),
      (typed) => (draft.table = tableNumber(typed)),
      { inputmode: "numeric" },
    );
    return [
      this.#pair(say("sheet.status"), (seat) =>
        selectField(`status-${seat}`, statuses, draft.statuses[seat] ?? "", (status) =>
          set(draft.statuses, seat, status || null),
        ),
      ),
      this.#pair(say("result.penalty", { label }), (seat) =>
        textField(
          `penalty-${seat}`,
          draft.penalties[seat],
          (typed) => set(draft.penalties, seat, typed.trim()),
          { inputmode: "decimal", placeholder: "0" },
        ),
      ),
      this.names.length > 1 && labelledControl(say("sheet.table"), table),
    ];
  }

  #review() {
    return new ResultReview(
      this.tournament,
      this.number,
      this.draft,
      this.usesCalculator ? this.calculator : null,
    );
  }

  #judge() {
    const { problems, doubts, lines } = this.#review();
    const all = [...(problems.length ? [] : lines), ...doubts].map((line) =>
      makeElement("p", { class: doubts.includes(line) && "doubt" }, line),
    );
    this.verdict.replaceChildren(
      ...all,
      ...problems.slice(0, 2).map((line) => makeElement("p", { class: "fault" }, line)),
    );
  }

  #save() {
    const { problems, missing, game } = this.#review();
    /** @type {NodeListOf<HTMLInputElement>} */
    const needed = this.dialog.body.querySelectorAll("[required]");
    if (missing && !problems.length) [...needed].find(({ value }) => !value.trim())?.focus();
    if (problems.length || missing) throw new DeskFault(problems.length ? say("result.not_saved") : missing);
    if (game.table === null && this.game.table !== null) throw new DeskFault(say("bad_table"));
    const [isOpen, hasMoved] = [!GameScorer.isFinished(game), game.table !== this.game.table];
    if (isOpen && JSON.stringify(game) === JSON.stringify(this.game))
      throw new DeskFault(say("result.nothing"));
    this.#store(isOpen && hasMoved ? "did.move" : "did.result", game);
  }

  /** @param {string} did @param {DeskGame} entered */
  #store(did, entered) {
    this.desk.change(say(did, { names: this.names.join(" – ") }), ({ rounds }) => {
      const round = rounds[this.number - 1];
      const game = round?.games.find(({ players }) => players.join() === entered.players.join());
      if (!game) throw new DeskFault(say("changed_elsewhere"));
      if (JSON.stringify(game) !== JSON.stringify(this.game)) {
        this.game = structuredClone(game);
        throw new DeskFault(say("result.changed_elsewhere", { score: scoreInWords(this.tournament, game) }));
      }
      if (entered.table && entered.table !== game.table) moveToTable(round, game, entered.table);
      Object.assign(game, entered);
    });
  }
}
