"""A map in words, for those who cannot see it."""

from collections.abc import Iterator

from regelwerk.calc.maps.plan import Group, Plan
from regelwerk.calc.voice import Voice
from regelwerk.model.map import Deployment
from regelwerk.render.maps.words import given_length, how_many, particulars, player_name, table_size


def describe(plan: Plan, voice: Voice) -> str:
    sentences = [voice.say("map.told.table", size=table_size(voice, plan.map))]
    if plan.map.deployment:
        sentences.append(", ".join(_deployment(plan, plan.map.deployment, voice)))
        if plan.map.deployment.arrows:
            sentences.append(voice.say("map.told.arrows", meaning=plan.map.deployment.arrows))
    for group in plan.groups:
        details = [*particulars(group, voice), *_position(plan, group, voice)]
        if around := group.feature.around:
            details.append(voice.say("map.around", name=around.name, length=around.range))
        if group.feature.note:
            details.append(voice.plain(group.feature.note))
        sentences.append(f"{how_many(group)}{voice.plain(group.feature.name)}: {', '.join(details)}")
    return " ".join(f"{sentence.rstrip('.')}." for sentence in sentences)


def _deployment(plan: Plan, deployment: Deployment, voice: Voice) -> Iterator[str]:
    first, second = (player_name(plan, player, voice) for player in (0, 1))
    yield voice.say(f"map.told.{deployment.at.replace(' ', '_')}", first=first, second=second)
    for key in ("from_centre", "width", "depth", "radius", "apart"):
        if length := getattr(deployment, key):
            yield voice.say(f"map.told.zone_{key}", length=length)
    if names := deployment.corner_names:
        yield voice.say("map.told.corner_names", right=names[0], left=names[1])


def _position(plan: Plan, group: Group, voice: Voice) -> Iterator[str]:
    feature = group.feature
    if row := feature.row:
        yield voice.say("map.told.row_down" if row.axis else "map.told.row_across")
        if row.spacing:
            yield voice.say("map.told.spacing", length=row.spacing)
        if row.from_edge:
            yield voice.say("map.told.row_ends", length=given_length(row.from_edge, plan, voice))
    elif feature.between:
        other = next(other for other in plan.map.features if other.id == feature.between)
        yield voice.say("map.told.between", name=other.name)
    elif not feature.offsets and not feature.placed:
        yield voice.say("map.told.centred")
    for offset in feature.offsets:
        length = given_length(offset.distance, plan, voice)
        yield voice.say(f"map.told.{offset.origin}_{offset.side}", length=length)
    if feature.mirrored:
        yield voice.say(f"map.told.mirrored_{feature.mirrored.replace(' ', '_')}")
