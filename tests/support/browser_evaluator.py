"""The browser's evaluator under Node, held to what Python's gives."""

import json
import subprocess
from collections import Counter
from pathlib import Path

from regelwerk.calc.evaluate import RulesFault, calculate
from regelwerk.calc.explain import describe_reason, describe_result, explain
from regelwerk.calc.game_figures import locale_of_game
from regelwerk.calc.inputs import read_game
from regelwerk.calc.refusal import Refusal
from regelwerk.calc.remarks import remarks
from regelwerk.language.locale import Locale
from regelwerk.model.text import Text
from regelwerk.render.calculator import calculator_data
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.resources import SITE

SCRIPTS = [
    SITE / f"assets/calculator/{name}.js"
    for name in ("exact", "sides", "formulas", "entries", "outcome", "labels", "explainer")
]


def in_python(calculation, given, locale):
    def plain(value):
        if isinstance(value, list):
            return [plain(one) for one in value]
        if isinstance(value, bool | str | Text):
            return locale.plain(value) if isinstance(value, Text) else value
        return f"{value.numerator}/{value.denominator}"

    def lines(line):
        return [str(line), [lines(part) for part in line.parts]]

    def rows(applied):
        return [applied.step.id, applied.holds, applied.row, [rows(part) for part in applied.parts]]

    locale = locale_of_game(locale, read_game(calculation, given, strict=False))
    try:
        outcome = calculate(calculation, given)
    except Refusal as refusal:
        return {"refused": [describe_reason(reason, locale) for reason in refusal.reasons]}
    except RulesFault as fault:
        return {"fault": fault.diagnostics[0].code}
    return {
        "values": [plain(applied.value) for applied in outcome.applied()],
        "rows": [rows(applied) for applied in outcome.applied()],
        "winner": outcome.winner,
        "placings": list(outcome.placings.values()),
        "all_win": outcome.all_win,
        "lines": [lines(line) for line in explain(outcome, locale)],
        "result": describe_result(outcome, locale),
        "remarks": [describe_reason(remark, locale) for remark in remarks(outcome)],
        "ended": outcome.has_ended,
    }


def compare(library, book, calculation, games, language):
    """Counts the games by how they came out."""
    locale = Locale(library, language)
    script = "\n".join(path.read_text() for path in [*SCRIPTS, Path(__file__).with_name("run_evaluator.js")])
    request = {"calculation": calculator_data(calculation, book, HtmlWriter(locale)), "games": games}
    run = subprocess.run(["node", "-e", script], input=json.dumps(request), capture_output=True, text=True)
    assert run.returncode == 0, run.stderr[-2000:]
    kinds = Counter()
    for given, found in zip(games, json.loads(run.stdout), strict=True):
        assert found == in_python(calculation, given, locale), given
        kinds[next(iter(found))] += 1
    return kinds
