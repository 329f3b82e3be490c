"""Links within a printed book. Paper cannot be clicked, so a reference gives the rule's number and page."""

from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from regelwerk.language.locale import Locale
from regelwerk.model.book import Book, Target
from regelwerk.render.html_writer import HtmlWriter


@dataclass(frozen=True)
class BookHtmlWriter(HtmlWriter):
    book: str = ""
    gives_pages: bool = True

    def link(self, target: Target, words: str | None = None) -> Markup:
        words = words or self.locale.plain(target.title)
        if target.book != self.book or target.term:
            return super().link(target, words)
        number = "" if target.number == words else target.number
        if not (self.gives_pages and (self.address(target) or "").startswith("#")):
            return super().link(target, f"{words}\N{NO-BREAK SPACE}({number})" if number else words)
        # The style sheet shows `data-lead`, followed by room for the number that the binder writes there.
        lead = f"{'' if number else '('}{self.locale.say('print.page_abbreviation')}\N{NO-BREAK SPACE}"
        page = Markup('<span class="page-reference" data-page-of="{}" data-lead="{}"></span>')
        shown = f"{words}\N{NO-BREAK SPACE}({number}, " if number else f"{words} "
        return super().link(target, shown + page.format(self.address(target), lead) + ")")


def anchor(page: str, name: str | None = None) -> str:
    return page if name in (None, page) else f"{page}.{name}"


def page_anchor(number: int) -> str:
    """The binder makes one for each page."""
    return f"_page.{number}"


def printed_anchors(book: Book) -> Callable[[Target], str | None]:
    """Gives None for what the book's PDF does not hold."""
    too_long = {catalogue.id for catalogue in book.catalogues if not catalogue.is_printable}

    def printed(target: Target) -> str | None:
        is_printed = target.book == book.id and not (target.anchor and target.page in too_long)
        return anchor(target.page, target.anchor) if is_printed else None

    return printed


def book_writer(book: Book, locale: Locale, gives_pages: bool = True) -> HtmlWriter:
    printed = printed_anchors(book)

    def address(target: Target) -> str | None:
        if name := printed(target):
            return f"#{name}"
        return locale.library.site_url and locale.library.link(locale.language, target)

    return BookHtmlWriter(locale, address, book.id, gives_pages)
