"use strict";

// Changes by hand to a round that is paired. A game whose players change loses its result.

/** Either may have no game yet, and then takes the other's seat. @param {DeskRound} round @param {string} one @param {string} other */
function swapPlayers(round, one, other) {
  round.games = round.games.map((game) => {
    const players = game.players.map((id) => (id === one ? other : id === other ? one : id));
    return players.join() === game.players.join() ? game : newGame(players, game.table);
  });
}

/** Latecomers play against whoever has the bye, then against each other. @param {DeskRound} round @param {string[]} ids */
function seatLatecomers(round, ids) {
  const byes = round.games.filter(({ players, statuses }) => players.length === 1 && !statuses[0]);
  const waiting = [...byes.flatMap(({ players }) => players), ...ids];
  const games = round.games.filter((game) => !byes.includes(game));
  for (let table = 1; waiting.length; table++) {
    if (games.some((game) => game.table === table)) continue;
    const players = waiting.splice(0, 2);
    games.push(newGame(players, players.length > 1 ? table : null));
  }
  round.games = byTable(games);
}

/** The game at that table, if there is one, moves to the table that becomes free.
 * @param {DeskRound} round @param {DeskGame} game @param {number} table */
function moveToTable(round, game, table) {
  for (const other of round.games) if (other !== game && other.table === table) other.table = game.table;
  game.table = table;
  round.games = byTable(round.games);
}

/** One card of each kind. @param {RoundPart} deck */
function drawCards(deck) {
  return (deck.kinds ?? []).flatMap(({ cards }) => cards[Math.floor(Math.random() * cards.length)]?.id ?? []);
}
