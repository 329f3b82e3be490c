"""The ranking of a book that has none of its own: so many points for a win, a draw and a loss."""

from regelwerk.model.book import Book, Card, Scenario
from regelwerk.model.calculation import Calculation, First, Gives, Input, Step, Value
from regelwerk.model.formula import Expr, constant
from regelwerk.model.library import Library
from regelwerk.model.results import GameResult
from regelwerk.model.sides import OPPONENT, OWN, TWO_SIDES
from regelwerk.model.table import Range
from regelwerk.model.text import Text
from regelwerk.model.tournament import Ranking, ResultsSheetColumn, TieBreak

# The inputs. Whoever has more points wins, unless the game is awarded otherwise.
POINTS, AWARDED = "points", "awarded"
RANKING_POINTS = {"win": 3, "draw": 1, "loss": 0}
_BY_POINTS = "by_points"


def ranking_of(book: Book, library: Library) -> Ranking:
    return book.ranking or _default_ranking(book, library)


def awarded_to(winner: str | None) -> GameResult:
    """`winner` is a side, or None for a draw."""
    return {side: {AWARDED: "win" if side == winner else "loss" if winner else "draw"} for side in TWO_SIDES}


def _default_ranking(book: Book, library: Library) -> Ranking:
    def text(key: str) -> Text:
        words = library.wording[f"default_ranking.{key}"]
        return Text({"en": words["en"], **words}, place=book.place)

    labels = _final_score_labels(book)
    spellings = [words for label in labels for words in label.by_language.values()]
    heading = labels[0] if len({label.original for label in labels}) == 1 else text("points")
    usual = [word.strip() for words in text("headings").by_language.values() for word in words.split(",")]
    inputs = (
        Input(POINTS, heading, "decimal", 0, range=Range(None, None), per_player=True, place=book.place),
        Input(
            AWARDED,
            text("title"),
            "choice",
            _BY_POINTS,
            choices=dict.fromkeys([_BY_POINTS, *RANKING_POINTS], text("title")),
            per_player=True,
            place=book.place,
        ),
    )
    values = _values(text("ranking_points"), text("difference"), book)
    results = tuple(value.name for value in values)
    game = Calculation("", text("title"), (), TWO_SIDES, inputs, (), values, results, place=book.place)
    first, second = TWO_SIDES
    return Ranking(
        game,
        (ResultsSheetColumn(POINTS, heading, other_headings=(*usual, *spellings)),),
        (
            TieBreak("total", "ranking_points", text("ranking_points")),
            TieBreak("opponents_total", "ranking_points", text("opponents")),
            TieBreak("total", "difference", text("difference")),
        ),
        {side: {POINTS: 0, **entries} for side, entries in awarded_to(first).items()},
        {"concession": awarded_to(second)},
        is_default=True,
        place=book.place,
    )


def _final_score_labels(book: Book) -> list[Text]:
    scorings = [part.scoring for _, part in book.parts() if isinstance(part, Scenario | Card)]
    labels = (one.named_values[one.results[0]].step.label for one in scorings if one)
    return [label for label in labels if label]


def _values(points_label: Text, difference_label: Text, book: Book) -> tuple[Value, ...]:
    own, other, awarded = Expr(OWN, value=POINTS), Expr(OPPONENT, value=POINTS), Expr(OWN, value=AWARDED)
    cases = [
        *((Expr("==", (awarded, constant(outcome))), outcome) for outcome in RANKING_POINTS),
        (Expr(">", (own, other)), "win"),
        (Expr("==", (own, other)), "draw"),
    ]
    parts = tuple(
        Step(
            f"ranking_points.{number}",
            Gives(constant(RANKING_POINTS[name])),
            condition=test,
            place=book.place,
        )
        for number, (test, name) in enumerate(cases, 1)
    )
    steps = (
        Step("ranking_points", First(parts), points_label, place=book.place),
        Step("difference", Gives(Expr("-", (own, other))), difference_label, place=book.place),
    )
    return tuple(Value(step.id, step, per_player=True) for step in steps)
