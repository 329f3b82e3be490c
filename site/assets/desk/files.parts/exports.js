"use strict";

/** The sheet that `regelwerk standings` reads. @param {Tournament} tournament */
function resultsSheetCsv(tournament) {
  const { event, ranking } = tournament;
  /** @type {Set<string>} */
  const haveExtraPoints = new Set();
  const rows = event.rounds.flatMap(({ games }, index) =>
    games.map((game) => {
      const names = tournament.namesOf(game);
      /** @type {Map<string, string | number | Exact | null>} */
      const cells = new Map();
      cells.set(".#round", index + 1).set(".#table", game.table);
      /** @param {string} key @param {string | boolean} value */
      const enter = (key, value) =>
        cells.set(key, typeof value === "boolean" ? Number(value) : (typedNumber(value) ?? value));
      names.forEach((name, seat) => {
        const [side, status] = [TWO_SIDES[seat], game.statuses[seat]];
        cells.set(`${side}.#player`, name).set(`${side}.#status`, status && say(`sheet.${status}`));
        enter(`${side}.#penalty`, game.penalties[seat]);
        for (const [input, value] of Object.entries(game.result?.[side] ?? {}))
          enter(`${side}.${input}`, value);
        if (game.result?.[side].awarded === "win") cells.set(".#winner", name);
        if (game.result?.[side].awarded === "draw") cells.set(".#winner", deskData.sheetWords.draw[0]);
        if (haveExtraPoints.has(name) || !GameScorer.isFinished(game)) return;
        haveExtraPoints.add(name);
        const extraPoints = tournament.players.get(game.players[seat])?.extraPoints ?? {};
        for (const [kind, points] of Object.entries(extraPoints)) enter(`${side}.${kind}`, points);
      });
      return ranking.sheetColumns.map(([key]) => cells.get(key) ?? null);
    }),
  );
  return rowsAsCsv([ranking.sheetColumns.map(([, heading]) => heading), ...rows]);
}

/** Mirrors regelwerk/render/event/t3.py. Players whom T3 does not know are left out.
 * @param {Tournament} tournament @param {Date} day */
function t3Results(tournament, day) {
  const { event, ranking } = tournament;
  const date = [day.getDate(), day.getMonth() + 1, day.getFullYear()].map((part) =>
    String(part).padStart(2, "0"),
  );
  const records = tournament.standings().flatMap(({ rank, player, figures }) => {
    const entrant = event.players.find(({ name }) => name === player);
    if (!entrant?.t3Fields.length) return [];
    /** @param {(extra: Ranking["extraPoints"][number]) => boolean} counts */
    const points = (counts) =>
      sumOf(
        ranking.extraPoints
          .filter(counts)
          .flatMap(({ name }) => typedNumber(ownEntry(entrant.extraPoints, name) ?? "") ?? []),
      );
    const [total = Exact.of(0), difference = Exact.of(0)] = figures.filter(
      (_, at) => ranking.order[at].kind === "total",
    );
    const numbers = [
      total,
      total.minus(points(({ addsTo }) => addsTo === ranking.penalisedValue)),
      difference,
      ...deskData.t3ExtraPoints.map((kind) => points(({ name }) => name === kind)),
      points(({ name }) => !deskData.t3ExtraPoints.includes(name)),
    ];
    return [
      [
        ...entrant.t3Fields.map((field) => field || " "),
        rank,
        ...numbers.map((one) => numberAsText(one)),
      ].join("||"),
    ];
  });
  const lines = [
    `#GoePP-Exportdatei, v1.3.3 Export vom ${date.join(".")}`,
    `#TID-${event.t3Event}`,
    ...records,
  ];
  const text = lines.map((line) => `${line}||x\r\n`).join("");
  return Uint8Array.from(text, (letter) => (letter.charCodeAt(0) < 256 ? letter : "?").charCodeAt(0));
}
