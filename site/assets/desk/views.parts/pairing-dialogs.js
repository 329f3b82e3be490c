"use strict";

// Pairing a round, and changing its pairings.

/** Asks first about those who may have been overlooked. @param {Desk} desk */
function pairNextRound(desk) {
  const { event, pairedRounds, playing, scores } = desk.tournament;
  const absent = playing.filter(({ name }) =>
    scores.some((one) => one.round === pairedRounds && one.player === name && one.status === "no_show"),
  );
  const waiting = pairedRounds ? [] : event.players.filter(({ isPresent }) => !isPresent);
  const unsure = sortedByName([...absent, ...waiting]);
  if (!unsure.length) return desk.attempt(() => pairWith(desk, new Map()));
  // Where nobody was checked in, the organiser has most likely skipped that step.
  const choices = new Map(unsure.map(({ id }) => [id, !playing.length]));
  const rows = unsure.map(({ id, name }) =>
    checkField(`joins-${id}`, name, !playing.length, (joins) => choices.set(id, joins)),
  );
  const hint = hintText(say(pairedRounds ? "pairing.were_absent" : "pairing.not_checked_in"));
  new DeskDialog(desk, say("pair", { round: pairedRounds + 1 })).show(
    [hint, rows],
    ["pair_now", () => pairWith(desk, choices)],
  );
}

/** @param {Desk} desk @param {Map<string, boolean>} presence by the player's id */
function pairWith(desk, presence) {
  const { book, pairedRounds, event: shown } = desk.tournament;
  desk.change(say("did.pair", { round: pairedRounds + 1 }), (event) => {
    for (const player of event.players) player.isPresent = presence.get(player.id) ?? player.isPresent;
    addPairedRound(event, book, pairedRounds);
  });
  if (desk.route.round) desk.go(shown.id, "rounds");
  else scrollTo(0, 0);
}

/** @param {DeskEvent} event @param {DeskBook} book @param {number} index */
function addPairedRound(event, book, index) {
  const tournament = new Tournament(event, book);
  if (tournament.pairedRounds !== index || !event.rounds[index])
    throw new DeskFault(say("changed_elsewhere"));
  if (tournament.finishedRounds < index)
    throw new DeskFault(say("rounds.results_missing", { round: tournament.finishedRounds + 1 }));
  if (tournament.playing.length < 2) throw new DeskFault(say("rounds.too_few"));
  event.rounds[index].games = tournament.nextGames();
}

/** @param {Desk} desk */
function pairAgain(desk) {
  const { book, pairedRounds: round } = desk.tournament;
  desk.attempt(() =>
    desk.change(say("did.pair_again", { round }), (event) => {
      event.redraws++;
      event.rounds[round - 1].games = [];
      addPairedRound(event, book, round - 1);
    }),
  );
}

/** @param {Desk} desk @param {boolean} hasResults */
function unpairRound(desk, hasResults) {
  const round = desk.tournament.pairedRounds;
  const unpair = () =>
    desk.change(say("did.unpair", { round }), ({ rounds }) =>
      Object.assign(rounds[round - 1], { games: [], endsAt: null, timeLeft: null }),
    );
  if (hasResults)
    new DeskDialog(desk, say("unpair")).show(
      [hintText(say("pairing.unpair_hint", { round }))],
      ["unpair", unpair],
    );
  else desk.attempt(unpair);
}

/** @param {Desk} desk @param {number} number */
function swapDialog(desk, number) {
  const { tournament } = desk;
  const { games } = tournament.event.rounds[number - 1];
  /** @param {string} id */
  const gameOf = (id) => games.find(({ players }) => players.includes(id));
  const options = sortedByName(
    tournament.event.players.filter(({ id, isPresent }) => isPresent || gameOf(id)),
  ).map(({ id, name }) => {
    const game = gameOf(id);
    const seat = !game
      ? say("pairing.no_game")
      : game.players.length > 1
        ? say("player.at_table", game)
        : say("sheet.bye");
    return [id, `${name} (${seat})`];
  });
  const preview = makeElement("div", { "aria-live": "polite" });
  const showPreview = () => {
    const trial = structuredClone(tournament.event.rounds[number - 1]);
    if (one.value && other.value) swapPlayers(trial, one.value, other.value);
    const changed = games.flatMap((game, at) =>
      trial.games[at].players.join() === game.players.join() ? [] : [at],
    );
    const lines = changed.map((at) => {
      const [name, opponent] = tournament.namesOf(trial.games[at]);
      return opponent
        ? `${say("player.at_table", games[at])}: ${name} – ${opponent}`
        : `${say("sheet.bye")}: ${name}`;
    });
    const losesResult = changed.some((at) => games[at].result || games[at].statuses.some(Boolean));
    preview.replaceChildren(
      noticeBox("info", lines),
      noticeBox("warning", losesResult ? say("pairing.loses_result") : []),
    );
  };
  const [one, other] = ["swap-one", "swap-other"].map((name) =>
    selectField(name, [["", say("choose")], ...options], "", showPreview),
  );
  const swap = () => {
    if (!one.value || !other.value || one.value === other.value)
      throw new DeskFault(say("pairing.choose_two"));
    const names = { one: tournament.nameOf(one.value), other: tournament.nameOf(other.value) };
    desk.change(say("did.swap", names), ({ rounds }) =>
      swapPlayers(rounds[number - 1], one.value, other.value),
    );
  };
  const fields = box(
    "controls",
    labelledControl(say("pairing.swap_one"), one),
    labelledControl(say("pairing.swap_other"), other),
  );
  new DeskDialog(desk, say("swap")).show([fields, preview], ["swap_now", swap]);
}
