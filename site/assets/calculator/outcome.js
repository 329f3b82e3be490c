"use strict";

/** The game as one player sees it, or as `game`. Mirrors regelwerk/calc/evaluate.py, as Outcome does. */
class Side {
  /** @param {string} name @param {Outcome} outcome */
  constructor(name, outcome) {
    this.name = name;
    this.outcome = outcome;
    /** @type {Known} */
    this.known = new Map(outcome.game.entries[name]).set("round_number", Exact.of(outcome.game.rounds));
    /** @type {Map<string, Applied[]>} */
    this.applied = new Map();
  }

  /** @param {string} reference @param {string} name @returns {any} */
  read(reference, name) {
    const owner = this.outcome.sides[this.outcome.game.sides.ownerMeant(reference, this.name)];
    if (owner.known.has(name)) return owner.known.get(name);
    const inferred = this.outcome.calculation.inputs.find((input) => input.name === name)?.inferred;
    if (inferred) owner.known.set(name, owner.formula(inferred));
    else {
      const value = this.outcome.named(name);
      const applied = [...owner.repetitions(value.loops)].map((variables) => owner.apply(value, variables));
      owner.applied.set(name, applied);
      owner.known.set(name, value.loops.length ? applied.map((one) => one.value) : applied[0].value);
    }
    return owner.known.get(name);
  }

  /** @param {Expr} expr @param {Known} variables */
  formula(expr, variables = new Map()) {
    return Formula.evaluate(expr, this, variables);
  }

  /** @param {Loop[]} loops @param {Known} variables @returns {Generator<Known>} */
  *repetitions([loop, ...inner], variables = new Map()) {
    if (!loop) return yield variables;
    const entries = loop.source
      ? this.formula(loop.source, variables)
      : Array.from({ length: this.outcome.game.rounds }, (_, index) => Exact.of(index + 1));
    for (const entry of entries) yield* this.repetitions(inner, new Map(variables).set(loop.variable, entry));
  }

  /** @param {Step} step @param {Known} variables @returns {Applied} */
  apply(step, variables) {
    const none = Exact.of(0);
    const holds = !step.condition || Formula.holds(this.formula(step.condition, variables));
    const applied = { step, side: this, variables, holds, value: none, unlimited: none, keys: [], parts: [] };
    if (!holds) return applied;
    let value = (applied.unlimited = this.body(applied));
    for (const [expr, sign] of /** @type {const} */ ([
      [step.atMost, 1],
      [step.atLeast, -1],
    ])) {
      if (!expr) continue;
      const limit = this.formula(expr, variables);
      value = Formula.compare(value, limit) * sign > 0 ? limit : Exact.of(value);
    }
    applied.value = value;
    return applied;
  }

  /** @param {Applied} applied */
  body(applied) {
    const { step, variables } = applied;
    if (step.amount) {
      if (!step.each) return this.formula(step.amount, variables);
      applied.count = Exact.of(this.formula(step.each, variables));
      return this.formula(["*", null, ["constant", applied.count], step.amount], variables);
    }
    if (step.lookup) {
      const { rows, options, firstNumberIf } = step.lookup;
      const keys = (applied.keys = step.lookup.keys.map((key, index) => {
        const [value, known] = [this.formula(key, variables), options?.[index] ?? []];
        return Exact.of(known.length ? known.findIndex(([option]) => Formula.equal(option, value)) : value);
      }));
      const getsFirst = !firstNumberIf || Formula.holds(this.formula(firstNumberIf, variables));
      const holding = rows.filter((row) => row.keys?.every((span, index) => keys[index].within(span)));
      const row = holding[0] ?? rows.find((one) => !one.keys);
      if (!row || holding.length > 1) throw new RulesFault(row ? "table-overlap" : "table-gap");
      applied.row = rows.indexOf(row);
      return this.formula(getsFirst ? row.cell : (row.second ?? row.cell));
    }
    if (step.sum) {
      applied.parts = step.sum.map((part) => this.apply(part, variables));
      return this.outcome.bounded(Formula.sum(applied.parts.map((part) => part.value)));
    }
    for (const part of step.first ?? []) {
      const chosen = this.apply(part, variables);
      if (!chosen.holds) continue;
      applied.parts = [chosen];
      return chosen.value;
    }
    return Exact.of(0);
  }

  /** @param {Requirement} why @returns {Generator<Reason>} */
  *breaches(why) {
    for (const variables of this.repetitions(why.loops)) {
      if (Formula.holds(this.formula(why.condition, variables))) continue;
      yield {
        why,
        details: Object.fromEntries(why.details.map(([name, expr]) => [name, this.formula(expr, variables)])),
        side: why.perPlayer ? this.name : undefined,
        round: variables.get("round_number"),
        path: [...variables.values()]
          .filter((entry) => entry instanceof Map)
          .pop()
          ?.get("@"),
      };
    }
  }

  /** @param {Input} input @param {Expr} [when] */
  lacks({ name }, when) {
    return !!when && !this.known.get(`${name}?`) && Formula.holds(this.formula(when));
  }

  /** @param {Input} input @param {string} why @param {any} [value] @returns {Reason} */
  about({ name, label, perPlayer }, why, value) {
    const path = perPlayer ? `${this.name}.${name}` : name;
    return { why, details: { label, name: path, value }, path };
  }

  /** @param {Input} input */
  missing(input) {
    return this.lacks(input, input.neededWhen) ? [this.about(input, "refusal.needed")] : [];
  }

  /** Mirrors regelwerk/calc/remarks.py. @param {Input} input */
  remarks(input) {
    const isWanted = this.lacks(input, input.wantedWhen);
    if (input.inferred && !this.known.get(`${input.name}?`)) {
      const value = this.read("own", input.name);
      if (!Formula.equal(value, Exact.of(input.default)))
        return [this.about(input, "remark.inferred", value)];
    }
    return isWanted ? [this.about(input, "remark.wanted")] : [];
  }
}

/** A calculation applied to a game. Reading from it throws RulesFault where the rules have no answer. */
class Outcome {
  /** @param {Calculation} calculation @param {Game} game */
  constructor(calculation, game) {
    this.calculation = calculation;
    this.game = game;
    this.loopSteps = 0;
    /** @type {Record<string, Side>} */
    this.sides = {};
    for (const name in game.entries) this.sides[name] = new Side(name, this);
  }

  /** @param {Calculation} calculation @param {Entries} entries @returns {Verdict} */
  static judge(calculation, entries) {
    const { game, reasons } = EnteredGame.read(calculation, entries);
    if (reasons.length) return { reasons };
    const outcome = new Outcome(calculation, game);
    try {
      const breaches = outcome.breaches();
      if (breaches.length) return { outcome, reasons: breaches };
      outcome.applied();
      outcome.winner();
      outcome.allWin();
      const remarks = calculation.inputs.flatMap((input) =>
        outcome.sidesFor(input.perPlayer).flatMap((side) => side.remarks(input)),
      );
      return { outcome, reasons: [], remarks };
    } catch (fault) {
      if (!(fault instanceof RulesFault)) throw fault;
      return { reasons: [{ why: "form.no_result", details: { code: fault.message } }] };
    }
  }

  /** @param {string} name */
  named(name) {
    return /** @type {Value} */ (this.calculation.values.find((value) => value.id === name));
  }

  /** @param {boolean} [perPlayer] */
  sidesFor(perPlayer) {
    return this.game.sides.owners(perPlayer).map((name) => this.sides[name]);
  }

  /** @param {number} steps */
  spend(steps) {
    if ((this.loopSteps += steps) > this.calculation.limits.loopSteps) throw new RulesFault("too-much-work");
  }

  /** @param {Exact} number */
  bounded(number) {
    if ((number.abs().n | number.d) >> BigInt(this.calculation.limits.bits))
      throw new RulesFault("number-too-large");
    return number;
  }

  /** @returns {Reason[]} */
  breaches() {
    const found = [];
    for (const test of [...this.calculation.requirements, ...this.calculation.inputs]) {
      for (const side of this.sidesFor(test.perPlayer)) {
        try {
          for (const reason of "type" in test ? side.missing(test) : side.breaches(test)) found.push(reason);
        } catch (fault) {
          // An earlier requirement may be there to keep this game away from a table.
          if (!(found.length && fault instanceof RulesFault)) throw fault;
        }
      }
    }
    for (let last = 1; !found.length && last < this.game.rounds; last++) {
      if (this.after(last).meetsEndsWhen())
        found.push({ why: "refusal.after_the_end", details: { last, next: last + 1 } });
    }
    return found;
  }

  /** @param {number} rounds @returns {Outcome} */
  after(rounds) {
    const earlier = new Outcome(this.calculation, { ...this.game, rounds });
    for (const { name, perPlayer } of this.calculation.inputs.filter((input) => input.perRound)) {
      for (const { known } of earlier.sidesFor(perPlayer)) known.set(name, known.get(name).slice(0, rounds));
    }
    return earlier;
  }

  hasEnded() {
    /** @param {Input} input */
    const ends = ({ endsGame, perPlayer, name }) =>
      endsGame && this.sidesFor(perPlayer).some((side) => side.read("own", name));
    return this.meetsEndsWhen() || this.calculation.inputs.some(ends);
  }

  meetsEndsWhen() {
    const { endsWhen } = this.calculation;
    const sides = this.sidesFor(this.game.sides.names.length > 0);
    return !!endsWhen && sides.some((side) => Formula.holds(side.formula(endsWhen)));
  }

  /** One for each side, or none without a winner rule. */
  decidingScores() {
    const { winner } = this.calculation;
    return winner ? this.sidesFor(true).map((side) => side.formula(winner)) : [];
  }

  winner() {
    return this.game.sides.winner(this.decidingScores());
  }

  placings() {
    return this.game.sides.placings(this.decidingScores());
  }

  /** Whether the players have beaten the game. Null where they do not play against it. */
  allWin() {
    const { allWinWhen } = this.calculation;
    const { length } = this.game.sides.names;
    if (allWinWhen) return Formula.holds(this.sidesFor(length > 0)[0].formula(allWinWhen));
    const [score] = length === 1 ? this.decidingScores() : [];
    return typeof score === "boolean" ? score : null;
  }

  /** Each value's step, for each side and repetition, in the order of the working. @returns {Applied[]} */
  applied(values = this.calculation.values) {
    return values.flatMap((value) =>
      this.sidesFor(value.perPlayer).flatMap((side) => {
        side.read("own", value.id);
        return side.applied.get(value.id) ?? [];
      }),
    );
  }
}
