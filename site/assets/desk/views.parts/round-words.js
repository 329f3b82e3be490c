"use strict";

// A round and its games in words, for the screen, the projector and paper alike.

/** Its times and settings. @param {Tournament} tournament @param {number} number */
function roundFacts({ event, book }, number) {
  const timetable = new Timetable(event, book);
  const [time, settings] = [timetable.times(number - 1), timetable.settingsOf(event.rounds[number - 1])];
  return dotted(
    time && say("event.time", { time }),
    ...book.settings.inputs.map((input) => `${input.label}: ${settingInWords(input, settings)}`),
  );
}

/** @param {Input} input @param {Record<string, string | boolean>} settings */
function settingInWords({ name, choices }, settings) {
  const value = settings[name];
  return new Map(choices).get(String(value)) ?? showValue(typedNumber(String(value)) ?? value);
}

/** @param {Tournament} tournament @param {DeskRound} round */
function drawnCards(tournament, round) {
  return (tournament.partOf(round)?.kinds ?? []).flatMap(({ title, cards }) =>
    cards.filter(({ id }) => round.cards.includes(id)).map((card) => `${title}: ${card.title}`),
  );
}

/** By the sheet's first column. A forfeit shows what it counts as. @param {Tournament} tournament @param {DeskGame} game */
function scoreInWords({ ranking }, game) {
  if (game.players.length === 1) return game.statuses[0] ? "–" : say("sheet.bye");
  const result = game.statuses.includes("no_show") ? null : new GameScorer(ranking).countedAs(game, 0)[0];
  const [{ name }] = ranking.columns;
  const values = TWO_SIDES.map((side) => result?.[side][name]);
  if (values.includes(undefined)) return "–";
  return values.map((value) => showValue(typedNumber(String(value)) ?? value)).join(" : ");
}

/** What the score alone does not say. @param {Tournament} tournament @param {DeskGame} game */
function gameNotes(tournament, game) {
  return tournament.namesOf(game).flatMap((name, seat) => {
    const [status, penalty] = [game.statuses[seat], typedNumber(game.penalties[seat])];
    const awarded = tournament.ranking.isDefault && game.result?.[TWO_SIDES[seat]].awarded;
    return [
      status && `${name}: ${say(`sheet.${status}`)}`,
      penalty?.n ? `${name}: ${say("sheet.penalty")} ${showValue(penalty)}` : "",
      awarded === "win" && `${say("sheet.winner")}: ${name}`,
      awarded === "draw" && !seat && say("result.draw"),
    ].filter((note) => typeof note === "string" && note !== "");
  });
}

/** @param {Tournament} tournament @param {DeskRound} round */
function seatsByName(tournament, round) {
  const seats = round.games.flatMap((game) => {
    const names = tournament.namesOf(game);
    return game.players.map((id, seat) => ({ id, name: names[seat], opponent: names[1 - seat], game }));
  });
  return sortedByName(seats);
}

/** @param {Tournament} tournament */
function standingsTitle({ scores, finishedRounds, event }) {
  const round = scores.at(-1)?.round;
  if (!round) return say("standings.empty");
  if (finishedRounds === event.rounds.length) return say("standings.final");
  return say(finishedRounds >= round ? "standings.title" : "standings.so_far", { round });
}

/** @param {string} date as 2027-03-13 @param {number} day from 1 */
function dateInWords(date, day = 1) {
  const [year, month, first] = date.split("-").map(Number);
  const when = new Date(year, month - 1, first + day - 1);
  return isNaN(when.getTime()) ? "" : when.toLocaleDateString(deskData.language, { dateStyle: "full" });
}
