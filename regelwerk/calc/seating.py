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
    stated = None if is_shared_input(calculation, PLAYERS) else inputs.pop(PLAYERS, None)
    count = ALL_SIDES.names.index(named[-1]) + 1 if named else counts[0]
    reasons = _faults(named, count, stated, counts)
    if str(stated).strip() in map(str, counts):
        count = int(str(stated))
    sides = first_sides(min(max(count, counts[0]), counts[-1]))
    others = {name: value for name, value in inputs.items() if name not in named}
    return sides, others | {side: inputs.get(side, {}) for side in sides}, reasons


def _faults(named: list[str], count: int, stated: object, counts: tuple[int, ...]) -> list[Reason]:
    """`count` goes up to the last side that is named."""
    allowed = Range(counts[0], counts[-1])
    if stated is not None and str(stated).strip() not in map(str, counts):
        return [Reason("refusal.stated_players", {"range": allowed}, path=PLAYERS)]
    if count > (most := counts[-1] if stated is None else int(str(stated))):
        return [Reason("refusal.extra_player", {"letter": named[-1].upper(), "count": most}, path=named[-1])]
    if stated is None and 0 < len(named) < count:
        missing = next(side for side in ALL_SIDES if side not in named)
        return [Reason("refusal.missing_player", {"letter": missing.upper()}, path=named[-1])]
    if stated is None and count < counts[0]:
        return [Reason("refusal.few_players", {"range": allowed, "count": count, "fewest": counts[0]})]
    return []


def is_shared_input(calculation: Calculation, name: str) -> bool:
    entry = calculation.named_inputs.get(name)
    return entry is not None and not entry.per_player
