"""Whether the results of a scenario can be entered in a book's results sheet."""

from collections.abc import Iterable, Mapping

from regelwerk.calc.evaluate import RulesFault, calculate
from regelwerk.calc.refusal import Refusal
from regelwerk.language.locale import Locale
from regelwerk.model.calculation import Calculation
from regelwerk.model.formula import Datum
from regelwerk.model.tournament import Ranking


def misfit(scoring: Calculation, ranking: Ranking, locale: Locale) -> str | None:
    """Why not, in words. A column is filled from the scenario's value or input of the same name."""
    own = [entry.name for entry in scoring.inputs if entry.per_player and not entry.per_round]
    own += [value.name for value in scoring.values if value.per_player and not value.loop]
    columns = [column for column in ranking.columns if column.name in own]
    if not columns:
        return f"it gives none of {', '.join(f'`{column.name}`' for column in ranking.columns)}."
    for given in _games(scoring, ranking):
        try:
            outcome = calculate(scoring, given)
        except (Refusal, RulesFault):
            continue
        row = {
            side: {one.name: outcome.value(side, one.name) for one in columns} for side in outcome.game.sides
        }
        try:
            calculate(ranking.game, row)
        except (Refusal, RulesFault):
            cells = (
                f"{locale.plain(one.heading)} {':'.join(locale.show(row[side][one.name]) for side in row)}"
                for one in columns
            )
            return f"it can end with {', '.join(cells)}, which the ranking does not cover."
    return None


def _games(scoring: Calculation, ranking: Ranking) -> Iterable[Mapping[str, Datum]]:
    yield from (example.given for example in scoring.examples)
    # A scenario that works out the ranking's values by the same steps is covered by its own proof.
    if any(scoring.named_values.get(value.name) != value for value in ranking.game.values):
        from regelwerk.checks.boundaries import boundary_games

        yield from boundary_games(scoring)
