"""An army list held against the book's limits. Unlike a game, it is worked out even if it breaks them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from regelwerk.calc.evaluate import Outcome, RulesFault
from regelwerk.calc.explain import describe_reason
from regelwerk.calc.inputs import read_game
from regelwerk.diagnostics import Place
from regelwerk.language.locale import Locale
from regelwerk.model.army import ArmyList, Breach
from regelwerk.model.calculation import Calculation, Requirement
from regelwerk.model.formula import Datum
from regelwerk.model.sides import GAME


@dataclass(frozen=True)
class Verdict:
    """`known` holds every input, and every value that has a label or is a result."""

    known: Mapping[str, Datum]
    breaches: tuple[Breach, ...]


def judge_army_list(army: ArmyList, calculation: Calculation, locale: Locale) -> Verdict:
    outcome = Outcome(calculation, read_game(calculation, army.given))
    known = dict(outcome.game.entries[GAME])
    paths = dict(_paths(known, ""))
    found: dict[tuple[str | None, str], tuple[Requirement, set[Place]]] = {}
    for reason in outcome.breaches():
        requirement = calculation.named_inputs[reason.path].need if reason.path else reason.why
        if isinstance(requirement, Requirement):
            entries = [paths[id(entry)] for entry in reason.loop_entries.values() if id(entry) in paths]
            _, places = found.setdefault(
                (requirement.rule, describe_reason(reason, locale)), (requirement, set())
            )
            places.update(army.places[path] for path in entries[-1:])
    for value in calculation.values:
        if value.step.label or value.name in calculation.results:
            # A limit may be there to keep such an army away from a table; the value then stays blank.
            with suppress(*([RulesFault] if found else [])):
                known[value.name] = outcome.value(None, value.name)
    breaches = (Breach(broken, text, tuple(sorted(places))) for (_, text), (broken, places) in found.items())
    return Verdict(known, tuple(breaches))


def _paths(record: Mapping[str, Datum], prefix: str) -> Iterator[tuple[int, str]]:
    """By identity, since two figures may be alike in everything."""
    for name, value in record.items():
        for number, entry in enumerate(value if isinstance(value, list) else (), 1):
            if isinstance(entry, Mapping):
                yield id(entry), f"{prefix}{name}[{number}]"
                yield from _paths(entry, f"{prefix}{name}[{number}].")
