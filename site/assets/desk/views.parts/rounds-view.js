"use strict";

/** One round with its games, or the step of pairing it. */
class RoundsView {
  /** @param {Desk} desk @param {number} [chosen] the round's number */
  constructor(desk, chosen) {
    this.desk = desk;
    this.tournament = desk.tournament;
    const { event, pairedRounds } = this.tournament;
    this.number =
      chosen && chosen <= Math.min(pairedRounds + 1, event.rounds.length) ? chosen : pairedRounds || 1;
    this.round = event.rounds[this.number - 1];
  }

  render() {
    const { desk, tournament, number, round } = this;
    const steps = tournament.event.rounds.map((one, index) => {
      const isOver = one.games.length > 0 && !tournament.openGames(one).length;
      const attributes = {
        href: index <= tournament.pairedRounds && desk.address("rounds", index + 1),
        "aria-current": index + 1 === number && "step",
      };
      return makeElement(
        "a",
        { ...attributes, class: isOver && "over" },
        say("round", { number: index + 1 }),
      );
    });
    const head = [
      makeElement("nav", { class: "round-steps", "aria-label": say("tab.rounds") }, steps),
      this.#head(),
    ];
    if (!round.games.length) return [...head, this.#unpaired()];
    const order = desk.orderOfGames;
    const choose = (/** @type {string} */ name) => Object.assign(desk, { orderOfGames: name }).render();
    const open = tournament.openGames(round).length;
    return [
      ...head,
      open ? "" : this.#finished(),
      this.#latecomers(),
      box(
        "list-title",
        segmentedControl(["by_table", "by_name"], order, choose),
        actionButton("take_link", () => linkDialog(desk)),
      ),
      open > 0 && hintText(say("rounds.open", { count: open })),
      makeElement(
        "ul",
        { class: `games ${order}` },
        order === "by_name" ? this.#byName() : round.games.map((game) => this.#game(game)),
      ),
      this.#tools(),
    ];
  }

  #head() {
    const { desk, tournament, number, round } = this;
    const part = tournament.partOf(round);
    const title = part
      ? makeElement("a", { href: part.address, target: "_blank" }, partTitle(part))
      : partTitle();
    const draw = () =>
      part && desk.change(say("did.draw"), ({ rounds }) => (rounds[number - 1].cards = drawCards(part)));
    const isRunning =
      round.games.length > 0 && number === tournament.pairedRounds && tournament.openGames(round).length > 0;
    const cards = drawnCards(tournament, round);
    return [
      box(
        "round-title",
        makeElement("div", {}, makeElement("h2", {}, title), hintText(roundFacts(tournament, number))),
        isRunning && clockControls(desk, number),
      ),
      part?.kinds &&
        noticeBox(
          "info",
          cards.length ? cards : say("rounds.not_drawn"),
          actionButton(cards.length ? "draw_again" : "draw", draw),
        ),
    ].flat();
  }

  #unpaired() {
    const { desk, tournament, number } = this;
    const { event, finishedRounds, playing } = tournament;
    if (finishedRounds < number - 1) {
      const back = () => desk.go(event.id, "rounds", finishedRounds + 1);
      return noticeBox(
        "info",
        say("rounds.results_missing", { round: finishedRounds + 1 }),
        actionButton("to_results", back),
      );
    }
    if (event.players.length < 2)
      return noticeBox(
        "info",
        say("rounds.too_few"),
        actionButton("to_players", () => desk.go(event.id, "players"), { main: true }),
      );
    const words = say(number > 1 ? "players.playing" : "players.present", {
      count: playing.length,
      all: event.players.length,
    });
    return noticeBox(
      "info",
      `${words}.`,
      actionButton("pair", () => pairNextRound(desk), { main: true, details: { round: number } }),
    );
  }

  #finished() {
    const { desk, tournament, number } = this;
    const { event, pairedRounds, finishedRounds } = tournament;
    if (number < pairedRounds) return "";
    const needsSaving = desk.savedRounds < finishedRounds;
    const next =
      number < event.rounds.length
        ? actionButton("pair", () => pairNextRound(desk), {
            main: !needsSaving,
            details: { round: number + 1 },
          })
        : actionButton("to_standings", () => desk.go(event.id, "standings"), { main: !needsSaving });
    const words = [
      say("rounds.finished", { round: number }),
      ...(needsSaving ? [say("rounds.please_save")] : []),
    ];
    return noticeBox(
      "done",
      words,
      needsSaving && actionButton("save_file", () => desk.saveAsFile(), { main: true, id: "save-now" }),
      next,
    );
  }

  #latecomers() {
    const { desk, tournament, number, round } = this;
    const late = tournament.playing.filter(
      ({ id }) => !round.games.some(({ players }) => players.includes(id)),
    );
    if (!late.length || number < tournament.pairedRounds || !tournament.openGames(round).length) return "";
    const names = late.map(({ name }) => name).join(", ");
    const seat = () =>
      desk.attempt(() =>
        desk.change(say("did.seat", { names }), ({ rounds }) =>
          seatLatecomers(
            rounds[number - 1],
            late.map(({ id }) => id),
          ),
        ),
      );
    return noticeBox("info", say("rounds.late", { names }), actionButton("seat", seat));
  }

  /** @param {DeskGame} game */
  #game(game) {
    const { tournament, number } = this;
    const [one, other] = tournament.namesOf(game);
    const isOpen = tournament.openGames(this.round).includes(game);
    const score = tournament.refused.has(game)
      ? say("result.check")
      : isOpen
        ? say("result.enter")
        : scoreInWords(tournament, game);
    const earlier = tournament.event.rounds.slice(0, number - 1).flatMap(({ games }) => games);
    const isRematch =
      other && earlier.some(({ players }) => game.players.every((id) => players.includes(id)));
    const notes = dotted(isRematch && say("rounds.rematch"), ...gameNotes(tournament, game));
    return this.#opener(game, game.players[0], isOpen, [
      makeElement(
        "span",
        { class: "table-number", "data-word": say("sheet.table") },
        String(game.table ?? "–"),
      ),
      makeElement(
        "span",
        { class: "names" },
        makeElement("strong", {}, one),
        other && makeElement("strong", {}, other),
        notes && makeElement("small", {}, notes),
      ),
      makeElement("span", { class: "score" }, score),
    ]);
  }

  #byName() {
    return seatsByName(this.tournament, this.round).map(({ id, name, opponent, game }) =>
      this.#opener(game, id, false, [
        makeElement(
          "span",
          { class: "names" },
          makeElement("strong", {}, name),
          makeElement("small", {}, opponent ? say("rounds.against", { opponent }) : say("sheet.bye")),
        ),
        makeElement(
          "span",
          { class: "table-number", "data-word": say("sheet.table") },
          String(game.table ?? "–"),
        ),
      ]),
    );
  }

  /** @param {DeskGame} game @param {string} id @param {boolean} isOpen @param {HTMLElement[]} content */
  #opener(game, id, isOpen, content) {
    const click = () => new ResultDialog(this.desk, this.number, game).show();
    const attributes = {
      type: "button",
      id: `desk-game-${id}`,
      class: isOpen ? "game open" : "game",
      "data-table": String(game.table ?? ""),
      "data-goes-away": true,
    };
    return makeElement("li", {}, makeElement("button", { ...attributes, click }, content));
  }

  #tools() {
    const { desk, tournament, number, round } = this;
    const printable = tournament.partOf(round)?.printable;
    const isLatest = number === tournament.pairedRounds;
    const hasResults = round.games.some((game) => game.players.length > 1 && GameScorer.isFinished(game));
    return [
      makeElement("h3", {}, say("rounds.show")),
      box(
        "actions",
        actionButton("print_pairings", () => desk.print(pairingsPaper(tournament, number))),
        actionButton("print_slips", () => desk.print(slipsPaper(tournament, number))),
        printable &&
          makeElement("a", { class: "button", href: printable, target: "_blank" }, say("print_cards")),
        makeElement(
          "a",
          { class: "button", href: desk.address("projector"), "data-action": "projector" },
          say("projector"),
        ),
      ),
      makeElement("h3", {}, say("rounds.change")),
      box(
        "actions",
        actionButton("swap", () => swapDialog(desk, number)),
        isLatest &&
          !hasResults &&
          (number === 1 || !tournament.event.allAgainstAll) &&
          actionButton("pair_again", () => pairAgain(desk)),
        isLatest && actionButton("unpair", () => unpairRound(desk, hasResults)),
      ),
    ].flat();
  }
}
