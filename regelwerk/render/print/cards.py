"""A scenario's card, and the cards of a deck."""

import colorsys
from dataclasses import dataclass, replace

from markupsafe import Markup

from regelwerk.language.locale import Locale
from regelwerk.model.book import Book, Card, CardKind, Deck, Scenario
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.print.document import Document, render_document, render_document_with_extras
from regelwerk.render.print.maps import printed_map
from regelwerk.render.print.options import OFFICE, PrintOptions
from regelwerk.render.print.text_extent import text_extent
from regelwerk.render.templates import render_template
from regelwerk.stamps import content_stamp, rulings_of_its_kind


@dataclass(frozen=True)
class DeckDocuments:
    """`backs` has a page per kind; `fronts` has each card with the index of its kind."""

    fronts: tuple[tuple[Document, int], ...]
    backs: Document


def imprint(book: Book, stamp: str, locale: Locale) -> str:
    """The line at the foot of each page."""
    unofficial = [locale.say("unofficial")] * book.source.unofficial
    edition = locale.say("edition", edition=book.edition)
    return " · ".join(
        [locale.plain(book.title), edition, locale.say("print.stamp", stamp=stamp), *unofficial]
    )


def scenario_card(book: Book, scenario: Scenario, locale: Locale, options: PrintOptions = OFFICE) -> Document:
    content = _content(book, scenario, locale, options)
    return render_document_with_extras(
        "print/card.html",
        HtmlWriter(locale),
        f"{locale.plain(scenario.title)} – {locale.plain(book.title)}",
        scenario.place,
        options,
        book=book,
        scenario=scenario,
        content=content,
        map=printed_map(scenario, locale, options),
        imprint=imprint(book, content_stamp(book, scenario, locale), locale),
        qr=_qr_code(book, scenario, locale),
    )


def deck_documents(book: Book, deck: Deck, locale: Locale, options: PrintOptions = OFFICE) -> DeckDocuments:
    shades = _shades(locale.library.primary_colour, len(deck.kinds), options)
    fronts = tuple(
        (_front(book, kind, card, locale, options, shades[index]), index)
        for index, kind in enumerate(deck.kinds)
        for card in kind.cards
    )
    name = f"{locale.plain(deck.title)} – {locale.plain(book.title)}"
    context = {"book": book, "deck": deck, "shades": shades}
    backs = render_document("print/deck_backs.html", HtmlWriter(locale), name, deck.place, options, **context)
    return DeckDocuments(fronts, backs)


def _front(
    book: Book, kind: CardKind, card: Card, locale: Locale, options: PrintOptions, shade: str
) -> Document:
    content = _content(book, card, locale, options)
    return render_document_with_extras(
        "print/deck_card.html",
        HtmlWriter(locale),
        locale.plain(card.title),
        card.place,
        options,
        book=book,
        kind=kind,
        card=card,
        content=content,
        is_brief=not card.map and text_extent(content).is_a_few_sentences,
        shade=shade,
        edge="#000" if options.low_ink else shade,
        map=printed_map(card, locale, options),
        imprint=locale.say("print.stamp", stamp=content_stamp(book, card, locale)),
    )


def _content(book: Book, part: Scenario | Card, locale: Locale, options: PrintOptions) -> Markup:
    template = "print/card_content.html" if isinstance(part, Scenario) else "print/deck_card_content.html"
    context = {
        "book": book,
        "scenario": part,
        "card": part,
        "options": options,
        "rulings_of_kind": rulings_of_its_kind(book, part),
    }
    return Markup(render_template(template, HtmlWriter(locale), **context))


def _qr_code(book: Book, scenario: Scenario, locale: Locale) -> Markup | None:
    library = locale.library
    if not library.site_url:
        return None
    import segno

    # The page answers whether the card is current, and knows it by its stamp at the usual settings.
    stamp = content_stamp(book, scenario, replace(locale, settings={}))
    address = library.link(locale.language, replace(book.part_targets[scenario.id], anchor=f"stamp-{stamp}"))
    code = segno.make_qr(address, error="l")
    return Markup('<a href="{}">{}</a>').format(address, Markup(code.svg_inline(omitsize=True, border=3)))


def _shades(primary: str, count: int, options: PrintOptions) -> list[str]:
    """A dark colour per kind, spread around the colour wheel from the library's own."""
    if options.low_ink:
        return ["#fff"] * count
    hue = colorsys.rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(primary[1:])))[0]
    wheel = (colorsys.hls_to_rgb((hue + index / count) % 1, 0.28, 0.46) for index in range(count))
    return ["#" + bytes(round(channel * 255) for channel in colour).hex() for colour in wheel]
