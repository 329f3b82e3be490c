"""Which page goes where on a sheet, so that fronts and backs meet, and where to cut."""

from collections.abc import Sequence
from itertools import product

from pypdf import PageObject

from regelwerk.publish.print.imposition import Imposer, Line, PlacedPage, Size, rectangle
from regelwerk.render.print.options import BLEED, PLAYING_CARD

FLIP_SHORT, FLIP_LONG, ONE_SIDED = "/DuplexFlipShortEdge", "/DuplexFlipLongEdge", "/Simplex"
# Around a page for a print shop: its bleed, then the crop marks.
SLUG = 10.0
_GRID = 3
_CROSS = 1.5
_MARK = 5.0
# Faces that are printed over each other.
Layers = Sequence[PlacedPage]


def add_card_sheets(imposer: Imposer, cards: Sequence[Sequence[PlacedPage]], paper: Size) -> None:
    """Landscape, flipped on the short edge: two-sided cards in pairs, and four-sided ones folded."""
    flat = [card for card in cards if len(card) == 2]
    for start in range(0, len(flat), 2):
        left, right = [*flat[start : start + 2], None][:2]
        assert left
        _add_spread(imposer, paper, left[0], right[0] if right else None)
        _add_spread(imposer, paper, right[1] if right else None, left[1])
    for first, second, third, fourth in (card for card in cards if len(card) == 4):
        _add_spread(imposer, paper, fourth, first, folded=True)
        _add_spread(imposer, paper, second, third, folded=True)
    imposer.prefer_printing(FLIP_SHORT)


def add_slip_sheets(imposer: Imposer, slips: Sequence[Sequence[Layers]], paper: Size) -> None:
    """Portrait and one-sided. A slip of one half shares its sheet; one of two halves is left uncut."""
    width, middle = paper[0], paper[1] / 2
    sheets: list[list[Sequence[Layers]]] = []
    for slip in slips:
        if sheets and len(slip) + sum(map(len, sheets[-1])) <= 2:
            sheets[-1].append(slip)
        else:
            sheets.append([slip])
    for sheet in sheets:
        halves = enumerate(half for slip in sheet for half in slip)
        placed = [(face, 0.0, middle - face.size[1] * lower) for lower, layers in halves for face in layers]
        imposer.add_page(paper, placed, [(0, middle, width, middle)] * (len(sheet[0]) == 1), dashed=True)
    imposer.prefer_printing(ONE_SIDED)


def add_deck_sheets(imposer: Imposer, cards: Sequence[Sequence[PlacedPage]], paper: Size) -> None:
    """Nine up, flipped on the long edge. A cross on every corner outlasts the cuts that take the margins."""
    width, height = PLAYING_CARD
    xs = [(paper[0] - _GRID * width) / 2 + column * width for column in range(_GRID + 1)]
    ys = [(paper[1] + _GRID * height) / 2 - row * height for row in range(_GRID + 1)]
    marks: list[Line] = []
    for x, y in product(xs, ys):
        left, right = (_MARK if x == edge else _CROSS for edge in (xs[0], xs[-1]))
        up, down = (_MARK if y == edge else _CROSS for edge in (ys[0], ys[-1]))
        marks += [(x - left, y, x + right, y), (x, y - down, x, y + up)]
    for start in range(0, len(cards), _GRID**2):
        cells = [(*divmod(n, _GRID), card) for n, card in enumerate(cards[start : start + _GRID**2])]
        imposer.add_page(paper, [(card[0], xs[column], ys[row + 1]) for row, column, card in cells], marks)
        imposer.add_page(paper, [(card[1], xs[-2 - column], ys[row + 1]) for row, column, card in cells])
    imposer.prefer_printing(FLIP_LONG)


def add_single_page(imposer: Imposer, layers: Sequence[PlacedPage], bleed: bool) -> PageObject:
    """At its own size; with `bleed`, inside crop marks and with the boxes that a print shop reads."""
    width, height = layers[0].size
    if not bleed:
        return imposer.add_page((width, height), [(face, 0, 0) for face in layers])
    left, bottom, right, top = SLUG, SLUG, SLUG + width, SLUG + height
    marks = crop_marks(left, bottom, right, top)
    page = imposer.add_page((right + SLUG, top + SLUG), [(face, SLUG, SLUG) for face in layers], marks)
    page.trimbox = rectangle(left, bottom, right, top)
    page.bleedbox = rectangle(left - BLEED, bottom - BLEED, right + BLEED, top + BLEED)
    return page


def crop_marks(left: float, bottom: float, right: float, top: float) -> list[Line]:
    near, far = BLEED + 0.5, BLEED + 0.5 + _MARK
    marks: list[Line] = []
    for (x, outwards), (y, upwards) in product(((left, -1), (right, 1)), ((bottom, -1), (top, 1))):
        marks += [
            (x + outwards * near, y, x + outwards * far, y),
            (x, y + upwards * near, x, y + upwards * far),
        ]
    return marks


def _add_spread(
    imposer: Imposer, paper: Size, left: PlacedPage | None, right: PlacedPage | None, folded: bool = False
) -> None:
    height, width = paper
    middle = width / 2
    placed = [(face, middle - face.size[0] * shift, 0.0) for face, shift in ((left, 1), (right, 0)) if face]
    # A fold keeps its ink, so it only gets a tick at each end.
    ticks: list[Line] = [(middle, 0, middle, 9), (middle, height - 9, middle, height)]
    imposer.add_page((width, height), placed, ticks if folded else [(middle, 0, middle, height)], dashed=True)
