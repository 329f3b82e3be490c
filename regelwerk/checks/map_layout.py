"""What leaves the table or overlaps on one laid-out map, whatever is rolled."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

from regelwerk import limits
from regelwerk.calc.maps.collisions import CollisionSearch, TooManyPositions
from regelwerk.calc.maps.geometry import TOLERANCE
from regelwerk.calc.maps.plan import MapPlan
from regelwerk.diagnostics import Diagnostic, error, warning
from regelwerk.language.locale import Locale
from regelwerk.model.map import AXES, Axis, Feature


def layout_faults(plan: MapPlan, locale: Locale) -> Iterator[Diagnostic]:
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
    zone = max(plan.zones, key=lambda zone: zone.box.overhang(plan.table), default=None)
    if zone and (far := zone.box.overhang(plan.table)):
        which, them = ("The deployment zones reach", "them") if deployment else ("This zone reaches", "it")
        message = f"{which} {_shown(far, plan, locale)} beyond the table."
        yield error("map-off-table", zone.place, message, f"Make {them} smaller, or enlarge the table.")
    elif deployment and deployment.radius:
        if plan.ruler.distance(deployment.apart) < 2 * plan.ruler.distance(deployment.radius) - TOLERANCE:
            message = "The deployment zones overlap if the points are as close as they may be."
            hint = "Make `apart` at least twice `radius`."
            yield error("map-zones-overlap", deployment.place, message, hint)
    else:
        for one, other in combinations(plan.zones, 2):
            if one.region.intersection(other.region).area > TOLERANCE:
                its_own = (
                    "its mirror image" if one.place == other.place else f"the zone in line {one.place.line}"
                )
                message = "The deployment zones overlap." if deployment else f"This zone overlaps {its_own}."
                yield error("map-zones-overlap", other.place, message, "Make them smaller.")
                return


def _overlaps(plan: MapPlan, locale: Locale) -> Iterator[Diagnostic]:
    objects = (group for group in plan.groups if not group.feature.is_area)
    pieces = [(group.feature, piece) for group in objects for piece in group.pieces]
    search, found = CollisionSearch(limits.MAP_SHAPE_TESTS), set()
    for (earlier, one), (later, other) in combinations(pieces, 2):
        # Copies of one object, and what lies between them, move with the same roll.
        together = earlier.id in (later.id, later.between)
        try:
            results = None if later.id in found else search.colliding_results(one, other, together)
        except TooManyPositions:
            message = f"The dice give `{later.id}` and `{earlier.id}` too many positions to try them all."
            yield warning("map-unproven", later.place, message, "Use fewer or smaller dice.")
            return
        if results:
            found.add(later.id)
            rolls = _rolls(earlier, results[0], locale) + (
                [] if together else _rolls(later, results[1], locale)
            )
            who = f"Two of `{later.id}`" if earlier is later else f"`{later.id}` and `{earlier.id}`"
            hint = "Move them apart or make them smaller. What others may stand on belongs under `areas`."
            yield error("map-overlap", later.place, f"{who} overlap{_rolled(rolls)}.", hint)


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
