"""Page numbers in a part that is laid out before they are known.

A template leaves room with zeros at the end of an element's `::after`, and names the anchor in the element's
`data-page-of`. A page's own number stands at `@bottom-center`. The part's PDF gets a comment in place of each,
and its font gets all ten digits, so the binder can write the number there without laying anything out.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypedDict

_DIGITS = "0123456789"
_COMMENT = re.compile(rb"^%page number (\d+)$", re.MULTILINE)
# In what WeasyPrint hands to the operator `TJ`, a glyph has four hexadecimal digits.
_SHOWN = re.compile(r"<([0-9a-f]*)>|([^<>]+)")


class NumberSlot(TypedDict):
    """`anchor` is None for the page's own number. `lead` is drawn before the digits; widths are in mille."""

    anchor: str | None
    lead: str
    glyphs: list[str]
    widths: list[float]
    room: float


def slot_boxes(page: Any) -> dict[Any, str | None]:
    """The text boxes that leave room for a number, each with its anchor."""
    content, *margins = page._page_box.children
    found: dict[Any, str | None] = {
        box: box.element.get("data-page-of").removeprefix("#")
        for box in _texts(content)
        if box.element_tag.endswith("::after") and "data-page-of" in box.element.attrib
    }
    folios = (box for margin in margins if margin.at_keyword == "@bottom-center" for box in _texts(margin))
    return {box: anchor for box, anchor in (found | dict.fromkeys(folios)).items() if box.text.endswith("0")}


@contextmanager
def leaving_room(stream: Any, box: Any, anchor: str | None, slots: list[NumberSlot]) -> Iterator[None]:
    """Around the drawing of one of the `slot_boxes`, which is added to `slots`."""
    lead = box.text.rstrip("0")
    box.pango_layout.text = lead + _DIGITS
    fonts, add_font, start = [], stream.add_font, len(stream.stream)

    def noting_font(pango_font: Any) -> Any:
        fonts.append(add_font(pango_font))
        return fonts[-1]

    stream.add_font = noting_font
    yield
    del stream.add_font
    shown = [index for index in range(start, len(stream.stream)) if _shows_text(stream.stream[index])]
    pieces = _pieces(stream.stream[shown[-1]][1 : -len("] TJ")].decode())
    digits = [index for index, piece in enumerate(pieces) if piece.startswith("<")][-len(_DIGITS) :]
    glyphs = [pieces[index] for index in digits]
    widths = [fonts[-1][0].widths[int(glyph.strip("<>"), 16)] for glyph in glyphs]
    # A font that joins digits into one glyph gets no slot, and `check` refuses it for that.
    if len(glyphs) == len(_DIGITS):
        stream.stream[shown[-1]] = b"%%page number %d" % len(slots)
        room = widths[0] * (len(box.text) - len(lead))
        before = " ".join(pieces[: digits[0]])
        slots.append(NumberSlot(anchor=anchor, lead=before, glyphs=glyphs, widths=widths, room=room))


def with_numbers(
    content: bytes, slots: Sequence[NumberSlot], page_of: Mapping[str, int], own_number: int
) -> bytes:
    """A page's content, with a number in each of its slots."""

    def drawn(comment: re.Match[bytes]) -> bytes:
        slot = slots[int(comment[1])]
        digits = [int(digit) for digit in str(page_of[slot["anchor"]] if slot["anchor"] else own_number)]
        width = sum(slot["widths"][digit] for digit in digits)
        # Spare room widens the space before a reference. A number that is too long is set narrower.
        spare = max(0, slot["room"] - width) / (1 if slot["anchor"] else 2)
        scale = 100 * slot["room"] / width if width > slot["room"] else 100
        number = "".join(slot["glyphs"][digit] for digit in digits)
        return f"[{-spare:.0f} {slot['lead']}] TJ {scale:.1f} Tz [{number}] TJ 100 Tz".encode()

    return _COMMENT.sub(drawn, content)


def _shows_text(operation: object) -> bool:
    return isinstance(operation, bytes) and operation.endswith(b"] TJ")


def _pieces(shown: str) -> list[str]:
    """Single glyphs, and the distances between them."""
    pieces = []
    for glyphs, distance in _SHOWN.findall(shown):
        pieces += [distance] if distance else [f"<{glyphs[at : at + 4]}>" for at in range(0, len(glyphs), 4)]
    return pieces


def _texts(box: Any) -> Iterator[Any]:
    return (one for one in box.descendants(placeholders=True) if type(one).__name__ == "TextBox")
