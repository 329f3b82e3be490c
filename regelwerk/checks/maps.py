"""Nothing on a map may leave the table or overlap, whatever is set and whatever is rolled."""

import math
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, pairwise, product

from regelwerk import limits
from regelwerk.calc.maps.geometry import TOLERANCE, area, shared
from regelwerk.calc.maps.plan import MapPiece, MapPlan, lay_out
from regelwerk.diagnostics import Diagnostic, InputError, Place, error, warning
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book, Card, Scenario
from regelwerk.model.calculation import Input
from regelwerk.model.formula import Datum, Figure, Number
from regelwerk.model.map import AXES, Axis, Feature, Map
from regelwerk.model.walk import find_all


def check_maps(book: Book, locale: Locale) -> Iterator[Diagnostic]:
    for _, part in book.parts():
        if isinstance(part, Scenario | Card) and part.map:
            yield from _check_map(part.map, book, locale)


def _check_map(table_map: Map, book: Book, locale: Locale) -> Iterator[Diagnostic]:
    parts = [part for figure in find_all(table_map, Figure) for part in figure.expr.parts()]
    followed = {part.value for part in parts if part.op == "setting"}
    settings = [setting for setting in book.settings if setting.name in followed]
    cases, is_complete = _cases(settings)
    reported: set[tuple[str, Place]] = set()
    effort = 0
    for chosen in cases:
        if effort > limits.MAP_COMPARISONS:
            is_complete = False
            break
        try:
            plan = lay_out(table_map, chosen)
            faults = list(_faults(plan, locale))
            pieces = [piece for group in plan.groups for piece in group.pieces]
            effort += len(pieces) * sum(len(piece.xs) + len(piece.ys) for piece in pieces)
        except InputError as refusal:
            faults = list(refusal.diagnostics)
        for fault in faults:
            if (fault.code, fault.place) not in reported:
                reported.add((fault.code, fault.place))
                when = ", ".join(f"`{name}` is {locale.show(value)}" for name, value in chosen.items())
                yield replace(fault, message=f"{fault.message}\nThis happens when {when}.") if when else fault
    if not is_complete:
        names = " and ".join(f"`{setting.name}`" for setting in settings)
        message = f"The map follows {names}, with too many values to try them all."
        hint = "Give each a `range` with two ends and a `step` that leaves fewer values."
        yield warning("map-unproven", table_map.place, message, hint)


def _cases(settings: list[Input]) -> tuple[list[dict[str, Datum]], bool]:
    """The defaults first. Says whether these are all that the settings allow."""
    usual = {setting.name: setting.default for setting in settings}
    choices = [_legal_values(setting) or [] for setting in settings]
    is_complete = 0 < math.prod(map(len, choices)) <= limits.MAP_SETTING_CASES
    if is_complete:
        cases = [dict(zip(usual, case, strict=True)) for case in product(*choices)]
    else:
        cases = [{**usual, setting.name: end} for setting in settings for end in _ends(setting)]
    return [usual, *(case for case in cases if case != usual)], is_complete


def _legal_values(setting: Input) -> list[Datum] | None:
    """None where there are too many."""
    if setting.type == "yes/no":
        return [False, True]
    span, step = setting.range, setting.step or (1 if setting.type == "whole" else None)
    if span.low is None or span.high is None or step is None:
        return None
    first = span.low if setting.step else math.ceil(span.low)
    steps = (span.high - first) // step
    if steps > limits.MAP_SETTING_CASES:
        return None
    return [value for index in range(steps + 1) if (value := first + index * step) in span]


def _ends(setting: Input) -> list[Number]:
    span = setting.range
    ends = [end for end in (span.low, span.high) if end is not None and end in span]
    return [end for end in ends if not setting.step or not (end - (span.low or 0)) % setting.step]


def _faults(plan: MapPlan, locale: Locale) -> Iterator[Diagnostic]:
    yield from _zone_faults(plan, locale)
    for group in plan.groups:
        piece = max(group.pieces, key=lambda piece: piece.span.overhang(plan.table), default=None)
        if piece and (far := piece.span.overhang(plan.table)):
            middle = plan.table.centre
            worst = [_furthest(piece.xs, middle[0]), _furthest(piece.ys, middle[1])]
            rolled = _rolled(_rolls(group.feature, worst, locale))
            message = f"`{group.feature.id}` reaches {_shown(far, plan, locale)} beyond the table{rolled}."
            yield error("map-off-table", group.feature.place, message, "Move it inwards, or make it smaller.")
    yield from _overlaps(plan, locale)


def _zone_faults(plan: MapPlan, locale: Locale) -> Iterator[Diagnostic]:
    deployment = plan.map.deployment
    if deployment is None:
        return
    if far := max(zone.box.overhang(plan.table) for zone in plan.zones):
        message = f"The deployment zones reach {_shown(far, plan, locale)} beyond the table."
        yield error("map-off-table", deployment.place, message, "Make them smaller, or enlarge the table.")
    elif deployment.radius:
        if plan.ruler.distance(deployment.apart) < 2 * plan.ruler.distance(deployment.radius) - TOLERANCE:
            message = "The deployment zones overlap if the points are as close as they may be."
            yield error(
                "map-zones-overlap", deployment.place, message, "Make `apart` at least twice `radius`."
            )
    elif any(
        area(shared(one.outline, other.outline)) > TOLERANCE for one, other in combinations(plan.zones, 2)
    ):
        yield error(
            "map-zones-overlap", deployment.place, "The deployment zones overlap.", "Make them smaller."
        )


def _overlaps(plan: MapPlan, locale: Locale) -> Iterator[Diagnostic]:
    pieces = [
        (group.feature, piece, piece.span.grown(10 * TOLERANCE))
        for group in plan.groups
        if not group.feature.is_area
        for piece in group.pieces
    ]
    found: set[str] = set()
    for (earlier, one, its_span), (later, other, span) in combinations(pieces, 2):
        if later.id in found or not span.overlaps(its_span):
            continue
        # Copies of one object, and what lies between them, move with the same roll.
        together = earlier.id in (later.id, later.between)
        (dx, i, k), (dy, j, m) = _closest(one.xs, other.xs, together), _closest(one.ys, other.ys, together)
        if _collide(one, other, dx, dy):
            found.add(later.id)
            rolls = _rolls(earlier, [i, j], locale) + ([] if together else _rolls(later, [k, m], locale))
            who = f"Two of `{later.id}`" if earlier is later else f"`{later.id}` and `{earlier.id}`"
            hint = "Move them apart or make them smaller. What others may stand on belongs under `areas`."
            yield error("map-overlap", later.place, f"{who} overlap{_rolled(rolls)}.", hint)


def _closest(ones: tuple[float, ...], others: tuple[float, ...], together: bool) -> tuple[float, int, int]:
    """The least distance along one axis, and the two results that give it."""
    if together:
        return min((abs(one - other), i, i) for i, (one, other) in enumerate(zip(ones, others, strict=True)))
    in_line = sorted(
        [*((at, 0, i) for i, at in enumerate(ones)), *((at, 1, k) for k, at in enumerate(others))]
    )
    return min(
        (high - low, *((i, k) if other_side else (k, i)))
        for (low, side, i), (high, other_side, k) in pairwise(in_line)
        if side != other_side
    )


def _collide(one: MapPiece, other: MapPiece, dx: float, dy: float) -> bool:
    """Pieces may touch."""
    squares = [piece for piece in (one, other) if piece.shape == "square"]
    radius = one.radius + other.radius
    gap_x, gap_y = (
        dx - sum(piece.width / 2 for piece in squares),
        dy - sum(piece.depth / 2 for piece in squares),
    )
    if radius:
        return math.hypot(max(gap_x, 0), max(gap_y, 0)) < radius - TOLERANCE
    return max(gap_x, gap_y) < -TOLERANCE or max(dx, dy) < TOLERANCE


def _furthest(positions: tuple[float, ...], middle: float) -> int:
    return max(range(len(positions)), key=lambda index: abs(positions[index] - middle))


def _rolls(feature: Feature, results: list[int], locale: Locale) -> list[str]:
    def told(axis: Axis) -> Iterator[str]:
        if (roll := feature.roll(axis)) and roll.dice:
            yield f"{roll.dice.rolls[results[axis]]} on {locale.dice(roll.dice)}"

    return [words for axis in AXES for words in told(axis)]


def _rolled(rolls: list[str]) -> str:
    return f" with a roll of {' and '.join(rolls)}" if rolls else ""


def _shown(length: float, plan: MapPlan, locale: Locale) -> str:
    return locale.length(Fraction(f"{length:.6f}"), plan.map.unit)
