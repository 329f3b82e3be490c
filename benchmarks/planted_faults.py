"""Pairs of calculations: one with a gap or overlap that a known game reaches, and its sound twin.

The known game is in neither file, so `check` has to find one of its own.
"""

import json
import math
import time
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from random import Random

from everyday_rules import KINDS

from regelwerk import pipeline
from regelwerk.checks.proof.faults import play
from regelwerk.load.library import load_library

BOOK = """\
format: 1
title: Generated
summary: A book of generated calculations.
language: en
edition: 1
source: {title: Generated, authors: Nobody}
"""
ROUNDINGS = {"floor": math.floor, "ceil": math.ceil, "round": lambda key: math.floor(key + Fraction(1, 2))}


@dataclass
class Twins:
    kind: str
    fault: str
    code: str
    faulty: dict
    sound: dict


def twins(seed, index, folder):
    """`folder` is for scratch files."""
    random, kind = Random(f"{seed} {index}"), KINDS[index % len(KINDS)]
    rule = kind(random)
    setting = random.choice(["alone", "alone", "in a first", "in a sum"])
    exact_keys = _known_keys(rule, setting, folder)
    rounding = None if rule.is_whole else random.choice([*ROUNDINGS, *ROUNDINGS, None])
    rounded = ROUNDINGS.get(rounding, lambda key: key)
    key = f"{rounding}({rule.key})" if rounding else rule.key
    least, most = (None if end is None else rounded(end) for end in (rule.least, rule.most))
    known = [(rounded(one), game) for one, game in exact_keys]
    plant = _in_whole_rows if rounding or rule.is_whole else _in_decimal_rows
    if rounding and random.random() < 0.3 and (planted := _unrounded(random, exact_keys, least, most)):
        fault, sound_rows, faulty_rows, game = planted
        faulty = _files(rule, setting, rule.key, faulty_rows)
    else:
        fault, sound_rows, faulty_rows, game = plant(random, known, least, most)
        faulty = _files(rule, setting, key, faulty_rows)
    code = "table-overlap" if fault == "overlap" else "table-gap"
    assert _played(faulty, rule, game, folder).fault.problem.code == code
    return Twins(kind.__name__, fault, code, faulty, _files(rule, setting, key, sound_rows))


def verdict(files, folder):
    """The codes of what `check` says about the calculation's soundness, and the seconds that it took."""
    rules, started = write_library(folder, files), time.perf_counter()
    codes = {problem.code for problem in pipeline.check(rules)[1]}
    return codes - {"no-example", "unreached-row", "unused-input"}, time.perf_counter() - started


def write_library(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, "utf-8")
    return folder


def _files(rule, setting, key, rows):
    step = {"label": "Points", "by": key, "rows": {row: points for points, row in enumerate(rows)}}
    calculation = {"title": "Made", **rule.calculation}
    if setting != "alone":
        calculation["inputs"] = {**calculation["inputs"], "conceded": {"label": "Conceded", "type": "yes/no"}}
        parts = [{"label": "Conceded", "if": "conceded", "gives": 1}, step]
        step = {"label": "Result", setting.split()[-1]: parts}
    calculation["values"] = {**calculation.get("values", {}), "result": step}
    shared = {"settings": rule.settings, "figures": rule.figures}
    return {
        "demo/book.yaml": BOOK
        + "".join(f"{name}: {json.dumps(one)}\n" for name, one in shared.items() if one),
        "demo/calculations/made.yaml": json.dumps(
            {k: one for k, one in calculation.items() if one}, indent=1
        ),
    }


def _loaded(files, rule, folder):
    """With the settings as inputs, so that a game can be played at any of them."""
    written = json.loads(files["demo/calculations/made.yaml"])
    shared = {"shared": "yes"} if "players" in written else {}
    written["inputs"] |= {name: {**one, **shared} for name, one in rule.settings.items()}
    loaded = load_library(
        write_library(folder, {**files, "demo/calculations/made.yaml": json.dumps(written)})
    )
    assert not loaded.diagnostics, loaded.diagnostics
    return loaded.library.books["demo"].calculations["made"]


def _played(files, rule, game, folder):
    return play(_loaded(files, rule, folder), game)


def _known_keys(rule, setting, folder):
    """What 30 legal games look up. They come from the rule's own idea of a game, not from the prover's."""
    calculation, known = _loaded(_files(rule, setting, rule.key, ["< 0", "0+"]), rule, folder), []
    while len(known) < 30:
        played = play(calculation, game := rule.game())
        assert not played.fault
        known += [(keys[0], game) for keys in played.keys.values()]
    assert all(rule.least is None or rule.least <= key for key, _ in known)
    assert all(rule.most is None or key <= rule.most for key, _ in known)
    return known


def _row(low, high):
    if low is None or high is None:
        return f"up to {high}" if low is None else f"{low}+"
    return str(low) if low == high else f"{low} - {high}"


def _stretches(random, known, least, most, start):
    """Rows of whole numbers from `least` to `most`, of which one begins at `start`."""
    starts = {start, *(math.floor(key) for key, _ in random.sample(known, random.randint(1, 4)))}
    starts = sorted(one for one in starts if least is None or one > least)
    last = None if random.random() < 0.3 else most
    if last is None and not starts:
        starts = [least + 1]
    return [(low, last if high is None else high - 1) for low, high in pairwise([least, *starts, None])]


def _in_whole_rows(random, known, least, most):
    fault = random.choice(["one number missing"] * 3 + ["overlap"] * 3 + ["top missing"] * 2)
    key, game = max(known, key=lambda one: one[0]) if fault == "top missing" else random.choice(known)
    rows = _stretches(random, known, least, most, key)
    index = next(index for index, (low, _) in enumerate(rows) if low == key)
    high = rows[index][1]
    if fault == "overlap":
        before = [(rows[index - 1][0], key)] if index else [(key - 1, key)]
        faulty = [*rows[: max(index - 1, 0)], *before, *rows[index:]]
    elif fault == "top missing":
        faulty = rows[:index]
    else:
        faulty = [*rows[:index], *([] if high == key else [(key + 1, high)]), *rows[index + 1 :]]
    return fault, [_row(*one) for one in rows], [_row(*one) for one in faulty or [(key - 2, key - 1)]], game


def _unrounded(random, exact_keys, least, most):
    """The rows are sound for the rounded key, and the rounding is forgotten."""
    between = [(key, game) for key, game in exact_keys if key.denominator != 1]
    between = [
        one for one in between if (least is None or least < one[0]) and (most is None or one[0] < most)
    ]
    if not between:
        return None
    key, game = random.choice(between)
    rows = [_row(*one) for one in _stretches(random, between, least, most, math.ceil(key))]
    return "rounding forgotten", rows, rows, game


def _in_decimal_rows(random, known, least, most):
    """Three rows that meet at two marks. The planted stretch is a tenth wide."""
    key, game = random.choice(known)
    tenths = math.floor(key * 10)
    low, mark, above = (f"{one / 10:.1f}" for one in (tenths - random.randint(1, 50), tenths, tenths + 1))
    if random.random() < 0.5:
        fault, faulty = "overlap", [f"< {low}", f"{low} - {above}", f"{mark}+"]
    else:
        fault, faulty = "narrow gap", [f"< {mark}", f"{above}+"]
    return fault, [f"< {low}", f"{low} - {mark}", f"> {mark}"], faulty, game
