"""Names in an army list that a catalogue nearly has. Any name may be entered, so these are warnings."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from regelwerk.diagnostics import Diagnostic, warning
from regelwerk.load.yaml.node import Node
from regelwerk.model.calculation import NUMBER_TYPES, Input
from regelwerk.model.picks import Picks, name_key

_LIKENESS = 0.8


def misspelt_picks(record: Node, inputs: Sequence[Input]) -> Iterator[Diagnostic]:
    """Whoever has typed a number that a pick would fill in does not rely on the catalogue."""
    for entry in inputs:
        for inner in record.items_of(entry.name):
            yield from misspelt_picks(inner, entry.fields)
        name, picks = record.text_of(entry.name), entry.picks
        if not (name and picks) or name_key(name) in picks.by_name:
            continue
        filled = [one for one in inputs if one.name in picks.filled_inputs]
        telling = [one for one in filled if one.type in NUMBER_TYPES] or filled
        if not any(one.name in record for one in telling) and (nearest := _nearest(name, picks)):
            message = f"The catalogue `{picks.catalogue}` has no `{name}`, so nothing is filled in."
            hint = f"Did you mean `{nearest}`? If not, write the entry's values yourself."
            yield warning("unknown-entry", record[entry.name].place, message, hint)


def _nearest(name: str, picks: Picks) -> str | None:
    for key in get_close_matches(name_key(name), picks.by_name, 1, _LIKENESS):
        offer = picks.by_name[key]
        return next(one for one in (*offer.names.values(), *offer.other_names) if name_key(one) == key)
    return None
