"""Final standings as the `.gep` file that T3 (tabletoptournaments.net) reads."""

from collections.abc import Sequence
from datetime import date

from regelwerk.language.numbers import format_number
from regelwerk.model.formula import Number
from regelwerk.model.results import Entrant, Score, Standing
from regelwerk.model.tournament import Ranking

# Extra points with one of these names have a field of their own. All others share the last field.
T3_EXTRA_POINTS = ("army_list", "painting", "quiz", "fair_play")


def t3_results(
    players: Sequence[tuple[Standing, Entrant]],
    scores: Sequence[Score],
    ranking: Ranking,
    event: str,
    day: date,
) -> bytes:
    records = [[f"#GoePP-Exportdatei, v1.3.3 Export vom {day:%d.%m.%Y}"], [f"#TID-{event}"]]
    for standing, entrant in players:
        own = [score for score in scores if score.player == standing.player]
        numbers = (
            format_number(number).replace("−", "-").rstrip("…") for number in _numbers(standing, own, ranking)
        )
        records.append([*(field or " " for field in entrant.t3_fields), *numbers])
    return "".join(f"{'||'.join(record)}||x\r\n" for record in records).encode("iso-8859-1", "replace")


def _numbers(standing: Standing, own: Sequence[Score], ranking: Ranking) -> list[Number]:
    """Place, total, game points, difference, and the extra points. The difference is the second total."""
    figures = zip(ranking.order, standing.figures, strict=True)
    totals = [*(figure for tie_break, figure in figures if tie_break.kind == "total"), 0, 0]
    extras = {one.name: sum(score.values.get(one.name, 0) for score in own) for one in ranking.extra_points}
    added = sum(extras[one.name] for one in ranking.extra_points if one.adds_to == ranking.penalised_value)
    named = [extras.pop(name, 0) for name in T3_EXTRA_POINTS]
    return [standing.rank, totals[0], totals[0] - added, totals[1], *named, sum(extras.values())]
