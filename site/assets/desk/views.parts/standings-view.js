"use strict";

/** The standings as they are now, with what each tie-break means. @param {Desk} desk */
function standingsView(desk) {
  const { tournament } = desk;
  const { event, ranking } = tournament;
  const title = makeElement("h2", {}, standingsTitle(tournament));
  const table = tournament.standings();
  /** @param {Standing} standing @param {number} at */
  const opener = (standing, at) =>
    makeElement(
      "button",
      {
        type: "button",
        class: "link",
        id: `desk-standing-${at}`,
        click: () => standingDialog(desk, table, at),
      },
      standingName(standing),
    );
  const publish = () => saveFile(`${eventName(event)}.html`, publishedPage(desk));
  const notOnT3 = table.filter(
    ({ player }) => !event.players.find(({ name }) => name === player)?.t3Fields.length,
  );
  return [
    title,
    ...(table.length
      ? [hintText(say("standings.hint")), box("standings", standingsTable(tournament, opener))]
      : [hintText(say("standings.none"))]),
    table.length > 0 &&
      box(
        "actions",
        actionButton("publish", publish, { main: true }),
        actionButton("print_standings", () => desk.print(standingsPaper(tournament))),
        sheetButtons(desk)[0],
        event.t3Event &&
          actionButton("save_t3", () =>
            saveFile(`${eventName(event)}.gep`, t3Results(tournament, new Date())),
          ),
      ),
    table.length > 0 && hintText(say("standings.publish_hint")),
    event.t3Event &&
      notOnT3.length > 0 &&
      hintText(say("standings.not_on_t3", { names: notOnT3.map(({ player }) => player).join(", ") })),
    makeElement("h3", {}, say("standings.how")),
    tieBreakLegend(ranking),
  ];
}

/** @param {Standing} standing */
function standingName({ player, isDisqualified }) {
  return isDisqualified ? `${player} (${say("sheet.disqualification")})` : player;
}

/** @param {Tournament} tournament @param {(standing: Standing, at: number) => any} name */
function standingsTable(tournament, name = standingName) {
  const headings = [
    say("standings.rank"),
    say("sheet.player"),
    say("standings.games"),
    ...tournament.ranking.order.map(({ label }) => label),
  ];
  return dataTable(
    headings,
    tournament.standings().map((one, at) => [one.rank, name(one, at), one.games, ...one.figures]),
    [1],
  );
}

/** @param {Ranking} ranking */
function tieBreakLegend({ order, note, isDefault }) {
  const items = order.map(({ label, explanation }) =>
    makeElement("li", {}, makeElement("strong", {}, `${label}: `), explanation),
  );
  return box(
    "legend",
    isDefault && makeElement("p", {}, note),
    makeElement("ol", {}, items),
    makeElement("p", {}, say("standings.shared")),
  );
}

/** Why a player stands where they do. @param {Desk} desk @param {ReturnType<typeof rankPlayers>} table @param {number} at */
function standingDialog(desk, table, at) {
  const { tournament } = desk;
  const [{ order }, own] = [tournament.ranking, table[at]];
  const neighbours = [
    [table[at - 1], own],
    [own, table[at + 1]],
  ].filter((two) => two.every(Boolean));
  const reasons = neighbours.map(([ahead, behind]) => {
    const [names, deciding] = [
      { ahead: ahead.player, behind: behind.player },
      decidingTieBreak(ahead, behind),
    ];
    if (behind.isDisqualified && !ahead.isDisqualified) return say("standings.disqualified", names);
    if (deciding < 0) return say("standings.level", names);
    const figures = {
      label: order[deciding].label,
      more: ahead.figures[deciding],
      less: behind.figures[deciding],
    };
    return say(deciding ? "standings.ahead_by_tie_break" : "standings.ahead", { ...names, ...figures });
  });
  const workings = own.workings.map(({ figure, terms, divisor }, index) => {
    const sum = terms.map(showValue).join(" + ").replaceAll("+ −", "− ");
    const working = divisor ? `(${sum}) ÷ ${showValue(divisor)} = ` : terms.length > 1 ? `${sum} = ` : "";
    const { label, explanation } = order[index];
    return makeElement(
      "li",
      {},
      makeElement("strong", {}, `${label}: `),
      working + showValue(figure),
      makeElement("small", {}, explanation),
    );
  });
  const games = tournament.event.rounds.flatMap((round, index) =>
    round.games
      .filter((game) => tournament.namesOf(game).includes(own.player))
      .map((game) => [
        index + 1,
        dotted(tournament.namesOf(game).join(" – "), ...gameNotes(tournament, game)),
        scoreInWords(tournament, game),
      ]),
  );
  new DeskDialog(desk, `${own.rank}. ${own.player}`).show([
    noticeBox("info", reasons),
    makeElement("ol", { class: "workings" }, workings),
    dataTable([say("sheet.round"), say("standings.game"), say("result.title")], games, [1]),
  ]);
}
