"use strict";

/** An event's settings and times, and where it departs from its book.
 * Mirrors regelwerk/calc/timetable.py and regelwerk/checks/events.py. */
class Timetable {
  static #MIDNIGHT = 24 * 60;

  /** @param {DeskEvent} event @param {DeskBook} book */
  constructor(event, book) {
    this.event = event;
    this.book = book;
    const { changingSettings, ownGameLength } = book.variants ?? {};
    this.settingsMayChange = !changingSettings || Object.hasOwn(event.variants, changingSettings);
    this.hasOwnGameLength =
      !book.gameLength || (!!ownGameLength && Object.hasOwn(event.variants, ownGameLength));
    /** In minutes after midnight. @type {{day: number, start: number | null, minutes: number | null, end: number | null}[]} */
    this.slots = [];
    for (const round of event.rounds) {
      const before = this.slots.at(-1);
      const afterBreak = before?.end ? before.end + (Timetable.#whole(event.breakMinutes) ?? 0) : null;
      const usual = !before || round.startsDay ? Timetable.#time(event.start) : afterBreak;
      const [start, minutes] = [Timetable.#time(round.start) ?? usual, this.#gameMinutes(round)];
      const end = start !== null && minutes ? start + minutes : null;
      this.slots.push({ day: before ? before.day + Number(round.startsDay) : 1, start, minutes, end });
    }
  }

  /** Every setting of the book. @param {DeskRound} [round] @returns {Record<string, string | boolean>} */
  settingsOf(round) {
    const own = (this.settingsMayChange && round?.settings) || {};
    return Object.fromEntries(
      this.book.settings.inputs.map((input) => {
        const usual = input.range ? numberAsText(Exact.of(input.default)) : input.default;
        const chosen = [own, this.event.settings].map((settings) => ownEntry(settings, input.name));
        return [input.name, chosen.find((value) => value !== undefined && value !== "") ?? usual];
      }),
    );
  }

  /** `entries` with the round's settings in them. @param {Calculation} calculation @param {Entries} entries @param {DeskRound} round */
  withSettings(calculation, entries, round) {
    const [settings, all] = [this.settingsOf(round), structuredClone(entries)];
    for (const { name, perPlayer } of calculation.inputs.filter((input) => input.setting)) {
      const records = perPlayer ? TWO_SIDES.map((side) => (all[side] ??= {})) : [all];
      for (const record of records)
        if (Object.hasOwn(settings, name)) Object.assign(record, { [name]: settings[name] });
    }
    return all;
  }

  /** Such as "9:30 – 11:15". @param {number} index */
  times(index) {
    const { start, end } = this.slots[index];
    return [start, end].flatMap((time) => (time === null ? [] : Timetable.#clock(time))).join(" – ");
  }

  /** In words. None of them stops the event, as the organiser has the last word. */
  problems() {
    const { event, book, slots } = this;
    const explainer = new Explainer(book.settings);
    const problems = event.rounds.flatMap((round, index) => {
      const [number, slot, before] = [index + 1, slots[index], slots[index - 1]];
      const { reasons } = Outcome.judge(
        book.settings,
        new EnteredGame(book.settings, this.settingsOf(round)).entries,
      );
      const overlaps = before?.day === slot.day && slot.start !== null && slot.start < (before.end ?? 0);
      const isUnknown = round.scenario && !book.parts.some(({ id }) => id === round.scenario);
      return [
        ...reasons.map((reason) => reasonInWords(reason, explainer, [])),
        overlaps && say("problem.overlap", { round: number, before: index }),
        (slot.end ?? 0) > Timetable.#MIDNIGHT && say("problem.midnight", { round: number }),
        !slot.minutes && !reasons.length && say("problem.no_length"),
        isUnknown && say("problem.scenario_gone", { round: number }),
      ];
    });
    for (const { id, title } of book.variants?.rules ?? [])
      if (book.variants?.needNote.includes(id) && ownEntry(event.variants, id)?.trim() === "")
        problems.push(say("problem.no_note", { title }));
    return /** @type {string[]} */ ([...new Set([...problems, this.#numberOfGames()])].filter(Boolean));
  }

  #numberOfGames() {
    const [rows, days, games] = [this.book.gamesPerDays, this.slots.at(-1)?.day ?? 1, this.slots.length];
    const row = rows.find((one) => Exact.of(days).within(one.days));
    if (!row) return rows.length > 0 && say("problem.days", { days });
    return (
      !Exact.of(games).within({ low: row.fewest, high: row.most }) && say("problem.games", { ...row, games })
    );
  }

  /** @param {DeskRound} round */
  #gameMinutes(round) {
    const length = this.book.gameLength;
    if (!length || this.hasOwnGameLength) return Timetable.#whole(this.event.gameMinutes) || null;
    const given = this.withSettings(length, {}, round);
    const { outcome, reasons } = Outcome.judge(length, new EnteredGame(length, given).entries);
    return outcome && !reasons.length
      ? Number(Exact.of(outcome.sides.game.read("own", length.results[0])).ceil().n)
      : null;
  }

  /** @param {string} typed */
  static #whole(typed) {
    return /^\s*\d{1,4}\s*$/.test(typed) ? Number(typed) : null;
  }

  /** @param {string} typed */
  static #time(typed) {
    const found = /^(\d\d?):(\d\d)/.exec(typed);
    return found && Number(found[1]) * 60 + Number(found[2]);
  }

  /** @param {number} minutes */
  static #clock(minutes) {
    return `${Math.floor(minutes / 60) % 24}:${String(minutes % 60).padStart(2, "0")}`;
  }
}
