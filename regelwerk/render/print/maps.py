"""Maps for print. A card and its book show the same one, and placing its labels is slow, so it is kept."""

from dataclasses import dataclass, field
from functools import lru_cache

from markupsafe import Markup

from regelwerk.language.locale import Locale
from regelwerk.model.book import Card, Scenario
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.print.style import PrintOptions
from regelwerk.render.templates import render_template


@dataclass(frozen=True)
class _MapRequest:
    """Part and library cannot be hashed, so `key` has their identities. They live as long as it does."""

    key: tuple[object, ...]
    low_ink: bool
    part: Scenario | Card = field(compare=False)
    locale: Locale = field(compare=False)


def printed_map(part: Scenario | Card, locale: Locale, style: PrintOptions) -> Markup:
    key = (id(part), id(locale.library), locale.language, repr(locale.settings))
    return _drawn(_MapRequest(key, style.low_ink, part, locale)) if part.map else Markup()


@lru_cache(maxsize=64)
def _drawn(wish: _MapRequest) -> Markup:
    return Markup(
        render_template("print/map.html", HtmlWriter(wish.locale), part=wish.part, low_ink=wish.low_ink)
    )
