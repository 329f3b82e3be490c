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
from regelwerk.render.print.style import PrintOptions

DECK_FRAME = PageFormat(
    56.6,
    79.4,
    fixed=10,
    sides=(1,),
    smallest=7,
    roomy=7,
    largest=10,
    leading=1.17,
    map_width=52,
    estimate_tolerance=1.1,
)
_SPARSE = 0.4
_NO_PAGE_NUMBER = "@page { @bottom-right { content: none } }"


def card_frame(style: PrintOptions) -> PageFormat:
    width, height = style.half_sheet
    return PageFormat(
        width - 16,
        height - 22,
        fixed=31,
        sides=(2, 4),
        smallest=8,
        roomy=9.25,
        largest=11,
        full=0.74,
        aim=0.965,
    )


def slip_frame(style: PrintOptions) -> PageFormat:
    """The form has a size of its own; the tables beside it are fitted."""
    height, width = style.half_sheet
    return PageFormat((width - 22) / 2, height - 18, fixed=32, sides=(1, 2), smallest=7, roomy=7, largest=9.5)


def impose_labelled_slips(pdf: bytes, labels: Document, count: int, style: PrintOptions) -> bytes:
    """`count` slips, with a page of `labels` printed over each."""
    imposer = Imposer(*title_and_language(pdf))
    first, *further = imposer.faces(pdf)
    fillings = imposer.faces(to_pdf(labels))[:count]
    slips = [layers for filling in fillings for layers in ([first, filling], *([face] for face in further))]
    add_slip_sheets(imposer, slips, style.sheet)
    return imposer.finish()


def set_card(card: Document, style: PrintOptions) -> bytes:
    """Two sides, or four. Where the last would be nearly empty, it gets the scoring."""
    frame = card_frame(style)
    layout = fit(card, frame)
    sides = len(layout.pages) + len(layout.pages) % 2
    if sides > len(layout.pages) or filled_share(layout.pages[-1]) < _SPARSE:
        spread = card.with_spare_stylesheet("scoring overleaf")
        with suppress(InputError):
            layout = fit(spread, replace(frame, sides=(sides,)))
    if len(layout.pages) % 2:
        return write([layout, lay_out(replace(card, body=""), _NO_PAGE_NUMBER)])
    return write([layout])


def set_announcement(announcement: Document) -> bytes:
    """Set closer where that saves a last page of a few lines."""
    layout = lay_out(announcement)
    if len(layout.pages) > 1 and filled_share(layout.pages[-1]) < _SPARSE:
        closer = lay_out(announcement.with_spare_stylesheet("tight"))
        if len(closer.pages) < len(layout.pages):
            layout = closer
    return write([layout])


def set_slip(slip: Document, style: PrintOptions) -> bytes:
    return write([fit(slip, slip_frame(style))])


def set_deck(deck: DeckDocuments) -> bytes:
    """The back of each kind, then the fronts."""
    return write([lay_out(deck.backs), *(fit(front, DECK_FRAME) for front, _ in deck.fronts)])


def impose_card(card: bytes, style: PrintOptions) -> bytes:
    """One full sheet."""
    imposer = Imposer(*title_and_language(card))
    faces = imposer.faces(card)
    add_card_sheets(imposer, [faces] * (4 // len(faces)), style.sheet)
    return imposer.finish()


def impose_slip(slip: bytes, style: PrintOptions) -> bytes:
    """One full sheet."""
    imposer = Imposer(*title_and_language(slip))
    faces = imposer.faces(slip)
    add_slip_sheets(imposer, [[face] for face in (faces * 2)[:2]], style.sheet)
    return imposer.finish()


def impose_deck(pdf: bytes, deck: DeckDocuments, style: PrintOptions) -> bytes:
    imposer = Imposer(*title_and_language(pdf))
    add_deck(imposer, deck_cards(imposer.faces(pdf), deck), style)
    return imposer.finish()


def deck_cards(faces: Sequence[PlacedPage], deck: DeckDocuments) -> list[tuple[PlacedPage, PlacedPage]]:
    """Front and back of each card, from the pages of `set_deck`."""
    fronts = faces[len(faces) - len(deck.fronts) :]
    return [(front, faces[kind]) for front, (_, kind) in zip(fronts, deck.fronts, strict=True)]


def add_deck(imposer: Imposer, cards: Sequence[tuple[PlacedPage, PlacedPage]], style: PrintOptions) -> None:
    if not style.bleed:
        add_deck_sheets(imposer, cards, style.sheet)
        return
    for card in cards:
        for face in card:
            add_single_page(imposer, [face], bleed=True)
