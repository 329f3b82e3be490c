"""From "some game does this" to one that is easy to read and can be typed in."""

from regelwerk import limits
from regelwerk.checks.proof.games import Games
from regelwerk.checks.proof.terms import Term, arithmetic, compare, is_whole, literal
from regelwerk.model.formula import Datum, Number

_DECIMAL_PLACES = (0, 1, 2, 4, limits.DECIMAL_PLACES)


def plainest_game(games: Games, goal: Term) -> dict[str, Datum]:
    """Of the games that meet `goal`, which the solver has just found one of: lists as short as can be, then
    each input in turn at its default or else as low as can be. So the game does not depend on the solver's whim.
    """
    solver, unknowns = games.solver, games.unknowns
    kept = [goal]

    def lower(unknown: Term, scale: int = 1) -> None:
        low, high = 0, int(abs(solver.value(unknown)) * scale)
        while low < high:
            middle = (low + high) // 2
            if solver.finds(*kept, compare("<=", literal(-middle), times(unknown, scale), literal(middle))):
                high = int(abs(solver.value(unknown)) * scale)
            else:
                low = middle + 1

    def settle(unknown: Term) -> None:
        kept.append(compare("=", unknown, literal(solver.value(unknown))))

    for length in unknowns.lengths:
        lower(length)
        settle(length)
    # From the last input, so that the first ones of player A do the work.
    for entry, unknown in sorted(reversed(unknowns.fields), key=lambda field: field[0].type == "decimal"):
        default = unknowns.default(entry)
        if literal(solver.value(unknown)) != default and not solver.finds(*kept, compare("=", unknown, default)):
            if entry.type == "whole":
                lower(unknown)
            for places in _DECIMAL_PLACES if entry.type == "decimal" else ():
                if solver.finds(*kept, fits := is_whole(times(unknown, 10**places))):
                    kept.append(fits)
                    lower(unknown, 10**places)
                    break
        settle(unknown)
    return unknowns.given(solver.value)


def times(term: Term, factor: Number) -> Term:
    return arithmetic("*", literal(factor), term)
