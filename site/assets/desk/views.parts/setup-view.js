"use strict";

/** The event's name, rules and timetable. While a field is typed in, only what follows from it is redrawn. */
class SetupView {
  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.event = desk.tournament.event;
    this.book = desk.tournament.book;
    this.timetable = new Timetable(this.event, this.book);
    this.times = this.event.rounds.map(() => makeElement("span", { class: "times" }));
    this.problems = makeElement("div", { "aria-live": "polite" });
  }

  render() {
    const { desk, event, book } = this;
    desk.afterTyping = () => this.#showTimes();
    this.#showTimes();
    const modes = [
      ["swiss", say("setup.swiss")],
      ["all", say("setup.all_against_all")],
    ];
    const setMode = (/** @type {string} */ mode) =>
      this.#change((one) => (one.allAgainstAll = mode === "all"));
    const addRound = () =>
      this.#change(({ rounds }) => rounds.push(newRound({ scenario: this.#unusedScenario() })));
    return [
      box(
        "controls",
        this.#field("name", say("setup.name"), { placeholder: say("setup.name_example") }),
        this.#field("date", say("event.date"), { type: "date" }),
        this.#field("venue", say("event.venue")),
        book.settings.inputs.map((input) => this.#setting(input, -1)),
        labelledControl(
          say("event.mode"),
          selectField("mode", modes, event.allAgainstAll ? "all" : "swiss", setMode),
          say(event.allAgainstAll ? "setup.all_hint" : "setup.swiss_hint"),
        ),
      ),
      this.#variants(),
      makeElement("h2", {}, say("event.timetable")),
      box(
        "controls narrow",
        this.#field("start", say("event.start"), { type: "time" }),
        this.timetable.hasOwnGameLength &&
          this.#field("gameMinutes", say("setup.game_minutes"), { inputmode: "numeric" }),
        this.#field("breakMinutes", say("setup.break_minutes"), { inputmode: "numeric" }),
      ),
      event.rounds.map((round, index) => this.#round(round, index)),
      event.rounds.length < deskData.limits.rounds && box("actions", actionButton("add_round", addRound)),
      this.problems,
      makeElement("h2", {}, say("setup.announcement")),
      this.#field("text", say("setup.text"), {
        rows: 3,
        maxlength: 5000,
        placeholder: say("setup.text_example"),
      }),
      box(
        "actions",
        actionButton("to_players", () => desk.go(event.id, "players"), { main: true }),
        actionButton("print_announcement", () => desk.print(announcementPaper(desk.tournament))),
      ),
      foldedPart(
        "other",
        say("setup.other"),
        false,
        hintText(say("sheet.hint")),
        box(
          "actions",
          sheetButtons(desk),
          actionButton("delete_event", () => desk.deleteEvent()),
        ),
      ),
    ];
  }

  #showTimes() {
    const timetable = new Timetable(this.desk.tournament.event, this.book);
    this.times.forEach((element, index) => (element.textContent = timetable.times(index)));
    this.problems.replaceChildren(noticeBox("warning", timetable.problems()));
  }

  /** @param {(event: DeskEvent) => unknown} edit */
  #change(edit, field = "") {
    this.desk.attempt(() => this.desk.change(say("did.setup"), edit, { field, isQuiet: true }));
  }

  /** @param {"name" | "date" | "venue" | "text" | "start" | "gameMinutes" | "breakMinutes"} key @param {string} label */
  #field(key, label, attributes = {}) {
    const set = (/** @type {string} */ value) => this.#change((event) => (event[key] = value), key);
    return labelledControl(label, textField(key, this.event[key], set, attributes));
  }

  #unusedScenario() {
    return (
      this.book.parts.find(({ id }) => !this.event.rounds.some(({ scenario }) => scenario === id))?.id ?? ""
    );
  }

  /** @param {Input} input @param {number} index of the round, or -1 for the whole event */
  #setting(input, index) {
    const [name, value] = [
      `setting-${input.name}-${index + 1}`,
      this.timetable.settingsOf(this.event.rounds[index])[input.name],
    ];
    /** @param {string | boolean} chosen */
    const set = (chosen, field = "") =>
      this.#change((event) => ((event.rounds[index] ?? event).settings[input.name] = chosen), field);
    if (input.type === "yes/no") return checkField(name, input.label, value === true, set);
    const options = input.choices ?? SetupView.#steps(input);
    if (options?.some(([id]) => id === value))
      return labelledControl(input.label, selectField(name, options, String(value), set));
    return labelledControl(
      input.label,
      textField(name, String(value), (typed) => set(typed, name)),
      input.rangeText,
    );
  }

  /** The values of a number, if they are few. @param {Input} input */
  static #steps({ range, step, type }) {
    if (!range?.low || !range.high || !(step || type === "whole")) return null;
    const [low, size] = [Exact.of(range.low), Exact.of(step ?? 1)];
    const count = Number(Exact.of(range.high).minus(low).over(size).floor().n) + 1;
    if (count > 40) return null;
    const numbers = Array.from({ length: count }, (_, at) => low.plus(size.times(Exact.of(at))));
    return numbers.filter((one) => one.within(range)).map((one) => [numberAsText(one), showValue(one)]);
  }

  #variants() {
    const { variants } = this.book;
    if (!variants) return "";
    const rows = variants.rules.map(({ id, title, paragraphs }) => {
      const note = ownEntry(this.event.variants, id);
      const toggle = (/** @type {boolean} */ isOn) =>
        this.#change((event) => (isOn ? (event.variants[id] = "") : delete event.variants[id]));
      const write = (/** @type {string} */ words) =>
        this.#change((event) => (event.variants[id] = words), id);
      const label = [makeElement("strong", {}, title), makeElement("small", {}, paragraphs[0])];
      const hasNote = note !== undefined && (note || variants.needNote.includes(id));
      return box(
        "variant",
        checkField(`variant-${id}`, label, note !== undefined, toggle),
        hasNote && labelledControl(say("event.note"), textField(`note-${id}`, note, write)),
      );
    });
    const title = say("setup.variants", {
      title: variants.title,
      count: Object.keys(this.event.variants).length,
    });
    return foldedPart("variants", title, false, rows);
  }

  /** @param {DeskRound} round @param {number} index */
  #round(round, index) {
    const [number, { parts }] = [index + 1, this.book];
    /** @param {Partial<DeskRound>} facts */
    const set = (facts, field = "") =>
      this.#change(({ rounds }) => Object.assign(rounds[index] ?? {}, facts), field);
    const options = [...parts.map((part) => [part.id, partTitle(part)]), ["", partTitle()]];
    const known = parts.some(({ id }) => id === round.scenario) ? round.scenario : "";
    const scenario = selectField(`scenario-${number}`, options, known, (id) =>
      set({ scenario: id, cards: [] }),
    );
    scenario.setAttribute("aria-label", dotted(say("round", { number }), say("event.scenario")));
    const start = textField(
      `start-${number}`,
      round.start,
      (time) => set({ start: time }, `start ${number}`),
      { type: "time" },
    );
    const remove = () =>
      this.desk.attempt(() =>
        this.desk.change(
          say("did.remove_round", { number }),
          ({ rounds }) => rounds[index]?.games.length || rounds.splice(index, 1),
        ),
      );
    const more = box(
      "controls narrow",
      labelledControl(say("setup.later_start"), start),
      this.timetable.settingsMayChange &&
        this.book.settings.inputs.map((input) => this.#setting(input, index)),
      index > 0 &&
        checkField(`day-${number}`, say("setup.new_day"), round.startsDay, (startsDay) => set({ startsDay })),
      !round.games.length &&
        this.event.rounds.length > 1 &&
        actionButton("remove_round", remove, { id: `remove-${number}` }),
    );
    const day = round.startsDay && index > 0 && say("event.day", { number: this.timetable.slots[index].day });
    return box(
      "planned-round",
      box("round-name", makeElement("strong", {}, dotted(day, say("round", { number }))), this.times[index]),
      scenario,
      foldedPart(`round-${number}`, say("setup.round_more"), false, more),
    );
  }
}

/** @param {RoundPart} [part] */
function partTitle(part) {
  return part?.kinds
    ? say("event.drawn_from", { deck: part.title })
    : (part?.title ?? say("event.no_scenario"));
}
