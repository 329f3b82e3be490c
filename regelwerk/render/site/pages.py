"""Every page of one language."""

from collections.abc import Iterator

from regelwerk.language.locale import Locale
from regelwerk.model.book import GLOSSARY_PAGE, INDEX_PAGE, RULINGS_PAGE, Book, Term
from regelwerk.model.clarification import FAQ_PAGE
from regelwerk.model.text import folded
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.print.colours import print_colours
from regelwerk.render.print.options import OFFICE
from regelwerk.render.site.army import ARMY_PAGE, army_form
from regelwerk.render.site.downloads import downloads
from regelwerk.render.site.page import Page
from regelwerk.render.site.references import BookPlaces, referring_games
from regelwerk.render.site.term_links import TermLinker
from regelwerk.render.templates import render_template


def site_pages(locale: Locale, places: dict[str, BookPlaces], only: str | None = None) -> Iterator[Page]:
    """In the order of the navigation. With the path of `only` one, the others are left empty."""
    library = locale.library
    shared = {"referring": referring_games(library), "places": places, "downloads": downloads(locale)}
    linkers = {book.id: TermLinker(book, locale) for book in library.books.values() if book.terms}

    def page(template: str, path: str, title: object, summary: object = None, **context: object) -> Page:
        empty = Page(locale, path, locale.show(title), locale.show(summary or ""))
        if only not in (None, path):
            return empty
        book_id, _, name = path.partition("/")
        with_terms = linkers[book_id].locale_for(name) if name and book_id in linkers else locale
        return _rendered(empty, template, shared | context, with_terms)

    yield page("home", "index", library.title, library.summary)
    if any(book.scenarios or book.decks for book in library.books.values()):
        yield page("overview", "scenarios", locale.say("site.scenarios"))
    yield page("downloads", "downloads", locale.say("site.downloads"))
    for book in library.books.values():
        yield page("book", f"{book.id}/{INDEX_PAGE}", book.title, book.summary, book=book)
        for chapter in book.chapters:
            yield page("chapter", f"{book.id}/{chapter.id}", chapter.title, book=book, chapter=chapter)
        for game in book.scenarios:
            yield page("scenario", f"{book.id}/{game.id}", game.title, game.summary, book=book, scenario=game)
        for deck in book.decks:
            yield page("deck", f"{book.id}/{deck.id}", deck.title, deck.summary, book=book, deck=deck)
        if form := army_form(book, locale):
            path, summary = f"{book.id}/{ARMY_PAGE}", locale.say("army.open")
            yield page(
                "army",
                path,
                form.title,
                summary,
                book=book,
                form=form,
                colours=print_colours(library, OFFICE),
            )
        if book.clarifications:
            yield page("faq", f"{book.id}/{FAQ_PAGE}", locale.say("faq.title"), book=book)
        if book.terms:
            letters = _by_letter(book, locale)
            yield page(
                "glossary", f"{book.id}/{GLOSSARY_PAGE}", locale.say("glossary"), book=book, letters=letters
            )
        if places[book.id].rulings:
            yield page("rulings", f"{book.id}/{RULINGS_PAGE}", locale.say("rulings"), book=book)
    yield page("sources", "sources", locale.say("site.sources"))
    yield page("editors", "editors", locale.say("site.editors"))


def _rendered(page: Page, template: str, context: dict[str, object], with_terms: Locale) -> Page:
    writer = HtmlWriter(with_terms, page.address, picture_address=page.picture_address)
    unlinked = HtmlWriter(page.locale, picture_address=page.picture_address)
    content = render_template(f"site/{template}.html", writer, page=page, unlinked=unlinked, **context)
    page.content = content + render_template("site/definitions.html", writer, page=page, unlinked=unlinked)
    return page


def _by_letter(book: Book, locale: Locale) -> dict[str, list[Term]]:
    def spelling(term: Term) -> str:
        letters = folded(locale.plain(term.name))
        return "".join(letter for letter in letters if letter.isalnum() or letter == " ").strip()

    letters: dict[str, list[Term]] = {}
    for term in sorted(book.terms, key=spelling):
        initial = spelling(term)[:1].upper()
        letters.setdefault(initial if initial.isalpha() else "0–9", []).append(term)
    return letters
