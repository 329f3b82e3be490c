"use strict";

/** What follows from an event as it stands. It is made anew after each change. */
class Tournament {
  /** @param {DeskEvent} event @param {DeskBook} book */
  constructor(event, book) {
    this.event = event;
    this.book = book;
    this.ranking = book.ranking;
    this.players = new Map(event.players.map((player) => [player.id, player]));
    this.pairedRounds = event.rounds.filter((round) => round.games.length).length;
    /** Results that the book refuses, as it may after an update. They are kept. @type {Set<DeskGame>} */
    this.refused = new Set();
    this.scores = event.rounds.flatMap((round, index) => this.#scoreRound(round, index + 1));
    this.#addExtraPoints();
  }

  /** @param {string} id */
  nameOf(id) {
    return this.players.get(id)?.name ?? "";
  }

  /** @param {DeskGame} game */
  namesOf(game) {
    return game.players.map((id) => this.nameOf(id));
  }

  /** @param {DeskRound} round */
  partOf(round) {
    return this.book.parts.find(({ id }) => id === round.scenario);
  }

  /** Of a deck, those of the cards that were drawn. @param {DeskRound} round */
  scoringsOf(round) {
    const all = this.partOf(round)?.scorings ?? [];
    const drawn = all.filter(({ id }) => round.cards.includes(id));
    return drawn.length ? drawn : all;
  }

  /** @param {DeskRound} round */
  openGames(round) {
    return round.games.filter((game) => !GameScorer.isFinished(game) || this.refused.has(game));
  }

  /** How many are over, from the first without a gap. */
  get finishedRounds() {
    const open = this.event.rounds.findIndex((round) => !round.games.length || this.openGames(round).length);
    return open < 0 ? this.event.rounds.length : open;
  }

  /** @param {DeskPlayer} player */
  hasGames({ id }) {
    return this.event.rounds.some(({ games }) => games.some(({ players }) => players.includes(id)));
  }

  /** @param {DeskPlayer} player */
  isDisqualified({ name }) {
    return this.scores.some(({ player, status }) => player === name && status === "disqualification");
  }

  /** Those who would be paired now. */
  get playing() {
    return this.event.players.filter((player) => player.isPresent && !this.isDisqualified(player));
  }

  standings() {
    const names = this.event.players.filter((player) => this.hasGames(player)).map(({ name }) => name);
    return rankPlayers(this.scores, this.ranking.order, names);
  }

  /** The games of the round after those that are paired, by table. */
  nextGames() {
    const { event, playing, scores } = this;
    const [round, names] = [this.pairedRounds + 1, playing.map(({ name }) => name)];
    const lots = Lots.eventSeed([...names, ...scores.map(({ player }) => player)], event.name, event.date);
    const pairing = pairRound(scores, this.ranking.order, names, {
      round,
      seed: event.redraws ? `${lots} ${event.redraws}` : lots,
      clubs: new Map(playing.map(({ name, club }) => [name, club])),
      allAgainstAll: event.allAgainstAll,
    });
    const tables = assignTables(pairing, round, scores, new Map(playing.map((one) => [one.name, one.table])));
    /** @param {string} name */
    const id = (name) => playing[names.indexOf(name)].id;
    const games = pairing.pairs.map((pair, at) => newGame(pair.map(id), tables[at]));
    return byTable([...games, ...(pairing.bye ? [newGame([id(pairing.bye)], null)] : [])]);
  }

  /** A bye waits for the first result of its round. @param {DeskRound} round @param {number} number */
  #scoreRound({ games }, number) {
    const played = games.filter(({ players }) => players.length > 1);
    if (played.length && !played.some(GameScorer.isFinished)) return [];
    const scorer = new GameScorer(this.ranking);
    return games.flatMap((game) => {
      try {
        return scorer.score(game, number, this.namesOf(game));
      } catch (fault) {
        if (!(fault instanceof ImpossibleResult)) throw fault;
        this.refused.add(game);
        return [];
      }
    });
  }

  /** They go with a player's first score, as they do in the results sheet. */
  #addExtraPoints() {
    for (const { name, addsTo } of this.ranking.extraPoints) {
      for (const player of this.event.players) {
        const points = typedNumber(ownEntry(player.extraPoints, name) ?? "");
        const first = this.scores.find((score) => score.player === player.name);
        if (!points?.n || !first) continue;
        first.values.set(name, points);
        if (addsTo) first.adjustments.set(addsTo, points.plus(first.adjustments.get(addsTo) ?? Exact.of(0)));
      }
    }
  }
}
