"""A part of a book as the lines that a search hit can open at: paragraphs, list items and table rows."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from regelwerk.language.locale import Locale
from regelwerk.language.text_tree import Paragraph, all_nodes
from regelwerk.model.blocks import Aside, Profile, Ruling
from regelwerk.model.book import Scenario
from regelwerk.model.calculation import Example, Input, Requirement
from regelwerk.model.map import Map
from regelwerk.model.table import Table
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all
from regelwerk.render.player_counts import players_in_words


@dataclass
class Lines:
    """`side_text` is what seldom answers a question: examples, reasons, and the labels of forms and maps."""

    headings: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)
    side_text: list[str] = field(default_factory=list)


def lines_of(content: object, locale: Locale) -> Lines:
    lines = Lines()
    # A text is met after what holds it, which may have taken it already or have said where it goes.
    destinations: dict[int, list[str]] = {}

    def send(held: object, destination: list[str]) -> None:
        destinations.update((id(text), destination) for text in find_all(held, Text))

    def in_a_row(*cells: object) -> str:
        return " · ".join(filter(None, (locale.show(cell) for cell in cells if cell is not None)))

    for found in find_all(content, object):
        match found:
            case Text():
                destinations.get(id(found), lines.text).extend(_paragraphs(found, locale))
            case Ruling():
                send(found.title, lines.headings)
                send((found.source, found.reason), lines.side_text)
            case Table():
                send((found.columns, found.rows), [])
                send(found.title, lines.headings)
                lines.text.append(in_a_row(*(column.heading for column in found.columns)))
                lines.text += [in_a_row(*row.keys, *row.cells) for row in found.rows]
            case Profile():
                send(found.stats, [])
                send(found.title, lines.headings)
                lines.text.append(in_a_row(*(" ".join(map(locale.plain, stat)) for stat in found.stats)))
            case Scenario():
                send((found.story, found.credit), lines.side_text)
                lines.headings += [locale.say("setup"), locale.say("scoring") if found.scoring else ""]
                lines.text.append(players_in_words(found, locale))
            case Aside(kind="example") | Example() | Input() | Requirement() | Map():
                send(found, lines.side_text)
    return lines


def _paragraphs(text: Text, locale: Locale) -> Iterator[str]:
    for node in all_nodes(locale.tree(text)):
        if isinstance(node, Paragraph):
            yield locale.words(node.children, text)
