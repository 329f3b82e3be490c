"""Maps for print. A card and its book show the same one, and placing its labels is slow, so it is kept."""

from dataclasses import dataclass, field
from functools import lru_cache

from markupsafe import Markup

from regelwerk.calc.maps.plan import lay_out
from regelwerk.language.locale import Locale
from regelwerk.model.book import Card, Scenario
from regelwerk.model.map import Map
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.maps.drawing import drawing
from regelwerk.render.maps.legend import LegendEntry, legend
from regelwerk.render.print.layout_facts import FigureExtent
from regelwerk.render.print.options import PrintOptions
from regelwerk.render.templates import render_template

# The room that a legend's swatch takes, with the gaps around it.
_SWATCH_CHARACTERS = 12


@dataclass(frozen=True)
class PrintedMap:
    html: Markup
    extent: FigureExtent


@dataclass(frozen=True)
class _MapRequest:
    """Part and library cannot be hashed, so `key` has their identities. They live as long as it does."""

    key: tuple[object, ...]
    low_ink: bool
    part: Scenario | Card = field(compare=False)
    locale: Locale = field(compare=False)


def printed_map(part: Scenario | Card, locale: Locale, options: PrintOptions) -> PrintedMap | None:
    key = (id(part), id(locale.library), locale.language, repr(locale.settings))
    return _drawn(_MapRequest(key, options.low_ink, part, locale))


@lru_cache(maxsize=64)
def _drawn(request: _MapRequest) -> PrintedMap | None:
    """A deck's card has no room for a legend."""
    part, locale, has_legend = request.part, request.locale, isinstance(request.part, Scenario)
    if part.map is None:
        return None
    plan, size = lay_out(part.map, locale.settings), "card" if has_legend else "compact"
    drawn = drawing(plan, locale, size, request.low_ink)
    entries = list(legend(plan, locale, request.low_ink)) if has_legend else None
    context = {"part": part, "size": size, "drawing": drawn, "legend": entries}
    html = Markup(render_template("print/map.html", HtmlWriter(locale), **context))
    characters = 0 if entries is None else _legend_characters(part.map, entries, locale)
    return PrintedMap(html, FigureExtent(drawn.height_per_width, characters))


def _legend_characters(shown: Map, entries: list[LegendEntry], locale: Locale) -> int:
    notes = [shown.note, shown.missing and f"{locale.say('aside.missing')}: ", shown.missing]
    characters = sum(len(locale.show(note)) for note in notes if note)
    for entry in entries:
        details = f" ({'; '.join(map(locale.show, entry.details))})" if entry.details else ""
        characters += _SWATCH_CHARACTERS + len(f"{entry.times}{locale.show(entry.name)}{details}")
    return characters
