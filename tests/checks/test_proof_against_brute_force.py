"""Generated calculations that are small enough to play every game, and the proof has to agree."""

import itertools
import json
import os
import random
from collections import Counter
from fractions import Fraction

import pytest
from support.libraries import write_library

from regelwerk.checks.proof.faults import play
from regelwerk.checks.proof.search import prove, tables_read
from regelwerk.load.library import load_library

SEEDS = int(os.environ.get("REGELWERK_PROOF_SEEDS", "40"))
LONGEST = 3


class Author:
    """Writes a random calculation, and knows all its games (up to LONGEST rounds or entries)."""

    def __init__(self, seed, kind):
        self.random, self.kind = random.Random(f"{kind} {seed}"), kind
        self.names, self.series = ["x", "y"], []
        self.calculation = {"title": "Generated", "values": {}, "require": []}
        getattr(self, kind)()
        for name in ("first", "second"):
            self.calculation["values"][name] = self.step(self.names)
            self.names = [*self.names, name]
        for _ in range(self.random.randrange(3)):
            requirement = {"that": self.condition(self.names), "otherwise": "No."}
            self.calculation["require"].insert(self.random.randrange(2), requirement)
        self.calculation = {key: value for key, value in self.calculation.items() if value}

    def pick(self, *options):
        return self.random.choice(options)

    def single(self):
        self.calculation["inputs"] = {
            "x": {"label": "X", "range": "-2 - 7", "step": (step := self.pick(1, 2))},
            "y": {"label": "Y", "range": "0-2", "type": "decimal", "step": "0.5"},
            "z": {"label": "Z", "choices": {"low": "Low", "high": "High"}},
        }
        self.names.append("(z == 'high')")
        self.games = records(x=range(-2, 8, step), y=[Fraction(n, 2) for n in range(5)], z=["low", "high"])

    def players(self):
        self.calculation["players"] = 2
        self.calculation["inputs"] = {
            "x": {"label": "X", "range": "0-3"},
            "y": {"label": "Y", "type": "yes/no"},
        }
        self.names += ["opponent.x", "a.x", "b.y"]
        own = records(x=range(4), y=[False, True])
        self.games = records(a=own, b=own)

    def rounds(self):
        self.calculation["inputs"] = {
            "x": {"label": "X", "range": "0-2"},
            "held": {"label": "Held", "range": "0-2", "per_round": "yes"},
        }
        self.names, self.series = ["x"], ["held"]
        self.looped("round", ["x", "held", "round_number"])
        if self.pick(True, False):
            self.calculation["ends_when"] = self.condition(self.names)
        if self.pick(True, False):
            self.calculation["require"].append(
                {"for_each": "round", "that": "round_number <= 2", "otherwise": "No."}
            )
        self.games = records(x=range(3), held=lists(range(3), LONGEST + 1))

    def looking_back(self):
        self.rounds()
        back = [
            f"{self.pick('sum', 'max', 'count', 'any')}(earlier({self.pick('held', 'turn', 'held > x')}))",
            f"previous({self.pick('held', 'turn', 'held == 1', 'sum(earlier(held))')})",
        ]
        self.calculation["values"]["back"] = {"for_each": "round", **self.step([*back, *back, "held"])}
        self.names.append(f"{self.pick('sum', 'max')}(back)")
        self.calculation["ends_when"] = self.pick("round_number == 3", self.condition(["x", "round_number"]))
        self.games = records(x=[0, 2], held=lists(range(3), LONGEST))

    def printed(self):
        """Thresholds that give words, rows chosen by those and by a choice, and pairs."""
        self.single()
        words = dict(zip([self.pick("-9+", "-1+", "-9+"), "> 1", "4"], ["Low", "Fair", "High"], strict=True))
        pairs = {word: f"{self.pick(1, 2, 3)}:{self.pick(0, 1)}" for word in words.values()}
        choices = self.pick({"low": 0, "high": 2}, {"low": 1, "high": 3}, {"high": 1})
        self.calculation["values"] |= {
            "word": {"by": self.number(["x", "y"], 1), "thresholds": "yes", "rows": words},
            "share": {"by": "word", "rows": pairs, "first_number_if": self.condition(["x", "y"])},
            "chosen": {"by": "z", "rows": choices, "if": self.condition(["x", "y"])},
            "answered": {"by": "x > y", "rows": {"yes": 2, "no": 0}},
        }
        self.names = ["x", "share", "chosen", "answered", "(word == 'Fair')"]

    def entries(self):
        extras = {"label": "Extras", "fields": {"cost": {"label": "Cost", "range": "0-1"}}}
        fields = {"cost": {"label": "Cost", "range": "0-2"}, "extras": extras}
        self.calculation["inputs"] = {
            "x": {"label": "X", "range": "0-1"},
            "units": {"label": "Units", "fields": fields},
        }
        self.names = ["x", "count(units)"]
        self.series = [
            "u.cost for u in units if u.cost != x",
            "e.cost - u.cost for u in units for e in u.extras",
        ]
        inner = [
            "x",
            "unit.cost",
            "sum(e.cost for e in unit.extras)",
            "count(u.cost > unit.cost for u in units)",
        ]
        self.looped("unit in units", inner)
        unit = records(cost=range(3), extras=[[], [{"cost": 0}], [{"cost": 1}, {"cost": 1}]])
        self.games = records(x=range(2), units=lists(unit, LONGEST - 1))

    def looped(self, loop, names):
        self.calculation["values"]["turn"] = {"for_each": loop, **self.step(names)}
        own = "turn" if loop == "round" else "unit.turn"
        if self.pick(True, False):
            that = self.condition([*names, own])
            self.calculation["require"].append({"for_each": loop, "that": that, "otherwise": "No."})
        functions = ("sum", "min", "max", "count", "any", "all")
        self.names += [f"{self.pick(*functions)}({self.pick('turn', *self.series)})" for _ in range(4)]

    def number(self, names, depth=2):
        if depth == 0 or self.random.random() < 0.35:
            return self.pick(*names, *names, "1", "2", "3")
        one, other = self.number(names, depth - 1), self.number(names, depth - 1)
        return self.pick(
            f"({one} + {other})",
            f"({one} - {other})",
            f"({one} * {self.pick(other, 2)})",
            f"({one} / {self.pick(other, 2)})",
            f"{self.pick('floor', 'ceil', 'round')}({one} / {self.pick(2, -2, 3)})",
            f"abs(-{one})",
            f"{self.pick('min', 'max', 'count', 'sum')}({one}, {other})",
            f"({one} if {self.condition(names, depth - 1)} else {other})",
        )

    def condition(self, names, depth=1):
        left, right = self.number(names, depth), self.number(names, 0)
        test = f"{left} {self.pick('<', '<=', '>', '>=', '==', '!=')} {right}"
        if depth and self.random.random() < 0.4:
            return f"({test} {self.pick('and', 'or', 'or not')} {self.condition(names, 0)})"
        return self.pick(test, test, test, f"{left} in [1, {right}]")

    def rows(self):
        ends = sorted(self.random.sample(range(-1, 7), 3))
        rows = [self.pick(f"bis {ends[0]}", f"< {ends[0] + 1}", f"{min(0, ends[0])} - {ends[0]}")]
        rows += [
            f"{ends[0] + self.pick(1, 1, 1, 0)} - {ends[1]}",
            f"{min(ends[1] + self.pick(1, 1, 2), ends[2])} - {ends[2]}",
        ]
        rows.append(self.pick(f"{ends[2] + 1}+", f"> {ends[2]}", f"{ends[2] + 1} - 9"))
        return {row: self.random.randrange(4) for row in rows}

    def step(self, names, depth=1):
        kind = self.pick("by", "by", "by", "two", "gives", "each", *(("sum", "first") * depth))
        if kind == "by":
            step = {"by": self.number(names), "rows": self.rows()}
            step |= self.pick({}, {}, {}, {"otherwise": 1})
        elif kind == "two":
            rows = {"bis 1": self.rows(), "> 1": {"bis 0": 1, "1+": 2}}
            step = {"by": [self.number(names, 1), self.number(names, 1)], "rows": rows}
        elif kind in ("gives", "each"):
            step = {"gives": self.number(names), **({"each": self.pick(*names)} if kind == "each" else {})}
        else:
            step = {kind: [{**self.step(names, 0), "if": self.condition(names)}, self.step(names, 0)]}
        extra = self.pick("if", "at_most", "at_least", None, None, None)
        return step | (
            {extra: self.condition(names) if extra == "if" else self.number(names, 1)} if extra else {}
        )


def records(**options):
    return [dict(zip(options, values, strict=True)) for values in itertools.product(*options.values())]


def lists(entries, longest):
    return [list(one) for length in range(longest + 1) for one in itertools.product(entries, repeat=length)]


@pytest.mark.parametrize("kind", ["single", "players", "rounds", "entries", "printed", "looking_back"])
def test_the_proof_agrees_with_playing_every_game(kind, tmp_path):
    verdicts = Counter()
    for seed in range(SEEDS):
        author = Author(seed, kind)
        written = json.dumps(author.calculation, indent=1)
        loaded = load_library(write_library(tmp_path, {"demo/calculations/made.yaml": written}))
        assert not loaded.diagnostics, written
        calculation = loaded.library.books["demo"].calculations["made"]
        trials = [play(calculation, given) for given in author.games]
        fails, legal = any(trial.fault for trial in trials), any(trial.legal for trial in trials)
        used = {row for trial in trials for row in trial.rows}

        proof = prove(calculation)

        assert all(play(calculation, fault.given).fault for fault in proof.faults), written
        assert not fails or proof.faults or proof.unproven, written
        assert proof.is_playable or not legal, written
        assert proof.unproven or not proof.unreached & used, written
        if kind in ("single", "players", "printed"):
            assert (bool(proof.faults), proof.unproven) == (fails, []), written
            assert proof.is_playable == (legal or fails), written
            if not (fails or calculation.requirements):
                rows = {row.place for table in tables_read(calculation) for row in table.rows}
                assert proof.unreached == rows - used, written
        verdicts["faulty" if proof.faults else "unproven" if proof.unproven else "sound"] += 1
    print(kind, verdicts)
    assert min(verdicts["faulty"], verdicts["sound"]) >= SEEDS / 8
    assert verdicts["unproven"] <= SEEDS / 5
