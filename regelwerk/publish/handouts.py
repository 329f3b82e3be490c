"""Cards, score slips and decks as PDFs."""

from collections.abc import Sequence
from dataclasses import replace

from regelwerk.calc.voice import Voice
from regelwerk.model.book import Book, Scenario
from regelwerk.publish.fitting import Frame, fit
from regelwerk.publish.imposition import Face, Imposer, title_and_language
from regelwerk.publish.pdf import lay_out, to_pdf, write
from regelwerk.publish.sheets import add_card_sheets, add_deck_sheets, add_single_page, add_slip_sheets
from regelwerk.render.print.cards import DeckDocuments, scenario_card
from regelwerk.render.print.document import Document
from regelwerk.render.print.slips import SlipLabel, score_slip, slip_labels
from regelwerk.render.print.style import OFFICE, Style

DECK_FRAME = Frame(
    56.6, 79.4, fixed=10, sides=(1,), smallest=7, roomy=7, largest=10, leading=1.17, map_width=52, hope=1.1
)
_TIGHT_CARD = "html { line-height: 1.16 } .map-drawing { width: 113mm; margin: auto } h2 { margin-top: .4em }"


def card_frame(style: Style) -> Frame:
    width, height = style.half_sheet
    return Frame(
        width - 16,
        height - 22,
        fixed=31,
        sides=(2, 4),
        smallest=8,
        roomy=9.25,
        largest=11,
        full=0.8,
        tight=_TIGHT_CARD,
    )


def slip_frame(style: Style) -> Frame:
    """The form has a size of its own; the tables beside it are fitted."""
    height, width = style.half_sheet
    return Frame((width - 22) / 2, height - 18, fixed=32, sides=(1, 2), smallest=7, roomy=7, largest=9.5)


def card_pdf(book: Book, scenario: Scenario, voice: Voice, style: Style = OFFICE) -> bytes:
    return set_card(scenario_card(book, scenario, voice, style), style)


def card_sheets(book: Book, scenario: Scenario, voice: Voice, style: Style = OFFICE) -> bytes:
    return impose_card(card_pdf(book, scenario, voice, style), style)


def slip_sheets(
    book: Book, scenario: Scenario, voice: Voice, labels: Sequence[SlipLabel], style: Style = OFFICE
) -> bytes:
    """A slip per label. The slip is laid out once, and the labels are printed over it."""
    slip = score_slip(book, scenario, voice, style)
    return impose_labelled_slips(
        set_slip(slip, style), slip_labels(slip, labels, voice, style), len(labels), style
    )


def impose_labelled_slips(pdf: bytes, labels: Document, count: int, style: Style) -> bytes:
    imposer = Imposer(*title_and_language(pdf))
    first, *further = imposer.faces(pdf)
    fillings = imposer.faces(to_pdf(labels))[:count]
    slips = [layers for filling in fillings for layers in ([first, filling], *([face] for face in further))]
    add_slip_sheets(imposer, slips, style.sheet)
    return imposer.finish()


def set_card(card: Document, style: Style) -> bytes:
    """Two sides, or four."""
    layout = fit(card, card_frame(style))
    if len(layout.pages) % 2:
        return write([layout, lay_out(_blank_like(card))])
    return write([layout])


def set_slip(slip: Document, style: Style) -> bytes:
    return write([fit(slip, slip_frame(style))])


def set_deck(deck: DeckDocuments) -> bytes:
    """The back of each kind, then the fronts."""
    return write([lay_out(deck.backs), *(fit(front, DECK_FRAME) for front, _ in deck.fronts)])


def impose_card(card: bytes, style: Style) -> bytes:
    """One full sheet."""
    imposer = Imposer(*title_and_language(card))
    faces = imposer.faces(card)
    add_card_sheets(imposer, [faces] * (4 // len(faces)), style.sheet)
    return imposer.finish()


def impose_slip(slip: bytes, style: Style) -> bytes:
    """One full sheet."""
    imposer = Imposer(*title_and_language(slip))
    faces = imposer.faces(slip)
    add_slip_sheets(imposer, [[face] for face in (faces * 2)[:2]], style.sheet)
    return imposer.finish()


def impose_deck(pdf: bytes, deck: DeckDocuments, style: Style) -> bytes:
    imposer = Imposer(*title_and_language(pdf))
    add_deck(imposer, deck_cards(imposer.faces(pdf), deck), style)
    return imposer.finish()


def deck_cards(faces: Sequence[Face], deck: DeckDocuments) -> list[tuple[Face, Face]]:
    """Front and back of each card, from the pages of `set_deck`."""
    fronts = faces[len(faces) - len(deck.fronts) :]
    return [(front, faces[kind]) for front, (_, kind) in zip(fronts, deck.fronts, strict=True)]


def add_deck(imposer: Imposer, cards: Sequence[tuple[Face, Face]], style: Style) -> None:
    if not style.bleed:
        add_deck_sheets(imposer, cards, style.sheet)
        return
    for card in cards:
        for face in card:
            add_single_page(imposer, [face], bleed=True)


def _blank_like(document: Document) -> Document:
    head = document.html.partition("</head>")[0]
    unmarked = "@page { @bottom-right { content: none } }"
    return replace(document, html=f"{head}<style>{unmarked}</style></head>")
