"""Makes a term tappable where a passage first mentions it, unless the editor has linked it there."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from regelwerk.language.locale import Locale
from regelwerk.language.text_tree import (
    Emphasis,
    Inline,
    ItemList,
    Paragraph,
    Placeholder,
    Reference,
    TextTree,
    Words,
    reference_targets,
)
from regelwerk.language.texts import language_shown
from regelwerk.model.blocks import Aside, Blocks, Profile, Ruling, Steps
from regelwerk.model.book import INDEX_PAGE, Book, Card, CardKind, Deck, Rule, Scenario
from regelwerk.model.catalogue import Catalogue, CatalogueEntry
from regelwerk.model.clarification import FAQ_PAGE, Clarification
from regelwerk.model.table import Table
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all
from regelwerk.render.site.term_finder import Mention, TermFinder

Part = Book | Rule | Scenario | Deck | CardKind | Card | Clarification | Catalogue | CatalogueEntry


@dataclass(frozen=True)
class TermLinkingLocale(Locale):
    """`linked_trees` are by a text's identity and language."""

    linked_trees: Mapping[tuple[int, str], TextTree] = field(default_factory=dict)

    def tree(self, text: Text) -> TextTree:
        return self.linked_trees.get((id(text), self.language)) or super().tree(text)


class TermLinker:
    """Links a name once per scenario, card or outermost rule, and an abbreviation once per heading."""

    def __init__(self, book: Book, locale: Locale) -> None:
        self._book, self._locale, self._finder = book, locale, TermFinder(book, locale)
        self._trees: dict[tuple[int, str], TextTree] = {}
        self._defined_in: dict[str, set[str]] = {}
        for term in book.terms:
            self._defined_in.setdefault(term.rule or term.id, set()).add(term.id)

    def locale_for(self, page: str) -> Locale:
        """For the page of the book that has this id."""
        self._trees = {}
        for part in _passages(self._book, page):
            self._link_part(part, set())
        locale = self._locale
        return TermLinkingLocale(locale.library, locale.language, locale.settings, self._trees)

    def _link_part(self, part: Part, done: set[Mention]) -> None:
        if not isinstance(part, Rule) or part.own_title:
            done -= {mention for mention in done if mention.is_abbreviation}
        if not isinstance(part, Book | Clarification):
            done |= _either_way(self._defined_in.get(part.id, ()))
        if isinstance(part, Scenario):
            self._link_blocks(part.setup, done)
            for rule in part.rules:
                self._link_part(rule, done)
            self._link_blocks((*part.objective, *(part.scoring.text if part.scoring else ())), done)
            return
        self._link_blocks(part.text, done)
        for rule in part.rules if isinstance(part, Rule) else ():
            self._link_part(rule, done)

    def _link_blocks(self, blocks: Blocks, done: set[Mention]) -> None:
        running: list[Text] = []
        for block in blocks:
            match block:
                case Text() | Aside() | Steps():
                    running += find_all(block, Text)
                case Ruling():
                    running.append(block.decision)
                case Profile() | Table():
                    # It is looked up by itself, without the text around it.
                    self._link_texts(list(find_all(block, Text)), set(), only_abbreviations=True)
        self._link_texts(running, done)

    def _link_texts(self, texts: list[Text], done: set[Mention], only_abbreviations: bool = False) -> None:
        language = self._locale.language
        for text in texts:
            linked = set(reference_targets(self._locale.tree(text)))
            done |= {Mention(term, False) for term in linked}
        for text in texts:
            if language_shown(text, language) == language:
                linker = _TextLinker(self._finder, self._locale, text, done, only_abbreviations)
                self._trees[id(text), language] = linker.blocks(self._locale.tree(text))


def _passages(book: Book, page: str) -> Iterator[Part]:
    """What a reader may jump to and read by itself."""
    if page == INDEX_PAGE:
        yield book
    if page == FAQ_PAGE:
        yield from book.clarifications
    for chapter in (chapter for chapter in book.chapters if chapter.id == page):
        # Paragraphs directly below the chapter's title are read as one passage.
        yield replace(chapter, rules=tuple(rule for rule in chapter.rules if not rule.own_title))
        yield from (rule for rule in chapter.rules if rule.own_title)
    yield from (scenario for scenario in book.scenarios if scenario.id == page)
    for deck in (deck for deck in book.decks if deck.id == page):
        yield deck
        yield from deck.kinds
        yield from deck.cards
    for catalogue in (catalogue for catalogue in book.catalogues if catalogue.id == page):
        yield catalogue
        yield from catalogue.entries


def _either_way(terms: Iterable[str]) -> set[Mention]:
    return {Mention(term, is_abbreviation) for term in terms for is_abbreviation in (False, True)}


@dataclass(frozen=True)
class _TextLinker:
    finder: TermFinder
    locale: Locale
    text: Text
    done: set[Mention]
    only_abbreviations: bool

    def blocks(self, tree: TextTree) -> TextTree:
        return tuple(map(self._block, tree))

    def _block(self, block: Any) -> Any:
        if isinstance(block, ItemList):
            items = (replace(item, children=self.blocks(item.children)) for item in block.children)
            return replace(block, children=tuple(items))
        if isinstance(block, Paragraph):
            line = self.locale.words(block.children, self.text)
            return replace(block, children=tuple(self._inlines(block.children, line, 0)))
        return block

    def _inlines(self, nodes: Iterable[Inline], line: str, start: int) -> Iterator[Inline]:
        """`line` is the whole paragraph as plain words, because a word may go on in the next node."""
        for node in nodes:
            shown = self.locale.words((node,), self.text)
            match node:
                case Words():
                    yield from self._words(line, start, start + len(shown))
                case Emphasis():
                    yield replace(node, children=tuple(self._inlines(node.children, line, start)))
                case Placeholder() if node.name in self.text.figures:
                    mention = self.finder.named_by(shown)
                    yield Reference(mention.term, (node,)) if mention and self._is_first(mention) else node
                case Reference() if (mention := self.finder.named_by(shown)) and mention.term == node.target:
                    self.done.add(mention)
                    yield node
                case _:
                    yield node
            start += len(shown)

    def _words(self, line: str, start: int, end: int) -> Iterator[Inline]:
        for first, last, mention in self.finder.mentions_in(line, start, end):
            if self._is_first(mention):
                yield from (Words(line[start:first]), Reference(mention.term, (Words(line[first:last]),)))
                start = last
        yield Words(line[start:end])

    def _is_first(self, mention: Mention) -> bool:
        """Remembers it."""
        is_first = mention not in self.done and (mention.is_abbreviation or not self.only_abbreviations)
        self.done.add(mention)
        return is_first
