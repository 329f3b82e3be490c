"use strict";

/** A list is held to the event's settings, whatever its own say. Where these change between rounds, it is held
 * to those of the round that it was made for. Null if the book has no lists.
 * @param {Tournament} tournament @param {Entries} given */
function judgeArmyList({ event, book }, given) {
  const calculation = book.armyList;
  if (!calculation) return null;
  const timetable = new Timetable(event, book);
  const own = new EnteredGame(calculation, given);
  const madeFor = event.rounds.find((round) => {
    const settings = timetable.settingsOf(round);
    return calculation.inputs.every(
      ({ name, setting, default: usual }) => !setting || (own.entries[name] || usual) === settings[name],
    );
  });
  const entries = timetable.withSettings(calculation, own.entries, madeFor ?? event.rounds[0]);
  const { outcome, reasons } = Outcome.judge(calculation, entries);
  const explainer = new Explainer(calculation);
  const [result] = calculation.results;
  const total = Calculator.attempt(() => outcome && [outcome.sides.game.read("own", result)]);
  const label = calculation.values.find(({ id }) => id === result)?.label ?? result;
  const options = calculation.inputs.filter(({ name }) => entries[name] === true).map((input) => input.label);
  return {
    notes: options.length ? [say("army.options", { options: options.join(", ") })] : [],
    title: dotted(
      entries._name.trim() || say("army.unnamed"),
      entries._player.trim(),
      ...total.map((value) => `${label}: ${explainer.show(value)}`),
    ),
    problems: [
      ...(own.damaged ? [say("army.damaged")] : []),
      ...new Set(reasons.map((reason) => reasonInWords(reason, explainer, []))),
    ],
  };
}

/** The army lists that a player has sent, as links or as files. */
class ArmyListsField {
  /** @param {DeskDialog} dialog @param {Entries[]} lists */
  constructor(dialog, lists) {
    this.dialog = dialog;
    this.tournament = dialog.desk.tournament;
    this.lists = [...lists];
    this.shown = box("army-lists");
    this.link = textField(
      "army-link",
      "",
      (text) => EntryLink.read(text) && this.#attempt(() => this.takeTypedLink()),
      { maxlength: EntryLink.LENGTH },
    );
  }

  render() {
    this.#showLists();
    const opener = fileButton("open_army_file", (file) => this.#attempt(() => this.#takeFile(file)));
    return [
      makeElement("h3", {}, say("army.title")),
      this.shown,
      labelledControl(say("army.link"), this.link, say("army.hint")),
      box("actions", opener),
    ];
  }

  takeTypedLink() {
    if (!this.link.value.trim()) return;
    const link = EntryLink.read(this.link.value);
    if (!link || link.calculation !== this.tournament.book.armyList?.id)
      throw new DeskFault(say("army.no_link"));
    this.link.value = "";
    this.#add(link.entries);
  }

  /** @param {File} file */
  async #takeFile(file) {
    if (file.size > ArmyFile.BYTES) throw new DeskFault(say("army.file.too_large"));
    try {
      this.#add(
        ArmyFile.read(await readTextFile(file), /** @type {Calculation} */ (this.tournament.book.armyList))
          .entries,
      );
    } catch (fault) {
      throw fault instanceof FileFault ? new DeskFault(say(`army.file.${fault.why}`, fault)) : fault;
    }
  }

  /** @param {() => unknown} action */
  async #attempt(action) {
    try {
      await action();
    } catch (fault) {
      if (!(fault instanceof DeskFault)) throw fault;
      this.dialog.fault.textContent = fault.message;
    }
  }

  /** @param {Entries} entries */
  #add(entries) {
    if (!this.lists.some((list) => JSON.stringify(list) === JSON.stringify(entries)))
      this.lists.push(entries);
    this.#showLists();
  }

  #showLists() {
    const notices = this.lists.map((entries, at) => {
      const { title = "", problems = [], notes = [] } = judgeArmyList(this.tournament, entries) ?? {};
      const remove = () => {
        this.lists.splice(at, 1);
        this.#showLists();
      };
      const href = `${this.tournament.book.armyAddress}#calculator-${this.tournament.book.armyList?.id}=${EntryLink.encode(entries)}`;
      const opener = makeElement("a", { class: "button", href, target: "_blank" }, say("army.view"));
      const verdict = `${say(problems.length ? "army.illegal" : "army.legal")}: ${title}`;
      return noticeBox(
        problems.length ? "warning" : "done",
        [verdict, ...problems, ...notes],
        opener,
        actionButton("remove_army", remove, { id: `remove-army-${at}` }),
      );
    });
    this.shown.replaceChildren(...notices);
  }
}
