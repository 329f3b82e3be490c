"use strict";

/** The rules give no result for this game. */
class RulesFault extends Error {}

/** What a row with a text gives. Formulas get the original, and readers their language. */
class Word {
  /** @param {string} original @param {string} shown */
  constructor(original, shown) {
    this.original = original;
    this.shown = shown;
  }

  /** @param {any} value */
  static bare(value) {
    return value instanceof Word ? value.original : value;
  }

  toString() {
    return this.shown;
  }

  toJSON() {
    return this.original;
  }
}

/** Works formulas out like regelwerk/formulas/evaluate.py. */
const Formula = {
  /** @param {any} value */
  holds: (value) => (value instanceof Exact ? value.n !== 0n : Boolean(value)),

  /** @param {any} x @param {any} y */
  compare: (x, y) => Exact.of(x).compare(Exact.of(y)),

  /** @param {any} x @param {any} y @returns {boolean} */
  equal(x, y) {
    [x, y] = [x, y].map(Word.bare);
    return x === y || (typeof x !== "string" && typeof y !== "string" && !Formula.compare(x, y));
  },

  /** @param {any[]} values */
  sum: (values) => values.reduce((total, one) => total.plus(Exact.of(one)), Exact.of(0)),

  /** @param {Expr} expr @param {Side} side @param {Known} variables @returns {any} */
  evaluate([op, value, ...args], side, variables) {
    /** @param {Expr} part */
    const of = (part) => Formula.evaluate(part, side, variables);
    /** @param {Expr} part */
    const holds = (part) => Formula.holds(of(part));
    switch (op) {
      case "number":
        return Exact.of(value);
      case "constant":
        return value;
      case "word":
        return new Word(value[0], value[1]);
      case "earlier":
      case "previous":
        return Array.from({ length: Number(of(args[0]).n) - 1 }, (_, index) => Exact.of(index + 1)).slice(
          op === "previous" ? -1 : 0,
        );
      case "read":
        return side.read(args.length ? of(args[0]) : value[0], value[1]);
      case "players":
      case "opponents":
        return side.outcome.game.sides.group(op, side.name);
      case "and":
        return args.every(holds);
      case "or":
        return args.some(holds);
      case "if":
        return of(args[holds(args[0]) ? 1 : 2]);
      case "local":
        return variables.get(value);
      case "field":
        return of(args[0]).get(value);
      case "each": {
        const entries = of(args[0]);
        side.outcome.spend(entries.length);
        return entries.flatMap((/** @type {any} */ entry) => {
          const inner = new Map(variables).set(value, entry);
          const fits = Formula.holds(Formula.evaluate(args[1], side, inner));
          return fits ? Formula.evaluate(args[2], side, inner) : [];
        });
      }
    }
    const result = Formula.functions[op](...args.map(of).map(Word.bare));
    return result instanceof Exact ? side.outcome.bounded(result) : result;
  },

  /** One for each entry of regelwerk/formulas/operations.py that has `evaluate`.
   * @type {Record<string, (...values: any[]) => any>} */
  functions: {
    "+": (x, y) => Exact.of(x).plus(Exact.of(y)),
    "-": (x, y) => Exact.of(x).minus(Exact.of(y)),
    "*": (x, y) => Exact.of(x).times(Exact.of(y)),
    "/": (x, y) => {
      if (!Formula.holds(y)) throw new RulesFault("division-by-zero");
      return Exact.of(x).over(Exact.of(y));
    },
    negate: (x) => Exact.of(0).minus(Exact.of(x)),
    "==": (x, y) => Formula.equal(x, y),
    "!=": (x, y) => !Formula.equal(x, y),
    "<": (x, y) => Formula.compare(x, y) < 0,
    "<=": (x, y) => Formula.compare(x, y) <= 0,
    ">": (x, y) => Formula.compare(x, y) > 0,
    ">=": (x, y) => Formula.compare(x, y) >= 0,
    not: (x) => !Formula.holds(x),
    in: (x, /** @type {any[]} */ all) => all.some((one) => Formula.equal(x, one)),
    list: (...all) => all,
    entry: (all, position) => all[Number(position.n) - 1],
    floor: (x) => Exact.of(x).floor(),
    ceil: (x) => Exact.of(x).ceil(),
    round: (x) => Exact.of(x).plus(Exact.of("1/2")).floor(),
    abs: (x) => Exact.of(x).abs(),
    min: (all) => Exact.of([...all].sort(Formula.compare)[0] ?? 0),
    max: (all) => Exact.of([...all].sort(Formula.compare).pop() ?? 0),
    sum: (all) => Formula.sum(all),
    count: (/** @type {any[]} */ all) => Exact.of(all.filter((one) => one !== false).length),
    any: (all) => all.some(Formula.holds),
    all: (all) => all.every(Formula.holds),
    same: (...texts) =>
      new Set(texts.map((text) => text.toLowerCase().trim().replace(/\s+/g, " "))).size === 1,
    mentions: (...texts) => {
      const [found, wanted] = texts.map(
        (text) =>
          text
            .toLowerCase()
            .normalize("NFKD")
            .replace(/\p{M}/gu, "")
            .match(/[\p{Ll}\p{Lu}\p{Lt}\p{Lo}\p{N}]+/gu) ?? [],
      );
      return new RegExp(` ${[...wanted.join("")].join(" ?")}${wanted.length ? " " : ""}`).test(
        ` ${found.join(" ")} `,
      );
    },
  },
};
