"""What was entered, in sentences: "Stones: 3 for Player A, 1 for Player B."."""

from collections.abc import Iterator, Mapping, Sequence

from regelwerk.calc.inputs import Game
from regelwerk.language.locale import Locale
from regelwerk.model.calculation import Calculation, Input
from regelwerk.model.formula import Datum
from regelwerk.model.sides import GAME


def describe_inputs(calculation: Calculation, game: Game, locale: Locale) -> list[str]:
    """A sentence per input that anyone has entered, and one per entry of a list."""
    sentences: list[str] = []
    for entry in calculation.inputs:
        values = {side: given[entry.name] for side, given in game.entries.items() if entry.name in given}
        if any(_is_entered(entry, value) for value in values.values()):
            sentences += _sentences(entry, values, locale)
    return sentences or [locale.say("told.nothing")]


def player_name(side: str, locale: Locale) -> str:
    return locale.say("player", letter=side.upper())


def _is_entered(entry: Input, value: Datum) -> bool:
    if entry.detail and value == entry.default:
        return False
    return any(value) if isinstance(value, list) else bool(value or entry.default)


def _sentences(entry: Input, values: Mapping[str, Datum], locale: Locale) -> Iterator[str]:
    label = locale.plain(entry.label)
    if entry.type == "list":
        for side, records in values.items():
            whose = label if side == GAME else f"{label} ({player_name(side, locale)})"
            yield from (f"{whose}: {record}." for record in _records(entry, records, locale))
        return
    if entry.per_round and entry.type != "yes/no":
        label = locale.say("told.by_round", label=label)
    if GAME in values:
        yield f"{label}." if values[GAME] is True else f"{label}: {_value(entry, values[GAME], locale)}."
    elif entry.type == "yes/no" and not entry.per_round:
        players = [player_name(side, locale) for side, value in values.items() if value]
        key = ("told.by_neither", "told.by_one", "told.by_both")[len(players)]
        yield locale.say(key, label=label, player="".join(players[:1]))
    else:
        shares = (
            locale.say("told.share", value=_value(entry, value, locale), player=player_name(side, locale))
            for side, value in values.items()
        )
        yield f"{label}: {('; ' if entry.per_round else ', ').join(shares)}."


def _value(entry: Input, value: Datum, locale: Locale) -> str:
    if not isinstance(value, list):
        return locale.show(entry.choices.get(str(value), value))
    if entry.type == "list":
        return ", ".join(_records(entry, value, locale))
    if entry.type != "yes/no":
        return locale.listed([_value(entry, one, locale) for one in value])
    rounds = [number for number, held in enumerate(value, 1) if held]
    return locale.say("told.in_rounds", rounds=locale.listed(rounds)) if rounds else locale.say("told.never")


def _records(entry: Input, records: Datum, locale: Locale) -> Iterator[str]:
    for record in records if isinstance(records, list) else []:
        if isinstance(record, dict):
            yield _record(entry.fields, record, locale)


def _record(fields: Sequence[Input], record: Mapping[str, Datum], locale: Locale) -> str:
    """A text in the first field is taken for the entry's name."""
    entered = [field for field in fields if _is_entered(field, record[field.name])]
    named = entered[:1] == [fields[0]] and fields[0].type == "text"
    facts = "; ".join(
        locale.plain(field.label)
        + ("" if record[field.name] is True else f": {_value(field, record[field.name], locale)}")
        for field in entered[named:]
    )
    if not named:
        return facts or "–"
    return f"{record[fields[0].name]} ({facts})" if facts else str(record[fields[0].name])
