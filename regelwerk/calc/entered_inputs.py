"""What was entered, in sentences: "Stones: 3 for Player A, 1 for Player B."."""

from collections.abc import Iterator, Mapping, Sequence

from regelwerk.calc.game_figures import locale_of_game
from regelwerk.calc.inputs import Game
from regelwerk.language.locale import Locale
from regelwerk.model.calculation import Calculation, Input
from regelwerk.model.formula import Datum
from regelwerk.model.sides import GAME


def describe_inputs(calculation: Calculation, game: Game, locale: Locale) -> list[str]:
    """A sentence per input that anyone has entered, and one per entry of a list."""
    entered, locale = entered_inputs(calculation, game), locale_of_game(locale, game)
    sentences = [one for entry, values in entered for one in input_sentences(entry, values, locale)]
    varies = len(calculation.player_counts) > 1
    count = [locale.say("told.player_count", count=len(game.sides))] if varies else []
    return count + (sentences or [locale.say("told.nothing")])


def entered_inputs(calculation: Calculation, game: Game) -> Iterator[tuple[Input, Mapping[str, Datum]]]:
    """Each input that anyone has entered, with its value by side."""
    for entry in calculation.inputs:
        values = {side: given[entry.name] for side, given in game.entries.items() if entry.name in given}
        if any(is_entered(entry, value) for value in values.values()):
            yield entry, values


def player_name(side: str, locale: Locale) -> str:
    return locale.say("player", letter=side.upper())


def is_entered(entry: Input, value: Datum) -> bool:
    if entry.detail and value == entry.default:
        return False
    return any(value) if isinstance(value, list) else bool(value or entry.default)


def input_sentences(entry: Input, values: Mapping[str, Datum], locale: Locale) -> Iterator[str]:
    label = locale.plain(entry.label)
    if entry.type == "list":
        for side, records in values.items():
            whose = label if side == GAME else f"{label} ({player_name(side, locale)})"
            yield from (f"{whose}: {record}." for record in _records(entry, records, locale))
        return
    if entry.per_round and entry.type != "yes/no":
        label = locale.say("told.by_round", label=label)
    if len(values) == 1:
        (value,) = values.values()
        yield f"{label}." if value is True else f"{label}: {shown_input(entry, value, locale)}."
    elif entry.type == "yes/no" and not entry.per_round:
        players = [player_name(side, locale) for side, value in values.items() if value]
        nobody, everybody = ("by_neither", "by_both") if len(values) == 2 else ("by_none", "by_all")
        key = everybody if len(players) == len(values) else "by_one" if players else nobody
        yield locale.say(f"told.{key}", label=label, player=locale.listed(players))
    else:
        shares = (
            locale.say(
                "told.share", value=shown_input(entry, value, locale), player=player_name(side, locale)
            )
            for side, value in values.items()
        )
        yield f"{label}: {('; ' if entry.per_round else ', ').join(shares)}."


def shown_input(entry: Input, value: Datum, locale: Locale) -> str:
    if not isinstance(value, list):
        return locale.show(entry.choices.get(str(value), value))
    if entry.type == "list":
        return ", ".join(_records(entry, value, locale))
    if entry.type != "yes/no":
        return locale.listed([shown_input(entry, one, locale) for one in value])
    rounds = [number for number, held in enumerate(value, 1) if held]
    key = ("told.never", "told.in_rounds", "told.in_several_rounds")[min(len(rounds), 2)]
    return locale.say(key, rounds=locale.listed(rounds))


def _records(entry: Input, records: Datum, locale: Locale) -> Iterator[str]:
    for record in records if isinstance(records, list) else []:
        if isinstance(record, dict):
            yield _record(entry.fields, record, locale)


def field_facts(fields: Sequence[Input], record: Mapping[str, Datum], locale: Locale) -> str:
    return "; ".join(
        locale.plain(field.label)
        + ("" if record[field.name] is True else f": {shown_input(field, record[field.name], locale)}")
        for field in fields
    )


def entry_name(fields: Sequence[Input], record: Mapping[str, Datum]) -> str:
    """A text in the first field is taken for the entry's name."""
    return str(record[fields[0].name]) if fields[0].type == "text" else ""


def _record(fields: Sequence[Input], record: Mapping[str, Datum], locale: Locale) -> str:
    """An entry in which nothing is set still shows its first field, since a 0 may be a score."""
    name = entry_name(fields, record)
    entered = [field for field in fields[bool(name) :] if is_entered(field, record[field.name])]
    if name:
        return f"{name} ({field_facts(entered, record, locale)})" if entered else name
    shown = entered or [field for field in fields if field.type not in ("text", "list")][:1]
    return field_facts(shown, record, locale) or "–"
