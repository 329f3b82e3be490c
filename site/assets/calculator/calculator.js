"use strict";

/** Calls players by the names that they entered. */
class NamingExplainer extends Explainer {
  /** @param {EnteredGame} sheet */
  constructor(sheet) {
    super(sheet.calculation);
    this.sheet = sheet;
  }

  /** @param {string} side */
  player(side) {
    return this.sheet.nameOf(side) || super.player(side);
  }
}

/** One calculator on a page: keeps its result in step with its form. See docs/calculator.md. */
class Calculator {
  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    this.part = partOf.bind(null, section);
    /** @type {Calculation} */
    this.calculation = JSON.parse(this.part("data").textContent ?? "");
    this.explainer = new Explainer(this.calculation);
    this.storage = new EntryStorage(section, (state) => this.open(state));
    this.part("fields").oninput = () => this.update();
    const reset = () => this.storage.replace(() => this.open(""));
    this.part("reset").onclick = reset;
    section.addEventListener("new-game", reset);
    this.part("played").onclick = () => {
      this.form.sheet.isPlayed = true;
      this.update();
      this.part("reset").focus({ preventScroll: true });
    };
    this.form = this.formFor({});
    this.storage.start();
  }

  /** @param {any} given */
  formFor(given) {
    return new EntryForm(
      this.part("fields"),
      new Explainer(this.calculation),
      new EnteredGame(this.calculation, given),
      this.storage,
    );
  }

  /** @param {string} state JSON in base64url */
  open(state) {
    this.form = this.formFor(EntryLink.decode(state));
    this.form.render();
    this.update();
    return !this.form.sheet.damaged;
  }

  update() {
    const { calculation, part } = this;
    const { sheet } = this.form;
    const explainer = (this.explainer = new NamingExplainer(sheet));
    explainer.labels.followOnPage(this.section, sheet.entries);
    const changes = sheet.changes();
    const touched = Object.keys(changes).length > 0;
    // An empty form would pass for a draw. Without players, the defaults are worth looking up.
    const waits = sheet.sides.names.length > 0 && !sheet.hasBegun();
    /** @type {Verdict} */
    const verdict = waits ? { reasons: [] } : Outcome.judge(calculation, sheet.entries);
    const { outcome } = verdict;
    const sound = verdict.reasons.length ? undefined : outcome;
    const reasons = touched ? verdict.reasons : [];

    // Beside a breach, a total helps to mend it, but a score would pass for the game's result.
    const shown = touched && !calculation.winner ? outcome : sound;
    const results = this.results(shown);
    for (const cell of this.section.querySelectorAll("[data-result]")) {
      const { result, index } = /** @type {HTMLElement} */ (cell).dataset;
      cell.textContent = results[Number(result)].values[Number(index)] || "–";
    }
    const messages = this.showReasons(reasons);
    const more = messages.length > 1 ? `${explainer.say("form.reasons", { count: messages.length })} ` : "";
    const sentence = sound
      ? explainer.result(sound)
      : messages.length
        ? more + messages[0]
        : explainer.say("form.prompt");
    if (part("verdict").textContent !== sentence) part("verdict").textContent = sentence;
    const isDuel = calculation.winner && sheet.sides.names.length === 2;
    part("others").textContent = sound && isDuel ? this.otherResults(sound, results) : "";
    const refusal = reasons.every(({ why }) => why === "refusal.needed") ? "incomplete" : "refused";
    this.section.dataset.state = messages.length ? refusal : sound ? "scored" : "empty";
    part("played").hidden = !waits;
    this.showPlayers(sound);
    this.showRemarks(verdict.remarks ?? []);
    this.form.offerNextRound(Calculator.attempt(() => outcome && [outcome.hasEnded()]).includes(true));
    this.section.dataset.winner = sound?.winner() ?? "";

    const lines = Calculator.attempt(() => shown && explainer.explain(shown));
    this.showEntryValues(lines);
    const telling = lines.filter(
      (line) => line.parts.length || line.working || Formula.holds(line.applied.value),
    );
    part("working").hidden = !telling.length;
    part("lines").replaceChildren(...telling.map((line) => this.item(line)));
    this.markRows(sound && touched ? sound.applied() : []);

    /** @type {CalculatorChange} */
    const detail = { calculation, entries: sheet.entries, verdict, explainer, results };
    this.section.dispatchEvent(new CustomEvent("calculator-change", { bubbles: true, detail }));
    this.storage.keep(touched ? EntryLink.encode(changes) : "");
  }

  /** @param {Outcome} [outcome] */
  results(outcome) {
    return this.calculation.results.map((name) => {
      const { label = name, perPlayer } = this.calculation.values.find((value) => value.id === name) ?? {};
      const values = Calculator.attempt(() =>
        outcome?.sidesFor(perPlayer).map((side) => side.read("own", name)),
      );
      return { name, label, values: values.map((value) => this.explainer.show(value)) };
    });
  }

  /** In the order of the sentence above them, which names the winner first.
   * @param {Outcome} outcome @param {CalculatorChange["results"]} results */
  otherResults(outcome, results) {
    const pairs = results.slice(1).map(({ label, values }) => {
      const ordered = Explainer.byPlace(values, outcome.placings());
      return `${label.replaceAll("-", "-\u2060")}\u00a0${ordered.join("\u00a0:\u00a0")}`;
    });
    return pairs.join(" · ");
  }

  /** The board and the results get a column for each player, with their name and place. @param {Outcome} [outcome] */
  showPlayers(outcome) {
    const { section, explainer } = this;
    const { sheet } = this.form;
    const sides = sheet.sides.names;
    /** @param {string} selector */
    const all = (selector) => /** @type {HTMLElement[]} */ ([...section.querySelectorAll(selector)]);
    for (const seat of all("[data-seat]")) seat.hidden = Number(seat.dataset.seat) >= sides.length;
    for (const cell of all(".results [colspan]")) cell.setAttribute("colspan", String(sides.length));
    for (const name of all("[data-name-of]")) name.textContent = explainer.player(name.dataset.nameOf ?? "");
    const tiles = all(".board-side").slice(0, sides.length);
    if (!tiles.length) return;
    section.classList.toggle("many", sides.length !== 2);
    section.style.setProperty("--players", String(sides.length));
    const placings = outcome?.placings() ?? [];
    tiles.forEach((tile, index) => {
      const [side, place] = [sides[index], placings[index]];
      const [letter, name] = [side.toUpperCase(), sheet.nameOf(side)];
      const inShort = sides.length > 4 && (name || letter);
      tile
        .querySelector("span")
        ?.replaceChildren(inShort || (name && `${letter}: `) + explainer.player(side));
      tile.querySelector("small")?.replaceChildren(place ? explainer.say("form.place", { place }) : "\u00a0");
      tile.classList.toggle("leads", place === 1 && placings.some((other) => other > 1));
    });
  }

  /** @param {Reason[]} remarks */
  showRemarks(remarks) {
    this.part("remarks").replaceChildren(...remarks.map((one) => makeElement("li", {}, this.inWords(one))));
    this.part("remarks").hidden = !remarks.length;
  }

  /** Players know a field by whose it is, not by its path. @param {Reason} reason */
  inWords(reason) {
    const { explainer, form } = this;
    const field = reason.path ? form.find(reason.path) : null;
    if (!field || typeof reason.why !== "string") return explainer.reason(reason);
    const side = form.sheet.sides.names.find((one) => reason.path?.startsWith(`${one}.`));
    const who = field.dataset.who ?? "";
    const name = side ? who.replace(form.explainer.player(side), () => explainer.player(side)) : who;
    return explainer.reason({ ...reason, details: { ...reason.details, name } }).replace(" ()", "");
  }

  /** Nothing, where the rules have no answer. @template T @param {() => T[] | undefined} work */
  static attempt(work) {
    try {
      return work() ?? [];
    } catch (fault) {
      if (fault instanceof RulesFault) return [];
      throw fault;
    }
  }

  /** Each entry of a list shows the last labelled value that is worked out for it. @param {Line[]} lines */
  showEntryValues(lines) {
    const last = new Map(
      lines.map(({ applied }) => [[...applied.variables.values()][0]?.get?.("@"), applied]),
    );
    for (const cell of this.section.querySelectorAll(".entry-value")) {
      const applied = last.get(cell.closest(".entry")?.getAttribute("data-path"));
      cell.replaceChildren(
        ...(applied
          ? [
              makeElement("b", {}, this.explainer.show(applied.value)),
              makeElement("small", {}, applied.step.label),
            ]
          : []),
      );
    }
  }

  /** @param {Reason[]} reasons */
  showReasons(reasons) {
    for (const faulty of this.section.querySelectorAll(".faulty")) {
      faulty.classList.remove("faulty");
      faulty.removeAttribute("aria-invalid");
    }
    const messages = reasons.map((reason) => {
      const field = reason.path ? this.form.find(reason.path) : null;
      for (const part of [field, field?.closest("details.entry")]) part?.classList.add("faulty");
      if (typeof reason.why === "string") field?.setAttribute("aria-invalid", "true");
      return this.inWords(reason);
    });
    const distinct = new Map(
      reasons.map(({ why }, index) => [messages[index], typeof why !== "string" && why.rule]),
    );
    const items = [...distinct].map(([text, rule]) =>
      makeElement("li", {}, `${text} `, rule && makeElement("a", { href: rule.href }, rule.title)),
    );
    this.part("reasons").replaceChildren(...items);
    this.part("reasons").hidden = !items.length;
    return [...distinct.keys()];
  }

  /** @param {Line} line @returns {HTMLElement} */
  item({ text, parts }) {
    return makeElement(
      "li",
      {},
      text.replace(/ ([×÷=]) /g, "\u00a0$1\u00a0"),
      parts.length &&
        makeElement(
          "ul",
          {},
          parts.map((part) => this.item(part)),
        ),
    );
  }

  /** Tags the rows of the page's scoring tables with the players they applied to. @param {Applied[]} steps */
  markRows(steps) {
    /** @type {Map<string, Set<string>>} */
    const marks = new Map();
    /** @param {Applied} applied @param {boolean} [chosen] */
    const visit = ({ step, side, holds, row, value, parts }, chosen) => {
      const key = `${step.id}/${row}`;
      if (holds && (chosen || step.lookup || Formula.holds(value)))
        marks.set(key, new Set(marks.get(key)).add(side.name));
      for (const part of parts) visit(part, !!step.first);
    };
    for (const applied of steps) visit(applied);
    for (const row of document.querySelectorAll(`.scoring[data-calculation="${this.calculation.id}"] tr`)) {
      const step = row.closest("[data-step]")?.getAttribute("data-step");
      const sides = [...(marks.get(`${step}/${row.getAttribute("data-row") ?? undefined}`) ?? [])].sort();
      for (const tag of row.querySelectorAll(".side-tag")) tag.remove();
      row.classList.toggle("applied", sides.length > 0);
      for (const side of sides) {
        const label = side === "game" ? this.explainer.say("form.applies") : this.explainer.player(side);
        const attributes = {
          class: "side-tag",
          "data-side": side,
          role: "img",
          "aria-label": label,
          title: label,
        };
        row.firstElementChild?.append(
          makeElement("span", attributes, side === "game" ? "✓" : side.toUpperCase()),
        );
      }
    }
  }
}

// By now, other scripts of the page are listening for `calculator-change`.
addEventListener("DOMContentLoaded", () => {
  for (const section of document.querySelectorAll("section.calculator"))
    new Calculator(/** @type {HTMLElement} */ (section));
});
