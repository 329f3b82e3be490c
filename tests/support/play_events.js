// Appended to the desk's scripts: plays seeded events, and tells what each round was paired from and to.
function play({ book: id, seed, count, rounds, allAgainstAll, results }) {
  let state = seed;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const book = deskData.books.find((one) => one.book === id);
  const planned = Array.from({ length: rounds }, () => ({}));
  const event = newEvent(book, { name: `Cup ${seed}`, date: "2027-03-13", allAgainstAll, rounds: planned });
  const join = () => {
    const name = `${["Zoë", "=Max", '"Doc" Meier', "Müller; Jörg", "李"][below(5)]} ${event.players.length}`;
    const [club, table] = [["", "Rudel", "rudel", "Greifen"][below(4)], below(9) ? null : 1 + below(3)];
    const extraPoints = Object.fromEntries(book.ranking.extraPoints.map(({ name }) => [name, String(below(3))]));
    event.players.push(newPlayer({ name, club, table, extraPoints, isPresent: true }));
  };
  while (event.players.length < count) join();
  const exact = ({ n, d }) => `${n}/${d}`;
  const table = (tournament) =>
    tournament.standings().map(({ rank, player, games, figures }) => [rank, player, games, figures.map(exact)]);

  return event.rounds.map((round, index) => {
    if (index && !below(3)) join();
    const present = new Tournament(event, book).playing;
    if (index && !below(3) && present.length > 3) present[below(present.length)].isPresent = false;
    const before = new Tournament(event, book);
    round.games = before.nextGames();
    const games = round.games.map((game) => [game.table, ...before.namesOf(game)]);
    for (const game of round.games.filter(({ players }) => players.length > 1)) {
      game.result = results[below(results.length)];
      if (!below(7)) game.statuses[below(2)] = STATUSES[below(present.length > 6 ? 3 : 2)];
      if (!below(30)) game.statuses = [STATUSES[below(2)], STATUSES[below(2)]];
      if (game.statuses.some(Boolean) && below(2)) game.result = null;
      if (!below(8)) game.penalties[below(2)] = ["1", "0.5"][below(2)];
    }
    const after = new Tournament(EventFile.read(EventFile.write(event)), book);
    const [sheet, copy] = [resultsSheetCsv(after), newEvent(book)];
    const reader = new ResultsSheetReader(textAsWorksheets(sheet), book.ranking);
    reader.applyTo(copy);
    return {
      playing: before.playing.map(({ name, club, table }) => ({ name, club, table })),
      games,
      sheet,
      standings: table(after),
      reread: [reader.errors, reader.warnings, table(new Tournament(copy, book))],
    };
  });
}

console.log(JSON.stringify(request.map(play)));
