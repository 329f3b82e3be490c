"""Who played in a game: as many players as it names."""

from collections.abc import Mapping

from regelwerk.calc.refusal import Reason
from regelwerk.model.calculation import Calculation
from regelwerk.model.sides import ALL_SIDES, PLAYERS, Sides, first_sides
from regelwerk.model.table import Range


def seated(
    calculation: Calculation, given: Mapping[str, object]
) -> tuple[Sides, dict[str, object], list[Reason]]:
    """The sides, the inputs with each side named, and what is wrong. The sides always suit the calculation.

    A game that names nobody has the fewest players. `players` counts those who have nothing to enter, too.
    """
    counts, inputs = calculation.player_counts, dict(given)
    if not counts:
        return calculation.sides, inputs, []
    if counts == (1,) and "a" not in inputs:
        own = [entry.name for entry in calculation.inputs if entry.per_player and entry.name in inputs]
        inputs["a"] = {name: inputs.pop(name) for name in own}
    named = [side for side in ALL_SIDES if side in inputs and not is_shared_input(calculation, side)]
    count, reasons = ALL_SIDES.names.index(named[-1]) + 1 if named else counts[0], []
    allowed = Range(counts[0], counts[-1])
    if PLAYERS in inputs and not is_shared_input(calculation, PLAYERS):
        stated = str(inputs.pop(PLAYERS)).strip()
        if stated not in map(str, counts):
            reasons = [Reason("refusal.stated_players", {"range": allowed}, path=PLAYERS)]
        elif named and count > int(stated):
            details = {"letter": named[-1].upper(), "count": int(stated)}
            reasons = [Reason("refusal.extra_player", details, path=named[-1])]
        else:
            count = int(stated)
    elif named and len(named) < count <= counts[-1]:
        missing = next(side for side in ALL_SIDES if side not in named)
        reasons = [Reason("refusal.missing_player", {"letter": missing.upper()}, path=named[-1])]
    elif count > counts[-1]:
        details = {"letter": named[-1].upper(), "count": counts[-1]}
        reasons = [Reason("refusal.extra_player", details, path=named[-1])]
    elif count < counts[0]:
        reasons = [Reason("refusal.few_players", {"range": allowed, "count": count, "fewest": counts[0]})]
    sides = first_sides(min(max(count, counts[0]), counts[-1]))
    for side in named:
        if side not in sides:
            del inputs[side]
    return sides, inputs | {side: inputs.get(side, {}) for side in sides}, reasons


def is_shared_input(calculation: Calculation, name: str) -> bool:
    entry = calculation.named_inputs.get(name)
    return entry is not None and not entry.per_player
