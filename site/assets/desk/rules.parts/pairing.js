"use strict";

/** Counts how often each pair of keys occurs. @param {[string, unknown][]} pairs */
function pairCounter(pairs) {
  /** @type {Map<string, Map<unknown, number>>} */
  const counts = new Map();
  for (const [one, other] of pairs) {
    const own = counts.get(one) ?? new Map();
    counts.set(one, own.set(other, (own.get(other) ?? 0) + 1));
  }
  return (/** @type {string} */ one, /** @type {unknown} */ other) => counts.get(one)?.get(other) ?? 0;
}

/** Mirrors regelwerk/tournament/pairing.py, which says what the digits of a cost are.
 * @param {Score[]} scores @param {TieBreak[]} order @param {string[]} players
 * @param {{round: number, seed: string, clubs: Map<string, string>, allAgainstAll: boolean}} options
 * @returns {Pairing} */
function pairRound(scores, order, players, { round, seed, clubs, allAgainstAll }) {
  const ranks = new Map(rankPlayers(scores, order, players).map(({ player, rank }) => [player, rank]));
  const ranked = Lots.shuffled(players, seed, round).sort(
    (one, other) => (ranks.get(one) ?? 0) - (ranks.get(other) ?? 0),
  );
  const met = pairCounter(scores.filter((one) => !isAbsence(one)).map((one) => [one.player, one.opponent]));
  const scheduled = allAgainstAll ? scheduledOpponents(players, seed, round) : null;
  const scheduleWorks = scheduled && ![...scheduled].some(([one, other]) => other && met(one, other));
  /** @param {string} player */
  const club = (player) => (round === 1 && clubs.get(player)?.toLowerCase()) || null;
  /** @param {string} one @param {string | null} other */
  const isUnwanted = (one, other) =>
    Number(scheduled ? scheduled.get(one) !== other : !!other && !!club(one) && club(one) === club(other));

  const count = ranked.length;
  const matched = CheapestMatching.of(count + (count % 2), (high, low) => {
    const [one, other] = [ranked[high], ranked[low]];
    if (low === count)
      return [scheduleWorks ? 0 : met(one, null), 0, isUnwanted(one, null), count - high, 0, 0];
    const lot = Number(Lots.draw(seed, round, one, other) % Lots.RANGE);
    return [0, met(one, other), isUnwanted(one, other), 0, (low - high) ** 2, lot];
  });
  const alone = matched.find(([, low]) => low === count);
  return {
    pairs: matched.filter((game) => game !== alone).map(([high, low]) => [ranked[high], ranked[low]]),
    bye: alone ? ranked[alone[0]] : null,
  };
}

/** By the circle method. @param {string[]} players @param {string} seed @param {number} round */
function scheduledOpponents(players, seed, round) {
  const moving = [...Lots.shuffled(players, seed, 0), ...(players.length % 2 ? [null] : [])];
  const fixed = moving.pop() ?? null;
  const turn = (round - 1) % moving.length;
  const circle = [fixed, ...moving.slice(turn), ...moving.slice(0, turn)];
  return new Map(
    circle.flatMap((player, index) => (player ? [[player, circle.at(-1 - index) ?? null]] : [])),
  );
}

/** Mirrors regelwerk/tournament/tables.py. One table for each pair.
 * @param {Pairing} pairing @param {number} round @param {Score[]} scores @param {Map<string, number | null>} fixed */
function assignTables({ pairs }, round, scores, fixed) {
  /** @type {number[]} */
  const tables = [];
  for (const players of pairs)
    tables.push(players.map((one) => fixed.get(one)).find((table) => table && !tables.includes(table)) ?? 0);
  const games = tables.flatMap((table, game) => (table ? [] : [game]));
  /** @type {number[]} */
  const free = [];
  for (let table = 1; free.length < games.length; table++) if (!tables.includes(table)) free.push(table);
  const visits = pairCounter(scores.map(({ player, table }) => [player, table]));
  const count = games.length;
  const seating = scores.some(({ table }) => table)
    ? CheapestMatching.of(2 * count, (row, node) => {
        if (row >= count || node < count) return null;
        const [[one, other], table] = [pairs[games[row]], free[node - count]];
        const lot = Number(Lots.draw(table, round, one, other) % Lots.RANGE);
        return [visits(one, table) + visits(other, table), (row - node + count) ** 2, lot];
      })
    : games.map((_, row) => [row, count + row]);
  for (const [row, node] of seating) tables[games[row]] = free[node - count];
  return tables;
}
