"""Maps for print. A card and its book show the same one, and placing its labels is slow, so it is kept."""

from dataclasses import dataclass, field
from functools import lru_cache

from markupsafe import Markup

from regelwerk.calc.voice import Voice
from regelwerk.model.book import Card, Scenario
from regelwerk.render.print.style import Style
from regelwerk.render.prose import Prose
from regelwerk.render.templates import render_template


@dataclass(frozen=True)
class _Wish:
    """Part and library cannot be hashed, so `key` has their identities. They live as long as it does."""

    key: tuple[object, ...]
    low_ink: bool
    part: Scenario | Card = field(compare=False)
    voice: Voice = field(compare=False)


def printed_map(part: Scenario | Card, voice: Voice, style: Style) -> Markup:
    key = (id(part), id(voice.library), voice.language, repr(voice.settings))
    return _drawn(_Wish(key, style.low_ink, part, voice)) if part.map else Markup()


@lru_cache(maxsize=64)
def _drawn(wish: _Wish) -> Markup:
    return Markup(render_template("print/map.html", Prose(wish.voice), part=wish.part, low_ink=wish.low_ink))
