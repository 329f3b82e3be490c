"""Cards, score slips and decks as PDFs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from regelwerk.diagnostics import InputError
from regelwerk.publish.print.fitting import PageFormat, fit
from regelwerk.publish.print.imposition import Imposer, PlacedPage, title_and_language
from regelwerk.publish.print.overflow import filled_share
from regelwerk.publish.print.pdf import lay_out, to_pdf, write
from regelwerk.publish.print.sheets import add_card_sheets, add_deck_sheets, add_single_page, add_slip_sheets
from regelwerk.render.print.cards import DeckDocuments
from regelwerk.render.print.document import Document
from regelwerk.render.print.options import PrintOptions

DECK_FORMAT = PageFormat(
    56.6,
    79.4,
    header_and_footer=10,
    sides=(1,),
    smallest_size=7,
    size_for_extras=7,
    largest_size=10,
    leading=1.17,
    map_width=52,
    estimate_tolerance=1.1,
)
_SPARSE = 0.4
_NO_PAGE_NUMBER = "@page { @bottom-right { content: none } }"


def card_format(options: PrintOptions) -> PageFormat:
    width, height = options.half_sheet
    return PageFormat(
        width - 16,
        height - 22,
        header_and_footer=31,
        sides=(2, 4),
        smallest_size=8,
        size_for_extras=9.25,
        largest_size=11,
        least_filled_share=0.74,
        aimed_share=0.965,
    )


def slip_format(options: PrintOptions) -> PageFormat:
    """The form has a size of its own; the tables beside it are fitted."""
    height, width = options.half_sheet
    return PageFormat(
        (width - 22) / 2,
        height - 18,
        header_and_footer=32,
        sides=(1, 2),
        smallest_size=7,
        size_for_extras=7,
        largest_size=9.5,
    )


def impose_labelled_slips(pdf: bytes, labels: Document, count: int, options: PrintOptions) -> bytes:
    """`count` slips, with a page of `labels` printed over each."""
    imposer = Imposer(*title_and_language(pdf))
    first, *further = imposer.faces(pdf)
    fillings = imposer.faces(to_pdf(labels))[:count]
    slips = [[[first, filling], *([face] for face in further)] for filling in fillings]
    add_slip_sheets(imposer, slips, options.sheet)
    return imposer.finish()


def typeset_card(card: Document, options: PrintOptions) -> bytes:
    """Two sides, or four. Where the last would be nearly empty, it gets the scoring."""
    page_format = card_format(options)
    layout = fit(card, page_format)
    sides = len(layout.pages) + len(layout.pages) % 2
    if sides > len(layout.pages) or filled_share(layout.pages[-1]) < _SPARSE:
        spread = card.with_spare_stylesheet("scoring overleaf")
        with suppress(InputError):
            layout = fit(spread, replace(page_format, sides=(sides,)))
    if len(layout.pages) % 2:
        return write([layout, lay_out(replace(card, body=""), _NO_PAGE_NUMBER)])
    return write([layout])


def typeset_announcement(announcement: Document) -> bytes:
    """Set closer where that saves a last page of a few lines."""
    layout = lay_out(announcement)
    if len(layout.pages) > 1 and filled_share(layout.pages[-1]) < _SPARSE:
        closer = lay_out(announcement.with_spare_stylesheet("tight"))
        if len(closer.pages) < len(layout.pages):
            layout = closer
    return write([layout])


def typeset_slip(slip: Document, options: PrintOptions) -> bytes:
    """Where the scoring would not fit even on a whole page, the slip points to the card."""
    with suppress(InputError):
        return write([fit(replace(slip, without_extras=None), slip_format(options))])
    return write([fit(slip.without_extras or slip, slip_format(options))])


def typeset_deck(deck: DeckDocuments) -> bytes:
    """The back of each kind, then the fronts."""
    return write([lay_out(deck.backs), *(fit(front, DECK_FORMAT) for front, _ in deck.fronts)])


def impose_card(card: bytes, options: PrintOptions) -> bytes:
    """One full sheet."""
    imposer = Imposer(*title_and_language(card))
    faces = imposer.faces(card)
    add_card_sheets(imposer, [faces] * (4 // len(faces)), options.sheet)
    return imposer.finish()


def impose_slip(slip: bytes, options: PrintOptions) -> bytes:
    """One full sheet."""
    imposer = Imposer(*title_and_language(slip))
    faces = imposer.faces(slip)
    add_slip_sheets(imposer, [[[face] for face in faces]] * (2 // len(faces)), options.sheet)
    return imposer.finish()


def impose_deck(pdf: bytes, deck: DeckDocuments, options: PrintOptions) -> bytes:
    imposer = Imposer(*title_and_language(pdf))
    add_deck(imposer, deck_cards(imposer.faces(pdf), deck), options)
    return imposer.finish()


def deck_cards(faces: Sequence[PlacedPage], deck: DeckDocuments) -> list[tuple[PlacedPage, PlacedPage]]:
    """Front and back of each card, from the pages of `typeset_deck`."""
    fronts = faces[len(faces) - len(deck.fronts) :]
    return [(front, faces[kind]) for front, (_, kind) in zip(fronts, deck.fronts, strict=True)]


def add_deck(imposer: Imposer, cards: Sequence[tuple[PlacedPage, PlacedPage]], options: PrintOptions) -> None:
    if not options.bleed:
        add_deck_sheets(imposer, cards, options.sheet)
        return
    for card in cards:
        for face in card:
            add_single_page(imposer, [face], bleed=True)
