"""What a game's makers have said about their rules since: answers to questions, and errata."""

from dataclasses import dataclass, field

from regelwerk.diagnostics import Place
from regelwerk.model.blocks import Blocks
from regelwerk.model.located import Located
from regelwerk.model.text import Text

# An id has no underscore, so no chapter can have this address.
FAQ_PAGE = "faq_errata"


@dataclass(frozen=True)
class Clarification(Located):
    """An entry of the FAQ, or an erratum if it has no `question`. `about` holds ids from its book."""

    id: str
    question: Text | None
    text: Blocks
    about: tuple[str, ...] = ()
    source: Text | None = None
    about_places: tuple[Place, ...] = field(default=(), compare=False, repr=False)

    @property
    def kind(self) -> str:
        return "question" if self.question else "erratum"

    @property
    def anchor(self) -> str:
        return f"{self.kind}-{self.id}"
