"use strict";

/** @param {Score} score */
function isAbsence({ opponent, status }) {
  return opponent === null && status !== null;
}

/** Mirrors regelwerk/tournament/standings.py, and keeps how each figure came about.
 * @param {Score[]} scores @param {TieBreak[]} order @param {string[]} yetToPlay */
function rankPlayers(scores, order, yetToPlay = []) {
  const names = new Set([...yetToPlay, ...scores.map(({ player }) => player)]);
  const byPlayer = new Map([...names].map((name) => [name, /** @type {Score[]} */ ([])]));
  for (const score of scores) byPlayer.get(score.player)?.push(score);
  const table = [...byPlayer].map(([player, own]) => ({
    rank: 0,
    player,
    games: own.filter((score) => !isAbsence(score)).length,
    figures: /** @type {Exact[]} */ ([]),
    workings: /** @type {ReturnType<TieBreakField["work"]>[]} */ ([]),
    isDisqualified: own.some(({ status }) => status === "disqualification"),
  }));
  for (const tieBreak of order) {
    const field = new TieBreakField(byPlayer, levelPlayers(table), tieBreak);
    for (const standing of table) {
      const working = field.work(standing.player);
      standing.figures.push(working.figure);
      standing.workings.push(working);
    }
  }
  /** @param {Standing} one @param {Standing} other */
  const behind = (one, other) => {
    if (one.isDisqualified !== other.isDisqualified) return one.isDisqualified ? 1 : -1;
    const at = decidingTieBreak(one, other);
    return at < 0 ? 0 : other.figures[at].compare(one.figures[at]) * (order[at].lowestFirst ? -1 : 1);
  };
  table.sort(
    (one, other) => behind(one, other) || (one.player.toLowerCase() < other.player.toLowerCase() ? -1 : 1),
  );
  table.forEach((standing, at) => {
    standing.rank = at && !behind(standing, table[at - 1]) ? table[at - 1].rank : at + 1;
  });
  return table;
}

/** Its position in the order, or -1 if the two are level. @param {Standing} one @param {Standing} other */
function decidingTieBreak(one, other) {
  return one.figures.findIndex((figure, at) => figure.compare(other.figures[at]));
}

/** For each player, all who have the same figures so far. @param {Standing[]} table */
function levelPlayers(table) {
  /** @type {Map<string, Set<string>>} */
  const groups = new Map();
  return new Map(
    table.map(({ player, figures, isDisqualified }) => {
      const key = [isDisqualified, ...figures.map(({ n, d }) => `${n}/${d}`)].join();
      const level = (groups.get(key) ?? new Set()).add(player);
      groups.set(key, level);
      return [player, level];
    }),
  );
}
