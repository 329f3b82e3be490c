"""Unless a calculation says `asymmetric`, players who change seats keep their results."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, combinations
from pathlib import Path

from regelwerk import limits
from regelwerk.calc.evaluate import RulesFault, calculate
from regelwerk.calc.explain import describe_reason
from regelwerk.calc.refusal import Refusal
from regelwerk.checks.boundaries import boundary_games
from regelwerk.checks.commands import calc_command
from regelwerk.checks.player_counts import for_each_player_count
from regelwerk.checks.proof.trials.games import Entered, RandomGames, copied
from regelwerk.checks.seat_changes import formulas_of, is_plainly_symmetric
from regelwerk.diagnostics import Diagnostic, Place, warning
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.model.calculation import Calculation
from regelwerk.model.sides import GAME

Seats = tuple[str, str]
# What a game gives each side, by the name of the result. A refusal gives nothing.
Gains = Mapping[tuple[str, str], object]
_HINT = (
    "A formula names a player by letter. If all are meant alike, use the player's own values, "
    "and `opponent.` or `opponents` for the others.\nIf the difference is meant, add `asymmetric: yes` "
    "beside `values`."
)


def check_symmetry(book: Book, locale: Locale) -> Iterator[Diagnostic]:
    reported: set[Place] = set()
    for calculation in book.all_calculations.values():
        if calculation.is_asymmetric:
            continue
        doubts = (
            (counted, seats)
            for counted in for_each_player_count(calculation)
            for seats in combinations(counted.sides, 2)
            if seats[0] == "a" and not is_plainly_symmetric(counted, *seats)
        )
        for counted, seats in doubts:
            if (game := _unequal_game(counted, seats)) is not None:
                found = _warning(book, counted, seats, game, locale)
                yield from () if found.place in reported else (found,)
                reported.add(found.place)
                break


def _unequal_game(calculation: Calculation, seats: Seats) -> Entered | None:
    """Random games come first, as they need no solver."""
    random = RandomGames(calculation)
    examples = (example.given for example in calculation.examples)
    chance = (random.fresh() for _ in range(limits.SEAT_CHANGE_GAMES))
    # With lists or rounds, the solver takes seconds.
    is_small = all(entry.is_single for entry in calculation.inputs)
    for given in chain(examples, chance, boundary_games(calculation) if is_small else ()):
        game: Entered = {**{side: {} for side in calculation.sides}, **copied(dict(given))}
        if _difference(calculation, game, seats):
            return _without_the_needless(calculation, game, seats)
    return None


def _without_the_needless(calculation: Calculation, game: Entered, seats: Seats) -> Entered:
    for holder in (*(game[side] for side in reversed(calculation.sides.names)), game):
        for name in [name for name in holder if holder is not game or name not in calculation.sides]:
            value = holder.pop(name)
            for plainer in (None, 1, 2, 3, value):
                holder.update({} if plainer is None else {name: plainer})
                is_like_it = plainer is None or plainer is value or type(value) is int
                if is_like_it and _difference(calculation, game, seats):
                    break
    return game


def _changed(game: Entered, seats: Seats) -> Entered:
    return {**game, seats[0]: game[seats[1]], seats[1]: game[seats[0]]}


def _gains(calculation: Calculation, game: Entered) -> Gains | Refusal | None:
    """None where the rules have no answer, which the proof reports."""
    try:
        outcome = calculate(calculation, game)
    except Refusal as refusal:
        return refusal
    except RulesFault:
        return None
    own = [name for name in calculation.results if calculation.named_values[name].per_player]
    return {
        **{(side, name): outcome.value(side, name) for name in own for side in calculation.sides},
        **{(side, "#place"): place for side, place in outcome.placings.items()},
        (GAME, "#all_win"): outcome.all_win,
    }


def _difference(
    calculation: Calculation, game: Entered, seats: Seats
) -> tuple[object, object, str, str] | None:
    """The two verdicts that differ, and whose result of which name that is."""
    before, after = _gains(calculation, game), _gains(calculation, _changed(game, seats))
    if before is None or after is None or (isinstance(before, Refusal) and isinstance(after, Refusal)):
        return None
    if isinstance(before, Refusal) or isinstance(after, Refusal):
        return before, after, GAME, ""
    other = dict((seats, seats[::-1]))
    for (side, name), value in before.items():
        if value != (moved := after[other.get(side, side), name]):
            return value, moved, side, name
    return None


def _warning(book: Book, calculation: Calculation, seats: Seats, game: Entered, locale: Locale) -> Diagnostic:
    difference = _difference(calculation, game, seats)
    assert difference
    before, after, side, name = difference
    if refusal := next((one for one in (before, after) if isinstance(one, Refusal)), None):
        which = "first" if refusal is before else "second"
        fact = f"only the {which} of these games is refused ({describe_reason(refusal.reasons[0], locale)})"
    elif side == GAME:
        fact = f"only the {'first' if before else 'second'} of these games is won"
    else:
        value = calculation.named_values.get(name)
        what = f"“{locale.show(value.step.label or name)}”" if value else "the place"
        moved = dict((seats, seats[::-1])).get(side, side).upper()
        fact = (
            f"{what} is {locale.show(before)} for player {side.upper()} in the first of these games, "
            f"but {locale.show(after)} for player {moved} in the second"
        )
    rules = str(Path(book.place.file).parent.parent)
    commands = [calc_command(book.id, calculation, one, rules) for one in (game, _changed(game, seats))]
    message = (
        f"“{locale.plain(calculation.title)}” treats its players differently, and does not say so.\n"
        f"When {seats[0].upper()} and {seats[1].upper()} change seats, {fact}:\n  " + "\n  ".join(commands)
    )
    return warning("unequal-players", _suspect(calculation, seats, refusal is not None), message, _HINT)


def _suspect(calculation: Calculation, seats: Seats, is_refusal: bool) -> Place:
    """The first step or requirement that is not the same for both seats."""
    bare = replace(calculation, inputs=(), requirements=(), values=(), winner=None, ends_when=None)
    for part in calculation.requirements if is_refusal else calculation.steps():
        for formula in formulas_of(part):
            if not is_plainly_symmetric(replace(bare, all_win_when=formula), *seats):
                return part.place
    return calculation.place
