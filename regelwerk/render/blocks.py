"""Running text as HTML. Each kind of block has one file in templates/blocks/, with a macro per medium."""

from collections.abc import Iterable, Mapping

from jinja2 import Environment
from jinja2.environment import TemplateModule
from markupsafe import Markup

from regelwerk.model.blocks import Block, kind_name
from regelwerk.model.book import Book

MEDIA = ("on_site", "in_book", "on_card", "in_announcement")


class BlockRenderer:
    """Templates know it as `blocks`. A kind's macros see the same `variables` as the template that asks."""

    def __init__(self, environment: Environment, variables: Mapping[str, object]) -> None:
        self._environment, self._variables = environment, {**variables, "blocks": self}
        self._macros: dict[type[Block], TemplateModule] = {}

    def on_site(self, content: Iterable[Block], book: Book) -> Markup:
        return self._rendered("on_site", content, book)

    def in_book(self, content: Iterable[Block], book: Book) -> Markup:
        return self._rendered("in_book", content, book)

    def on_card(self, content: Iterable[Block], book: Book, most_columns: int = 12) -> Markup:
        """For scenario cards, decks and score slips, which have room for tables of `most_columns`."""
        return self._rendered("on_card", content, book, most_columns)

    def in_announcement(self, content: Iterable[Block], book: Book) -> Markup:
        return self._rendered("in_announcement", content, book)

    def _rendered(self, medium: str, content: Iterable[Block], *arguments: object) -> Markup:
        return Markup().join(
            getattr(self._macros_of(type(block)), medium)(block, *arguments) for block in content
        )

    def _macros_of(self, kind: type[Block]) -> TemplateModule:
        if kind not in self._macros:
            template = self._environment.get_template(f"blocks/{kind_name(kind)}.html")
            self._macros[kind] = template.make_module(self._variables)
        return self._macros[kind]
