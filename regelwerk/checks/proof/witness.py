"""From "some game does this" to one that is easy to read and can be typed in."""

from regelwerk import limits
from regelwerk.checks.proof.games import SymbolicGame
from regelwerk.checks.proof.terms import SolverTerm, compare, is_whole, literal, times
from regelwerk.model.formula import Datum

_DECIMAL_PLACES = (0, 1, 2, 4, limits.DECIMAL_PLACES)


def plainest_game(games: SymbolicGame, goal: SolverTerm) -> dict[str, Datum]:
    """The solver has just found a game that meets `goal`.

    Lists get as short as can be, and then each input in turn its default or else its lowest value.
    """
    solver, unknowns = games.solver, games.unknowns
    kept = [goal]

    def lower(unknown: SolverTerm, scale: int = 1) -> None:
        low, high = 0, abs(int(solver.value(unknown) * scale))
        while low < high:
            middle = (low + high) // 2
            if solver.finds(*kept, compare("<=", literal(-middle), times(unknown, scale), literal(middle))):
                high = abs(int(solver.value(unknown) * scale))
            else:
                low = middle + 1

    def settle(unknown: SolverTerm) -> None:
        kept.append(compare("=", unknown, literal(solver.value(unknown))))

    for length in unknowns.lengths:
        lower(length)
        settle(length)
    # From the last input, so that the first ones of player A do the work.
    for entry, unknown in reversed(unknowns.fields):
        default = unknowns.default(entry)
        if literal(solver.value(unknown)) != default and not solver.finds(
            *kept, compare("=", unknown, default)
        ):
            if entry.type == "whole":
                lower(unknown)
            for places in _DECIMAL_PLACES if entry.type == "decimal" else ():
                if solver.finds(*kept, fits := is_whole(times(unknown, 10**places))):
                    kept.append(fits)
                    lower(unknown, 10**places)
                    break
        settle(unknown)
    return unknowns.given(solver.value)
