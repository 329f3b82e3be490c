"use strict";

/** What a form holds. An empty number is left out. */
class EnteredGame {
  static TEXT_LENGTH = 200;
  static RECORDS = 1000;
  /** The keys of a player's name, and of saying that an empty form is the game. No input can have them. */
  static NAME = "#name";
  static PLAYED = "#played";

  /** Fits anything to the calculation, and notes in `damaged` if a part did not. @param {Calculation} calculation @param {any} given */
  constructor(calculation, given = {}) {
    this.calculation = calculation;
    this.damaged = false;
    this.records = 0;
    const [own, shared] = [true, false].map((own) =>
      calculation.inputs.filter((one) => !!one.perPlayer === own),
    );
    this.sides = Sides.namedIn(calculation, given);
    /** @type {Entries} */
    this.entries = this.record(shared, given, [...this.sides.names, EnteredGame.PLAYED]);
    this.isPlayed = given?.[EnteredGame.PLAYED] === true;
    this.nameInput = /** @type {Input} */ ({
      name: EnteredGame.NAME,
      type: "text",
      default: "",
      perPlayer: true,
    });
    for (const side of this.sides.names)
      this.entries[side] = this.record([...own, this.nameInput], given?.[side] ?? {});
    const rounds = Math.max(1, ...this.columns().map(({ values }) => values.length));
    for (const { input, values } of this.columns()) {
      while (values.length < rounds) values.push(this.value(input));
    }
  }

  /** Players who leave take their entries with them. @param {number} count */
  seat(count) {
    const sides = this.calculation.sides.slice(0, count);
    const given = this.changes();
    for (const side of this.sides.names) if (!sides.includes(side)) delete given[side];
    for (const side of sides) given[side] ??= {};
    const seated = new EnteredGame(this.calculation, given);
    this.sides = seated.sides;
    this.entries = seated.entries;
  }

  /** The inputs per round, once for each side. @returns {{input: Input, values: any[]}[]} */
  columns() {
    const ofPlayers = this.sides.names.map((side) => this.entries[side]);
    return this.calculation.inputs
      .filter((input) => input.perRound)
      .flatMap((input) =>
        (input.perPlayer ? ofPlayers : [this.entries]).map((one) => ({ input, values: one[input.name] })),
      );
  }

  /** @param {Input[]} inputs @param {any} given @param {string[]} others @returns {Entries} */
  record(inputs, given = {}, others = []) {
    const isRecord = given instanceof Object && !Array.isArray(given);
    const found = new Map(isRecord ? Object.entries(given) : this.damage([]));
    const pairs = inputs.map((input) => {
      const value = found.get(input.name);
      found.delete(input.name);
      return [
        input.name,
        input.perRound ? this.list(value).map((one) => this.value(input, one)) : this.value(input, value),
      ];
    });
    if ([...found.keys()].some((name) => !others.includes(name))) this.damaged = true;
    return Object.fromEntries(pairs);
  }

  /** @param {any} given @returns {any[]} */
  list(given = []) {
    return Array.isArray(given) && given.length <= this.calculation.limits.entries ? given : this.damage([]);
  }

  /** @param {Input} input @param {any} [given] @returns {any} */
  value(input, given) {
    const { type } = input;
    if (type === "list") {
      const entries = this.list(given);
      if ((this.records += entries.length) > EnteredGame.RECORDS) return this.damage([]);
      return entries.map((one) => this.record(input.fields, one));
    }
    const blank = EnteredGame.blank(input);
    if (given === undefined) return blank;
    if (type === "yes/no") return typeof given === "boolean" ? given : this.damage(blank);
    if (type === "choice") return input.choices.some(([id]) => id === given) ? given : this.damage(blank);
    const fits =
      ["string", "number"].includes(typeof given) && String(given).length <= EnteredGame.TEXT_LENGTH;
    return fits ? String(given) : this.damage(blank);
  }

  /** @template T @param {T} instead */
  damage(instead) {
    this.damaged = true;
    return instead;
  }

  /** @param {Input} input */
  static blank(input) {
    return input.type === "whole" || input.type === "decimal" ? "" : input.default;
  }

  /** @param {Input} input @param {Entries} record */
  static isUsed(input, record) {
    const value = record[input.name];
    if (input.type === "list") return value.length > 0;
    return input.perRound
      ? value.length > 1 || value[0] !== EnteredGame.blank(input)
      : value !== EnteredGame.blank(input);
  }

  /** Whether anything says how the game went. Names and the book's settings do not. */
  hasBegun() {
    /** @param {Input} input */
    const records = (input) =>
      input.perPlayer ? this.sides.names.map((side) => this.entries[side]) : [this.entries];
    /** @param {Input} input */
    const isUsed = (input) => !input.setting && records(input).some((one) => EnteredGame.isUsed(input, one));
    return this.isPlayed || this.calculation.inputs.some(isUsed);
  }

  /** Empty unless it was entered. @param {string} side @returns {string} */
  nameOf(side) {
    return this.entries[side][EnteredGame.NAME].trim();
  }

  /** Only what differs from an untouched form. */
  changes() {
    /** @param {Input[]} inputs @param {Entries} record @returns {Entries} */
    const changed = (inputs, record) =>
      Object.fromEntries(
        inputs.flatMap((input) => {
          const value = record[input.name];
          if (!EnteredGame.isUsed(input, record)) return [];
          return [[input.name, input.fields ? [...value].map((one) => changed(input.fields, one)) : value]];
        }),
      );
    const { inputs } = this.calculation;
    const all = changed(
      inputs.filter((input) => !input.perPlayer),
      this.entries,
    );
    const hasFurtherPlayers = this.sides.names.length > (this.calculation.playerCounts?.[0] ?? Infinity);
    for (const side of this.sides.names) {
      const own = changed([...inputs.filter((input) => input.perPlayer), this.nameInput], this.entries[side]);
      if (Object.keys(own).length || hasFurtherPlayers) all[side] = own;
    }
    if (this.isPlayed) all[EnteredGame.PLAYED] = true;
    return all;
  }

  /** The offer of a catalogue that has this name. @param {Picks} picks @param {string} name */
  static offer(picks, name) {
    /** @param {string} text */
    const key = (text) => text.toLowerCase().trim().replace(/\s+/g, " ");
    picks.byName ??= new Map(picks.offers.flatMap((offer) => offer[0].map((one) => [key(one), offer])));
    return picks.byName.get(key(name));
  }

  /** A copy in which picked entries have filled in what is left out, like regelwerk/calc/picks.py.
   * @param {Input[]} inputs @param {Entries} given @returns {Entries} */
  static filledRecord(inputs, given) {
    const all = { ...given };
    for (const { name, fields, picks } of inputs) {
      if (fields) all[name] = [...given[name]].map((one) => EnteredGame.filledRecord(fields, one));
      const offer = picks && EnteredGame.offer(picks, given[name]);
      if (!offer) continue;
      for (const input of inputs.filter((one) => picks.fills.includes(one.name))) {
        const [typed, value] = [all[input.name], offer[1 + picks.fills.indexOf(input.name)]];
        const isLeftOut = (typeof typed === "string" ? typed.trim() : typed) === EnteredGame.blank(input);
        if (isLeftOut && value !== null) all[input.name] = value;
      }
    }
    return all;
  }

  /** The same for a whole game. @param {Calculation} calculation @param {Entries} entries */
  static filled(calculation, entries) {
    /** @param {boolean} own */
    const inputs = (own) => calculation.inputs.filter((input) => !!input.perPlayer === own);
    const game = EnteredGame.filledRecord(inputs(false), entries);
    for (const side of Sides.namedIn(calculation, entries).names) {
      game[side] = EnteredGame.filledRecord(inputs(true), entries[side]);
    }
    return game;
  }

  /** A sheet's entries as a game, like regelwerk/calc/inputs.py. @param {Calculation} calculation @param {Entries} entries */
  static read(calculation, entries) {
    const { inputs, limits } = calculation;
    entries = EnteredGame.filled(calculation, entries);
    /** @type {Reason[]} */
    const reasons = [];
    /** @type {Game} */
    const game = { sides: Sides.namedIn(calculation, entries), entries: {}, rounds: 0 };

    /** @param {Input} input @param {any} given @param {string} path @returns {any} */
    const value = (input, given, path) => {
      if (input.type === "list") {
        return given.map((/** @type {Entries} */ one, /** @type {number} */ index) => {
          const at = `${path}[${index + 1}]`;
          return record(input.fields, one, `${at}.`)
            .set("#", Exact.of(index + 1))
            .set("@", at);
        });
      }
      if (input.type === "yes/no") return given;
      const typed = given.trim();
      if (input.type === "text" || input.type === "choice") return typed;
      if (!typed) return Exact.of(input.default);
      const number = Exact.read(typed, limits);
      const step = input.step && Exact.of(input.step);
      let fault = "";
      if (typeof number === "string") fault = number;
      else if (input.type === "whole" && number.d > 1n) fault = "not_whole";
      else if (!number.within(input.range)) fault = "out_of_range";
      else if (step && number.minus(Exact.of(input.range.low ?? 0)).over(step).d > 1n) fault = "off_step";
      const details = {
        name: path,
        label: input.label,
        value: typed.slice(0, 40),
        range: input.rangeText,
        step,
      };
      if (fault) reasons.push({ why: `refusal.${fault}`, details, path });
      return number;
    };

    /** @param {Input[]} fields @param {Entries} given @param {string} prefix @returns {Known} */
    const record = (fields, given, prefix) =>
      new Map(
        fields.map((input) => {
          const [one, path] = [given[input.name], prefix + input.name];
          if (!input.perRound) return [input.name, value(input, one, path)];
          game.rounds = one.length;
          return [input.name, [...one].map((each, index) => value(input, each, `${path}[${index + 1}]`))];
        }),
      );

    game.entries.game = record(
      inputs.filter((input) => !input.perPlayer),
      entries,
      "",
    );
    for (const side of game.sides.names) {
      game.entries[side] = record(
        inputs.filter((input) => input.perPlayer),
        entries[side],
        `${side}.`,
      );
    }
    for (const input of inputs.filter((one) => !one.perRound && one.type !== "list")) {
      for (const owner of game.sides.owners(input.perPlayer)) {
        const given = (input.perPlayer ? entries[owner] : entries)[input.name];
        const isEntered = (typeof given === "string" ? given.trim() : given) !== EnteredGame.blank(input);
        game.entries[owner].set(`${input.name}?`, isEntered);
        if (input.inferred && !isEntered) game.entries[owner].delete(input.name);
      }
    }
    return { game, reasons };
  }
}
