"""What players should know about the inputs that they left out of a game that was accepted."""

from collections.abc import Iterator

from regelwerk.calc.evaluate import Outcome
from regelwerk.calc.refusal import Reason


def remarks(outcome: Outcome) -> Iterator[Reason]:
    for entry in outcome.calculation.inputs:
        for side in outcome.sides_for(entry.per_player):
            if entry.inferred and (value := outcome.value(side.name, entry.name)) != entry.default:
                if not side.known[entry.flag]:
                    yield side.about(entry, "remark.inferred", value=value)
            elif side.lacks(entry, entry.wanted_when):
                yield side.about(entry, "remark.wanted")
