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
    const hasResults = round.games.some((game) => game.players.length > 1 && GameScorer.isFinished(game));
    // Printing is the next step after pairing. On a phone, or once results come in, the games matter more.
    const printsFirst = !hasResults && matchMedia("(min-width: 600px)").matches;
    return [
      ...head,
      open ? "" : this.#finished(),
      this.#latecomers(),
      printsFirst && this.#handouts(),
      box(
        "list-title",
        segmentedControl(["by_table", "by_name"], order, choose),
        actionButton("take_link", () => linkDialog(desk)),
      ),
      open > 0 && hintText(say("rounds.open", { count: open })),
      new GameList(desk, number).render(),
      !printsFirst && [makeElement("h3", {}, say("rounds.show")), this.#handouts()],
      this.#changes(hasResults),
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
    const needed =
      (playing.length || event.players.length) - 1 + ((playing.length || event.players.length) % 2);
    const lacksRounds = event.allAgainstAll && number === 1 && needed !== event.rounds.length;
    const words = say(number > 1 ? "players.playing" : "players.present", {
      count: playing.length,
      all: event.players.length,
    });
    return noticeBox(
      "info",
      [
        `${words}.`,
        ...(lacksRounds ? [say("rounds.all_against_all", { needed, planned: event.rounds.length })] : []),
      ],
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

  #handouts() {
    const { desk, tournament, number, round } = this;
    const printable = tournament.partOf(round)?.printable;
    return box(
      "actions handouts",
      actionButton("print_pairings", () => desk.print(pairingsPaper(tournament, number))),
      actionButton("print_slips", () => desk.print(slipsPaper(tournament, number))),
      printable &&
        makeElement("a", { class: "button", href: printable, target: "_blank" }, say("print_cards")),
      makeElement(
        "a",
        { class: "button", href: desk.address("projector"), "data-action": "projector" },
        say("projector"),
      ),
    );
  }

  /** @param {boolean} hasResults */
  #changes(hasResults) {
    const { desk, tournament, number } = this;
    const isLatest = number === tournament.pairedRounds;
    const hasLots = number === 1 || !tournament.event.allAgainstAll;
    return [
      makeElement("h3", {}, say("rounds.change")),
      box(
        "actions",
        actionButton("swap", () => swapDialog(desk, number)),
        isLatest && !hasResults && hasLots && actionButton("pair_again", () => pairAgain(desk)),
        isLatest && actionButton("unpair", () => unpairRound(desk, hasResults)),
      ),
    ];
  }
}
