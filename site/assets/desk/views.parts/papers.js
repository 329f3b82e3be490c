"use strict";

// What the desk prints and publishes. templates/desk/paper.css styles all of it.

/** @param {Tournament} tournament @param {string} title @param {string} facts @param {any[]} content */
function paperPage({ book }, title, facts, ...content) {
  const head = makeElement("header", {}, makeElement("h1", {}, title), makeElement("p", {}, facts));
  return makeElement(
    "section",
    { class: "paper-page" },
    head,
    ...content,
    makeElement("p", { class: "imprint" }, book.imprint),
  );
}

/** @param {Tournament} tournament */
function announcementPaper(tournament) {
  const { event, book } = tournament;
  const timetable = new Timetable(event, book);
  const days = [...new Set(timetable.slots.map(({ day }) => day))];
  const variants = book.variants?.rules.filter(({ id }) => Object.hasOwn(event.variants, id)) ?? [];
  /** @param {Input} input */
  const values = (input) => [
    ...new Set(event.rounds.map((round) => settingInWords(input, timetable.settingsOf(round)))),
  ];
  const changing = book.settings.inputs.filter((input) => values(input).length > 1);
  const facts = [
    [say("event.date"), dotted(...days.map((day) => dateInWords(event.date, day)))],
    [say("event.venue"), event.venue],
    ...book.settings.inputs.map((input) => [input.label, values(input).join(" / ")]),
    [
      say("event.mode"),
      say(event.allAgainstAll ? "event.all_against_all" : "event.swiss", { rounds: event.rounds.length }),
    ],
  ];
  const rounds = event.rounds.map((round, index) => {
    const part = tournament.partOf(round);
    const day = days.length > 1 && say("event.day", { number: timetable.slots[index].day });
    const scenario = makeElement(
      "div",
      {},
      makeElement("strong", {}, partTitle(part)),
      makeElement("small", {}, part?.summary),
    );
    const time = makeElement("strong", { class: "time" }, dotted(day, timetable.times(index)));
    return [
      index + 1,
      time,
      scenario,
      ...changing.map((input) => settingInWords(input, timetable.settingsOf(round))),
    ];
  });
  const rules = [...variants, ...book.announce].flatMap(({ id, title, paragraphs }) => {
    const note = ownEntry(event.variants, id);
    return [
      makeElement("h2", {}, title),
      ...[...paragraphs, ...(note ? [`${say("event.note")}: ${note}`] : [])].map((words) =>
        makeElement("p", {}, words),
      ),
    ];
  });
  return paperPage(
    tournament,
    eventName(event),
    dotted(say("event.invitation"), book.title),
    makeElement(
      "dl",
      {},
      facts.flatMap(([label, value]) => [makeElement("dt", {}, label), makeElement("dd", {}, value)]),
    ),
    makeElement("p", { class: "as-typed" }, event.text),
    makeElement("h2", {}, say("event.timetable")),
    dataTable(
      [say("sheet.round"), say("event.clock"), say("event.scenario"), ...changing.map(({ label }) => label)],
      rounds,
      [1, 2],
    ),
    makeElement("h2", {}, say("event.ranking")),
    makeElement("p", {}, book.ranking.note),
    rules,
  );
}

/** One page by table, and one by name. @param {Tournament} tournament @param {number} number */
function pairingsPaper(tournament, number) {
  const round = tournament.event.rounds[number - 1];
  const facts = dotted(
    eventName(tournament.event),
    partTitle(tournament.partOf(round)),
    roundFacts(tournament, number),
    ...drawnCards(tournament, round),
  );
  const [table, player] = [say("sheet.table"), say("sheet.player")];
  const games = round.games.map((game) => [
    game.table ?? "",
    ...[...tournament.namesOf(game), say("sheet.bye")].slice(0, 2),
  ]);
  const seats = seatsByName(tournament, round).map(({ name, opponent, game }) => [
    name,
    game.table ?? "",
    opponent ?? say("sheet.bye"),
  ]);
  return [
    dataTable([table, `${player} A`, `${player} B`], games, [1, 2]),
    dataTable([player, table, say("rounds.opponent")], seats, [0, 2]),
  ].map((listing) =>
    paperPage(tournament, say("pairing.title", { round: number }), facts, box("wall", listing)),
  );
}

/** @param {Tournament} tournament */
function standingsPaper(tournament) {
  const { event, ranking } = tournament;
  const facts = dotted(eventName(event), dateInWords(event.date), event.venue);
  return paperPage(
    tournament,
    standingsTitle(tournament),
    facts,
    box("standings", standingsTable(tournament)),
    tieBreakLegend(ranking),
  );
}

/** The standings and every round's results, as a page that needs no other file. @param {Desk} desk */
function publishedPage({ tournament, paperStyle }) {
  const { event, ranking } = tournament;
  const rounds = event.rounds.slice(0, tournament.pairedRounds).flatMap((round, index) => {
    const rows = round.games.map((game) => {
      const others = ranking.columns
        .slice(1)
        .map(({ name }) =>
          game.result ? TWO_SIDES.map((side) => showValue(game.result?.[side][name] ?? "–")).join(" : ") : "",
        );
      const names = makeElement(
        "div",
        {},
        tournament.namesOf(game).join(" – "),
        makeElement("small", {}, dotted(...gameNotes(tournament, game))),
      );
      return [game.table ?? "", names, scoreInWords(tournament, game), ...others];
    });
    const title = dotted(say("round", { number: index + 1 }), partTitle(tournament.partOf(round)));
    return [
      makeElement("h2", {}, title),
      dataTable(
        [say("sheet.table"), say("standings.game"), ...ranking.columns.map(({ heading }) => heading)],
        rows,
        [1],
      ),
    ];
  });
  const standings = [
    makeElement("h2", {}, standingsTitle(tournament)),
    box("standings", standingsTable(tournament)),
    tieBreakLegend(ranking),
  ];
  const page = paperPage(
    tournament,
    eventName(event),
    dotted(dateInWords(event.date), event.venue),
    standings,
    rounds,
  );
  const head = makeElement(
    "head",
    {},
    makeElement("meta", { charset: "utf-8" }),
    makeElement("meta", { name: "viewport", content: "width=device-width,initial-scale=1" }),
    makeElement("title", {}, eventName(event)),
    makeElement("style", {}, paperStyle),
  );
  return `<!doctype html>\n${makeElement("html", { lang: deskData.language }, head, makeElement("body", { class: "desk-paper published" }, page)).outerHTML}\n`;
}
