"use strict";

/** A file or a text that the desk cannot use. Its message is for the organiser. */
class DeskFault extends Error {}

/** An event as a file. What a later version may add to it is kept. */
class EventFile {
  static BYTES = 20_000_000;

  /** @param {DeskEvent} event */
  static write(event) {
    return `${JSON.stringify(event, null, 1)}\n`;
  }

  /** All of a file or nothing: it throws a DeskFault. @param {string} text @returns {DeskEvent} */
  static read(text) {
    let event;
    try {
      event = JSON.parse(text);
    } catch {
      throw new DeskFault(say(/^\s*\{/.test(text) ? "file.damaged" : "file.no_event"));
    }
    if (typeof event?.format !== "number" || !("rounds" in event)) throw new DeskFault(say("file.no_event"));
    if (event.format > 1) throw new DeskFault(say("file.newer"));
    if (!EventFile.isSound(event)) throw new DeskFault(say("file.damaged"));
    return event;
  }

  /** @param {any} event @returns {event is DeskEvent} */
  static isSound(event) {
    return EventFile.#hasShape(event) && EventFile.#fitsTogether(event);
  }

  /** @param {unknown} event */
  static #hasShape(event) {
    /** @typedef {(value: any) => boolean} Test */
    /** @type {Test[]} */
    const [text, answer, number, record] = [
      (value) => typeof value === "string",
      (value) => typeof value === "boolean",
      (value) => Number.isSafeInteger(value),
      (value) => value instanceof Object && !Array.isArray(value),
    ];
    /** @param {Test} test @returns {Test} */
    const orNull = (test) => (value) => value === null || test(value);
    /** @param {Test} test @returns {Test} */
    const list =
      (test, fewest = 0, most = deskData.limits.players) =>
      (value) =>
        Array.isArray(value) && value.length >= fewest && value.length <= most && value.every(test);
    /** @param {Test} test @returns {Test} */
    const named = (test) => (value) => record(value) && Object.values(value).every(test);
    /** @param {Record<string, Test>} tests @returns {Test} */
    const shape = (tests) => (value) =>
      record(value) && Object.entries(tests).every(([key, test]) => test(value[key]));
    const inputs = named((value) => text(value) || answer(value));
    const game = shape({
      table: orNull(number),
      players: list(text, 1, 2),
      result: orNull(shape({ a: inputs, b: inputs })),
      statuses: list(
        orNull((status) => STATUSES.includes(status)),
        2,
        2,
      ),
      penalties: list(text, 2, 2),
      calculated: orNull(shape({ calculation: text, entries: record })),
    });
    const times = { start: text, startsDay: answer, endsAt: orNull(number), timeLeft: orNull(number) };
    const round = shape({ scenario: text, cards: list(text), ...times, settings: inputs, games: list(game) });
    const notes = { extraPoints: named(text), armyLists: list(record), t3Fields: list(text) };
    const player = shape({
      id: text,
      name: text,
      club: text,
      table: orNull(number),
      isPresent: answer,
      ...notes,
    });
    const texts = "book edition name date venue text start breakMinutes gameMinutes t3Event".split(" ");
    return shape({
      ...Object.fromEntries(texts.map((key) => [key, text])),
      format: (format) => format === 1,
      id: (id) => text(id) && /^\w{1,40}$/.test(id),
      allAgainstAll: answer,
      settings: inputs,
      variants: named(text),
      redraws: number,
      players: list(player),
      rounds: list(round, 1, deskData.limits.rounds),
    })(event);
  }

  /** @param {DeskEvent} event */
  static #fitsTogether({ players, rounds }) {
    /** @param {string[]} keys */
    const areDistinct = (keys) => new Set(keys).size === keys.length;
    const ids = new Set(players.map(({ id }) => id));
    return (
      ids.size === players.length &&
      players.every(({ name }) => name.trim()) &&
      areDistinct(players.map(({ name }) => nameKey(name))) &&
      rounds.every(({ games }, index) => {
        const seated = games.flatMap((game) => game.players);
        const followsAGap = games.length && index && !rounds[index - 1].games.length;
        return !followsAGap && areDistinct(seated) && seated.every((id) => ids.has(id));
      })
    );
  }
}
