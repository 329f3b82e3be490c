"use strict";

/** An outcome in words: the same as those of regelwerk/calc/explain.py and working.py. */
class Explainer {
  /** @param {Calculation} calculation */
  constructor(calculation) {
    this.calculation = calculation;
    this.wording = calculation.wording;
    this.labels = new ChangingLabels(this);
  }

  /** @param {string} key @param {Record<string, any>} details */
  say(key, details = {}) {
    return this.fill(this.wording[key], details);
  }

  /** @param {string} text @param {Record<string, any>} details */
  fill(text, details) {
    return text.replace(/\{([^{}]+)\}/g, (all, name) =>
      Object.hasOwn(details, name) ? this.show(details[name]) : all,
    );
  }

  /** @param {any} thing @returns {string} */
  show(thing) {
    const mark = this.wording.decimal_mark;
    if (typeof thing === "boolean") return this.wording[thing ? "yes" : "no"];
    if (thing instanceof Exact) return thing.format(mark, this.calculation.limits.decimals);
    return Array.isArray(thing)
      ? thing.map((one) => this.show(one)).join(mark === "," ? "; " : ", ")
      : String(thing);
  }

  /** @param {any[]} things @param {string} between */
  join(things, between) {
    return things.map((one) => this.show(one)).join(between);
  }

  /** Such as "1, 2 and 3". @param {any[]} things */
  listed(things) {
    const shown = things.map((one) => this.show(one));
    if (shown.length === 1) return shown[0];
    const comma = shown.some((one) => one.includes(",")) ? "; " : ", ";
    return this.say("and", { first: shown.slice(0, -1).join(comma), last: shown.at(-1) });
  }

  /** @param {string} side */
  player(side) {
    return this.say("player", { letter: side.toUpperCase() });
  }

  /** @param {Reason} reason */
  reason({ why, details, side, round }) {
    if (typeof why === "string") return this.say(why, details);
    const who = [side && this.player(side), round && this.say("round", { number: round })]
      .filter(Boolean)
      .join(", ");
    return (who && `${who}: `) + this.fill(why.otherwise, details);
  }

  /** @param {Outcome} outcome */
  result(outcome) {
    const scores = this.calculation.results.map((name) => {
      const { label = name, perPlayer } = outcome.named(name);
      return { label, numbers: outcome.sidesFor(perPlayer).map((side) => side.read("own", name)) };
    });
    const sides = outcome.game.sides.names;
    /** @param {any[]} values */
    const areNumbers = (values) => values.every((one) => one instanceof Exact);
    /** @param {any[]} values */
    const shares = (values) =>
      values.length === 1
        ? this.show(values[0])
        : values
            .map((value, at) => this.say("told.share", { value, player: this.player(sides[at]) }))
            .join(", ");
    const isOpen = () => this.calculation.endsWhen && !outcome.hasEnded();
    if (!this.calculation.winner || sides.length === 1) {
      const facts = scores.map(
        ({ label, numbers }) =>
          `${label} ${areNumbers(numbers) ? this.join(numbers, " : ") : `(${shares(numbers)})`}`,
      );
      const [result, won] = [this.say("told.result", { facts: facts.join("; ") }), outcome.allWin()];
      if (won === null) return result;
      return `${this.say(won ? "told.won" : isOpen() ? "told.not_won_yet" : "told.lost")} ${result}`;
    }
    const { label, numbers } = scores[0];
    const winner = outcome.winner();
    const placings = outcome.placings();
    const leaders = sides.filter((_, at) => placings[at] === 1);
    const player = this.listed(leaders.map((side) => this.player(side)));
    const key = winner ? "win" : leaders.length < sides.length ? "shared" : isOpen() ? "open" : "draw";
    if (numbers.length > 1 && areNumbers(numbers)) {
      const score = this.join(Explainer.byPlace(numbers, placings), " : ");
      return this.say(`told.${key}`, { player, score, label });
    }
    if (numbers.length > 1 && typeof numbers[0] === "boolean" && key !== "shared") {
      const holders = sides.filter((_, at) => numbers[at]);
      const nobody = sides.length === 2 ? "told.neither" : "told.nobody";
      if (winner ? holders.length === 1 && holders[0] === winner : holders.length !== 1)
        return this.say(winner ? "told.only" : nobody, { player, label });
    }
    return this.say(`told.${key}_without_score`, { player, score: shares(numbers), label });
  }

  /** What each side has, from first place to last. @template T @param {T[]} things @param {number[]} placings */
  static byPlace(things, placings) {
    return [...things.keys()].sort((x, y) => placings[x] - placings[y]).map((index) => things[index]);
  }

  /** A line for each value that has a label. @param {Outcome} outcome */
  explain(outcome) {
    const labelled = outcome.applied().filter(({ step }) => step.label);
    return labelled.map((applied) => {
      const who = applied.side.name === "game" ? [] : [this.player(applied.side.name)];
      for (const entry of applied.variables.values()) {
        if (entry instanceof Map) who.push(this.say("entry", { number: entry.get("#") }));
        else who.push(this.say("round", { number: entry }));
      }
      return this.line(applied, who.join(", "));
    });
  }

  /** @param {Applied} applied @param {string} who @returns {Line} */
  line(applied, who = "") {
    const { step, unlimited } = applied;
    /** @param {Applied} part */
    const counts = (part) =>
      part.holds && ([part.value, ...part.keys].some(Formula.holds) || part.parts.length);
    const parts = applied.parts.filter((part) => !step.sum || counts(part)).map((part) => this.line(part));
    const total = this.show(unlimited);
    let working = applied.holds ? this.working(applied, parts) : "";
    if (working === total) working = "";
    const [inWords, inFigures] = step.lookup ? ["row_gives", "which_gives"] : ["is", "equals"];
    let conclusion = `working.${/^\p{L}/u.test(working) ? inWords : inFigures}`;
    if (!step.lookup && /\p{L}$/u.test(working)) conclusion = "working.then_is";
    let reckoning = working ? this.say(conclusion, { of: working, value: total }) : total;
    if (!Formula.equal(applied.value, unlimited)) {
      const key = Formula.compare(applied.value, unlimited) < 0 ? "working.at_most" : "working.at_least";
      working ||= total;
      reckoning = this.say(key, { of: reckoning, value: applied.value });
    }
    const { outcome, name } = applied.side;
    const label = step.changing ? this.labels.text(step.changing.label, outcome.game, name) : step.label;
    return { applied, parts, working, text: `${label ?? step.id}${who && ` (${who})`}: ${reckoning}` };
  }

  /** @param {Applied} applied @param {Line[]} parts */
  working(applied, parts) {
    const { step, side, variables, count } = applied;
    if (step.amount) {
      if (!count) return this.formula(step.amount, applied)[0];
      const amount = this.show(Exact.of(side.formula(step.amount, variables)));
      return `${this.show(count)} × ${amount.startsWith("−") ? `(${amount})` : amount}`;
    }
    if (step.lookup) {
      const { options, rows } = step.lookup;
      const shown = applied.keys.map((key, index) => options?.[index][Number(key.n)]?.[1] ?? key);
      const [keys, { text: row, pair }] = [this.join(shown, " : "), rows[applied.row ?? 0]];
      const found = this.say(row === keys ? "working.exact_row" : "working.row", { keys, row });
      return pair ? this.say("working.pair", { of: found, pair }) : found;
    }
    const numbers = step.sum ? parts.map((part) => Exact.of(part.applied.value)) : [];
    return this.join(numbers, " + ").replaceAll("+ −", "− ");
  }

  /** A formula with its numbers put in, and how tightly it binds. @param {Expr} expr @param {Applied} applied @returns {[string, number]} */
  formula(expr, applied, isOperand = false) {
    const [op, , first, second, third] = expr;
    /** @param {Expr} part */
    const value = (part) => applied.side.formula(part, applied.variables);
    /** @param {Expr} part @param {number} binding */
    const operand = (part, binding) => {
      const [text, own] = this.formula(part, applied, true);
      return own >= binding ? text : `(${text})`;
    };
    if (op === "if") return this.formula(Formula.holds(value(first)) ? second : third, applied, isOperand);
    const { style, sign, binding } = this.calculation.workings[op] ?? {};
    if (style === "infix") {
      const right = operand(second, binding + Number(!["+", "*"].includes(op)));
      return [`${operand(first, binding)} ${sign} ${right.startsWith("−") ? `(${right})` : right}`, binding];
    }
    /** @param {Expr} call */
    const operands = ([, , ...parts]) => this.listed(parts.map((part) => operand(part, 1)));
    if (style === "bars" && first[0] === "-") return [this.say("working.gap", { of: operands(first) }), 0];
    if (style === "bars") return [`|${operand(first, 0)}|`, 3];
    if (style === "phrase") return [this.say(`working.${op}`, { of: operands(expr) }), 0];
    const of = style ? value(first).map(Exact.of) : [];
    if (of.length > 1 && style === "entries joined") return [this.join(of, ` ${sign} `), binding];
    if (of.length > 1)
      return [this.say(`working.${op}${of.length === 2 ? "_of_two" : ""}`, { of: this.listed(of) }), 0];
    return [this.show(isOperand ? Exact.of(value(expr)) : value(expr)), 3];
  }
}
