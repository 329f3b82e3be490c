"""A map in words, for those who cannot see it."""

from collections.abc import Iterator

from regelwerk.calc.maps.plan import MapPlan, PieceGroup
from regelwerk.language.locale import Locale
from regelwerk.model.map import Deployment
from regelwerk.render.maps.words import given_length, how_many, particulars, player_name, table_size


def describe(plan: MapPlan, locale: Locale) -> str:
    sentences = [locale.say("map.told.table", size=table_size(locale, plan.map))]
    if plan.map.deployment:
        sentences.append(", ".join(_deployment(plan, plan.map.deployment, locale)))
        if plan.map.deployment.arrows:
            sentences.append(locale.say("map.told.arrows", meaning=plan.map.deployment.arrows))
    for group in plan.groups:
        details = [*particulars(group, locale), *_position(plan, group, locale)]
        if around := group.feature.around:
            details.append(locale.say("map.around", name=around.name, length=around.range))
        if group.feature.note:
            details.append(locale.plain(group.feature.note))
        sentences.append(f"{how_many(group)}{locale.plain(group.feature.name)}: {', '.join(details)}")
    return " ".join(f"{sentence.rstrip('.')}." for sentence in sentences)


def _deployment(plan: MapPlan, deployment: Deployment, locale: Locale) -> Iterator[str]:
    first, second = (player_name(plan, player, locale) for player in (0, 1))
    yield locale.say(f"map.told.{deployment.at.replace(' ', '_')}", first=first, second=second)
    for key in ("from_centre", "width", "depth", "radius", "apart"):
        if length := getattr(deployment, key):
            yield locale.say(f"map.told.zone_{key}", length=length)
    if names := deployment.corner_names:
        yield locale.say("map.told.corner_names", right=names[0], left=names[1])


def _position(plan: MapPlan, group: PieceGroup, locale: Locale) -> Iterator[str]:
    feature = group.feature
    if row := feature.row:
        yield locale.say("map.told.row_down" if row.axis else "map.told.row_across")
        if row.spacing:
            yield locale.say("map.told.spacing", length=row.spacing)
        if row.from_edge:
            yield locale.say("map.told.row_ends", length=given_length(row.from_edge, plan, locale))
    elif feature.between:
        other = next(other for other in plan.map.features if other.id == feature.between)
        yield locale.say("map.told.between", name=other.name)
    elif not feature.offsets and not feature.placed:
        yield locale.say("map.told.centred")
    for offset in feature.offsets:
        length = given_length(offset.distance, plan, locale)
        yield locale.say(f"map.told.{offset.origin}_{offset.side}", length=length)
    if feature.mirrored:
        yield locale.say(f"map.told.mirrored_{feature.mirrored.replace(' ', '_')}")
