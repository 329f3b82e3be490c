"use strict";

const SLIP_ROUNDS = 8;

/** A slip for each game, with its table and names. Its result has the fields of the result's dialog, in their order.
 * @param {Tournament} tournament @param {number} number */
function slipsPaper(tournament, number) {
  const { event, ranking } = tournament;
  const round = event.rounds[number - 1];
  const scorings = tournament.scoringsOf(round);
  const isColumn = (/** @type {Input} */ input) => ranking.columns.some(({ name }) => name === input.name);
  const inputs =
    scorings.length === 1
      ? scorings[0].inputs.filter((input) => !input.setting && (ranking.isDefault || !isColumn(input)))
      : [];
  const results = ranking.columns.map(({ name, heading }) => {
    const input = /** @type {Input} */ (ranking.game.inputs.find((one) => one.name === name));
    return { ...input, label: input.label.includes(heading) ? input.label : `${input.label} (${heading})` };
  });
  const winner = { ...results[0], type: /** @type {const} */ ("yes/no"), label: say("slip.winner") };
  const facts = dotted(eventName(event), roundFacts(tournament, number));
  const title = dotted(say("round", { number }), partTitle(tournament.partOf(round)));

  return round.games
    .filter(({ players }) => players.length > 1)
    .map((game) => {
      const names = tournament.namesOf(game);
      /** @param {string} heading @param {Input[]} fields */
      const part = (heading, fields) =>
        fields.length
          ? [
              makeElement(
                "tr",
                { class: "part" },
                [heading, ...names].map((words) => makeElement("th", {}, words)),
              ),
              ...fields.map(slipRow),
            ]
          : [];
      const head = makeElement(
        "header",
        {},
        makeElement("div", {}, makeElement("h1", {}, title), makeElement("p", {}, facts)),
        makeElement("strong", {}, say("player.at_table", game)),
      );
      const table = makeElement(
        "table",
        { class: "slip-form" },
        part(say("slip.game"), inputs),
        part(say("result.title"), ranking.isDefault ? [...results, winner] : results),
      );
      return makeElement(
        "section",
        { class: "slip" },
        head,
        table,
        box(
          "signatures",
          names.map((name) => makeElement("span", {}, say("slip.signature", { name }))),
        ),
      );
    });
}

/** @param {Input} input */
function slipRow(input) {
  const blank = () => {
    const ticks = input.type === "yes/no" ? ["☐"] : (input.choices ?? []).map(([, words]) => `☐ ${words} `);
    if (!input.perRound) return ticks;
    return box(
      "per-round",
      Array.from({ length: SLIP_ROUNDS }, (_, at) =>
        makeElement("span", {}, makeElement("small", {}, String(at + 1)), ticks),
      ),
    );
  };
  const limits = input.type !== "yes/no" && input.range?.high && `, ${input.rangeText}`;
  const cells = input.perPlayer
    ? TWO_SIDES.map(() => makeElement("td", {}, blank()))
    : makeElement("td", { colspan: 2 }, blank());
  return makeElement("tr", {}, makeElement("th", {}, input.label, limits), cells);
}
