"use strict";

/** The fields of a calculation, which edit a sheet in place. */
class EntryForm {
  /** @param {HTMLElement} root @param {Explainer} explainer @param {EnteredGame} sheet @param {EntryStorage} storage */
  constructor(root, explainer, sheet, storage) {
    this.root = root;
    this.explainer = explainer;
    this.sheet = sheet;
    this.storage = storage;
    /** Whether each entry of a list stands unfolded, and whether its details do. @type {WeakMap<Entries, boolean>} */
    this.unfolded = new WeakMap();
    /** @type {WeakMap<Entries, boolean>} */
    this.detailed = new WeakMap();
  }

  render() {
    const { inputs } = this.explainer.calculation;
    const perRound = inputs.filter((input) => input.perRound);
    /** @param {Input} input */
    const used = (input) => this.owners(input).some(({ record }) => EnteredGame.isUsed(input, record));
    const parts = this.withDetails(inputs, this.sheet.entries, used, (input) => {
      if (input.perRound) return input === perRound[0] ? this.rounds(perRound) : [];
      if (input.type !== "list") return this.row(input);
      return this.owners(input).map(({ record, path, who }) =>
        this.list(input, record[input.name], path, who, true),
      );
    });
    const { playerCounts } = this.explainer.calculation;
    const hasNames = playerCounts ? inputs.some((input) => input.perPlayer) : this.sheet.sides.names.length;
    const names = hasNames ? [this.names()] : [];
    // With more than two at the table, it is the names that tell whose field is whose.
    if (playerCounts && playerCounts.at(-1) !== 2)
      this.root.replaceChildren(...this.playerCount(), ...names, ...parts);
    else this.root.replaceChildren(...this.playerCount(), ...parts, ...names);
  }

  /** A button for each number of players, if there is a choice. */
  playerCount() {
    const { explainer, sheet } = this;
    const counts = explainer.calculation.playerCounts ?? [];
    const buttons = counts.map((count) => {
      const id = Field.id(explainer, `#${count}+`);
      const click = () => this.storage.replace(() => this.rebuild(void sheet.seat(count), `#${count}`));
      const attributes = { type: "button", id, "aria-pressed": String(count === sheet.sides.names.length) };
      return makeElement("button", { ...attributes, click }, String(count));
    });
    const label = explainer.say("form.player_count");
    const attributes = { class: "field player-count", role: "group", "aria-label": label };
    return counts.length > 1 ? [makeElement("div", attributes, label, makeElement("div", {}, buttons))] : [];
  }

  names() {
    const { explainer } = this;
    const input = { ...this.sheet.nameInput, label: explainer.say("form.name") };
    const fields = this.owners(input).map(({ record, path, who }) => {
      const field = new Field(explainer, input, record, input.name, path, who);
      Object.assign(field.attributes, { placeholder: who });
      return field;
    });
    return this.labelled({ ...input, label: explainer.say("form.names") }, fields, false);
  }

  /** @param {boolean} hasEnded */
  offerNextRound(hasEnded) {
    const adder = document.getElementById(Field.id(this.explainer, "#+"));
    if (adder) adder.hidden = hasEnded;
  }

  /** Folds the inputs that are seldom needed away, unless one is in use.
   * @param {Input[]} inputs @param {Entries} record @param {(input: Input) => boolean} used
   * @param {(input: Input) => HTMLElement | HTMLElement[]} render */
  withDetails(inputs, record, used, render) {
    const details = inputs.filter((input) => input.detail && !input.perRound);
    const parts = inputs.filter((input) => !details.includes(input)).flatMap(render);
    if (!details.length) return parts;
    const open = this.detailed.get(record) ?? details.some(used);
    const summary = makeElement("summary", {}, this.explainer.say("form.details"));
    const fold = makeElement(
      "details",
      { class: "more", open },
      summary,
      makeElement("div", {}, details.flatMap(render)),
    );
    fold.ontoggle = () => this.detailed.set(record, fold.open);
    return [...parts, fold];
  }

  /** @param {Input} input */
  owners(input) {
    const { entries, sides } = this.sheet;
    if (!input.perPlayer) return [{ record: entries, path: input.name, who: "" }];
    return sides.names.map((side) => ({
      record: entries[side],
      path: `${side}.${input.name}`,
      who: this.explainer.player(side),
    }));
  }

  /** @param {Input} input @param {number} [round] from 1 */
  row(input, round) {
    const { explainer } = this;
    const fields = this.owners(input).map(({ record, path, who }) => {
      if (!round) return new Field(explainer, input, record, input.name, path, who);
      const when = [who, explainer.say("round", { number: round })].filter(Boolean).join(", ");
      return new Field(explainer, input, record[input.name], round - 1, `${path}[${round}]`, when);
    });
    return this.labelled(input, fields, !round || round === 1);
  }

  /** @param {Input} input @param {Field[]} fields @param {boolean} withNote */
  labelled(input, fields, withNote) {
    const { id } = fields[0].attributes;
    const note = withNote && input.note && makeElement("small", { id: `${id}:note` }, input.note);
    if (note) for (const { attributes } of fields) Object.assign(attributes, { "aria-describedby": note.id });
    const label = makeElement("label", { for: fields.length === 1 && id }, input.label, note);
    const kind = fields.length > 2 ? "field several" : fields.length > 1 ? "field pair" : "field";
    const needsCaptions = fields.length > 2 && input.name !== EnteredGame.NAME;
    const controls = fields.map((field, index) =>
      needsCaptions ? this.captioned(field, index) : field.control(),
    );
    return makeElement("div", { class: kind, "data-type": input.type }, label, controls);
  }

  /** Two controls stand under their players on the board, but more need a name each. @param {Field} field @param {number} seat */
  captioned(field, seat) {
    const side = this.sheet.sides.names[seat];
    const name = makeElement(
      "small",
      { "data-name-of": side, "aria-hidden": "true" },
      this.explainer.player(side),
    );
    return makeElement("div", {}, name, field.control());
  }

  /** @param {Input[]} inputs */
  rounds(inputs) {
    const columns = this.sheet.columns();
    const rounds = columns[0].values.map((_, index, all) => {
      const name = this.explainer.say("round", { number: index + 1 });
      const remove = () => columns.forEach(({ values }) => values.splice(index, 1));
      const head = makeElement(
        "div",
        { class: "round-head" },
        name,
        all.length > 1 && this.remover(name, "#", remove),
      );
      const rows = inputs.map((input) => this.row(input, index + 1));
      return makeElement("div", { class: "round", role: "group", "aria-label": name }, head, rows);
    });
    const name = this.explainer.say("round", { number: rounds.length + 1 });
    const add = () => {
      for (const { input, values } of columns) values.push(EnteredGame.blank(input));
    };
    return [...rounds, this.adder(name, "#", rounds.length, add)];
  }

  /** @param {Input} input @param {Entries[]} entries @param {string} path @param {string} who @param {boolean} [folds] */
  list(input, entries, path, who, folds) {
    const { explainer } = this;
    const title = who && folds ? `${input.label} (${who})` : input.label;
    const items = entries.map((entry, index) => {
      const at = `${path}[${index + 1}]`;
      const number = explainer.say("entry", { number: index + 1 });
      const name = [who, `${input.label} ${number}`].filter(Boolean).join(", ");
      /** @type {HTMLElement[]} */
      const fields = this.withDetails(
        input.fields,
        entry,
        (field) => EnteredGame.isUsed(field, entry),
        (field) => {
          const inner = `${at}.${field.name}`;
          if (field.type === "list") return this.list(field, entry[field.name], inner, name);
          return this.labelled(
            field,
            [new Field(explainer, field, entry, field.name, inner, name)],
            !!folds || !index,
          );
        },
      );
      const body = makeElement(
        "div",
        { class: "entry-fields" },
        fields,
        this.remover(name, path, () => entries.splice(index, 1)),
      );
      if (!folds) return makeElement("div", { class: "entry", "data-path": at }, body);
      const words = makeElement("span");
      const summary = makeElement("summary", {}, words, makeElement("span", { class: "entry-value" }));
      const describe = () =>
        words.replaceChildren(...this.summary(input, EnteredGame.filledRecord(input.fields, entry), number));
      const item = makeElement(
        "details",
        { class: "entry", "data-path": at, open: this.unfolded.get(entry), input: describe },
        summary,
        body,
      );
      item.ontoggle = () => this.unfolded.set(entry, item.open);
      describe();
      return item;
    });
    const add = () => {
      for (const entry of entries) this.unfolded.delete(entry);
      entries.push(this.sheet.record(input.fields));
      this.unfolded.set(entries[entries.length - 1], true);
      return `${path}[${entries.length}]`;
    };
    const note = input.note && makeElement("small", {}, input.note);
    const head = (folds || entries.length > 0) && makeElement("div", { class: "list-head" }, title, note);
    return makeElement(
      "div",
      { class: "list", role: "group", "aria-label": title },
      head,
      items,
      this.adder(title, path, entries.length, add),
    );
  }

  /** A folded entry goes by its first text, and lists what else was entered. @param {Input} input @param {Entries} entry @param {string} number */
  summary({ fields }, entry, number) {
    const named = fields.find((field) => field.type === "text");
    const facts = fields.flatMap((field) => {
      const value = entry[field.name];
      if (field === named || !value || !EnteredGame.isUsed(field, entry)) return [];
      if (field.type === "choice") return new Map(field.choices).get(value);
      return value === true ? field.label : `${field.label} ${field.type === "list" ? value.length : value}`;
    });
    return [
      makeElement("b", {}, (named && entry[named.name].trim()) || number),
      makeElement("small", {}, facts.join(" · ")),
    ];
  }

  /** `add` may give the path of what it added. @param {string} name @param {string} path @param {number} count @param {() => string | void} add */
  adder(name, path, count, add) {
    const disabled = count >= this.explainer.calculation.limits.entries;
    const click = () => this.rebuild(add(), path);
    const attributes = {
      type: "button",
      class: "button add",
      id: Field.id(this.explainer, `${path}+`),
      disabled,
      click,
    };
    return makeElement("button", attributes, `+ ${this.explainer.say("form.add", { name })}`);
  }

  /** @param {string} name @param {string} path @param {() => void} remove */
  remover(name, path, remove) {
    const label = this.explainer.say("form.remove_named", { name });
    const click = () => this.storage.replace(() => this.rebuild(void remove(), path));
    return makeElement(
      "button",
      { type: "button", class: "remove", "aria-label": label, click },
      this.explainer.say("form.remove"),
    );
  }

  /** @param {string | void} added @param {string} path */
  rebuild(added, path) {
    this.render();
    this.root.dispatchEvent(new Event("input"));
    const first = added ? this.find(added)?.querySelector("input, select") : null;
    /** @type {HTMLElement | null} */ (
      first ?? document.getElementById(Field.id(this.explainer, `${path}+`))
    )?.focus();
  }

  /** @param {string} path @returns {HTMLElement | null} */
  find(path) {
    return this.root.querySelector(`[data-path="${CSS.escape(path)}"]`);
  }
}
