"""Page numbers in a part that is laid out before they are known.

A template leaves room with zeros at the end of an element's `::after`, and names the anchor in the element's
`data-page-of`. A page's own number stands at `@bottom-center`. The part's PDF gets a comment in place of
each, and its font gets all ten digits. So the binder can write the number there, and move the rest of the
line up to it, without laying anything out.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypedDict

_DIGITS = "0123456789"
# With the slots that come before in the line, and the text's own.
_COMMENT = re.compile(rb"^%(number|move|move back) ([\d ]*)/(\d*)$", re.MULTILINE)


class NumberSlot(TypedDict):
    """`anchor` is None for the page's own number, and `lead` is drawn before the digits.

    `widths` and `room` are thousandths of `type_size`. `share_before` of spare room stays before the text.
    """

    anchor: str | None
    lead: str
    glyphs: list[str]
    widths: list[float]
    room: float
    type_size: float
    share_before: float


class PageSlots:
    """Those of one laid-out page. `drawn` is filled while the page is written."""

    def __init__(self, page: Any) -> None:
        self.drawn: dict[int, NumberSlot] = {}
        self._slots: dict[Any, tuple[int, str | None]] = {}
        self._slots_before: dict[Any, str] = {}
        content, *margins = page._page_box.children
        for line in _boxes(content, "LineBox"):
            before: list[str] = []
            for box in line.descendants():
                if before:
                    self._slots_before[box] = " ".join(before)
                if anchor := _anchor_of(box):
                    index, _ = self._slots.setdefault(box, (len(self._slots), anchor))
                    before.append(str(index))
        for margin in (margin for margin in margins if margin.at_keyword == "@bottom-center"):
            for box in _boxes(margin, "TextBox"):
                self._slots[box] = (len(self._slots), None)

    @contextmanager
    def around(self, box: Any, stream: Any) -> Iterator[None]:
        """For the drawing of each text or picture."""
        before, own = self._slots_before.get(box, ""), str(self._slots[box][0]) if box in self._slots else ""
        stream.stream += [f"%move {before}/{own}"] if before or own else []
        if own:
            yield from self._leave_room(box, stream)
        else:
            yield
        stream.stream += [f"%move back {before}/{own}"] if before or own else []

    def _leave_room(self, box: Any, stream: Any) -> Iterator[None]:
        (index, anchor), lead = self._slots[box], box.text.rstrip("0")
        box.pango_layout.text = lead + _DIGITS
        fonts, add_font, start = [], stream.add_font, len(stream.stream)

        def noting_font(pango_font: Any) -> Any:
            fonts.append(add_font(pango_font))
            return fonts[-1]

        stream.add_font = noting_font
        yield
        del stream.add_font
        last = max(at for at in range(start, len(stream.stream)) if _shows_text(stream.stream[at]))
        pieces = _pieces(stream.stream[last][1 : -len("] TJ")].decode())
        digits = [at for at, piece in enumerate(pieces) if piece.startswith("<")][-len(_DIGITS) :]
        # A font that joins digits into one glyph gets no slot, and `check` refuses it for that.
        if len(digits) == len(_DIGITS):
            stream.stream[last] = f"%number /{index}"
            widths = [fonts[-1][0].widths[int(pieces[at].strip("<>"), 16)] for at in digits]
            self.drawn[index] = NumberSlot(
                anchor=anchor,
                lead=" ".join(pieces[: digits[0]]),
                glyphs=[pieces[at] for at in digits],
                widths=widths,
                room=widths[0] * (len(box.text) - len(lead)),
                type_size=box.style["font_size"],
                share_before={"center": 0.5, "right": 1}.get(box.style["text_align_all"], 0),
            )


def with_numbers(
    content: bytes, slots: Mapping[str, NumberSlot], page_of: Mapping[str, int], own_number: int
) -> bytes:
    """A page's content, with a number in each of its slots."""

    def digits(slot: NumberSlot) -> Sequence[int]:
        return [int(digit) for digit in str(page_of[slot["anchor"]] if slot["anchor"] else own_number)]

    def spare(slot: NumberSlot) -> float:
        return (slot["room"] - sum(slot["widths"][one] for one in digits(slot))) * slot["type_size"] / 1000

    def filled(comment: re.Match[bytes]) -> bytes:
        before, own = ([slots[index] for index in group.decode().split()] for group in comment.groups()[1:])
        if comment[1] == b"number":
            return (
                f"[{own[0]['lead']} {''.join(own[0]['glyphs'][one] for one in digits(own[0]))}] TJ".encode()
            )
        right = sum(spare(slot) * slot["share_before"] for slot in own)
        right -= sum(spare(slot) * (1 - slot["share_before"]) for slot in before)
        return f"1 0 0 1 {right if comment[1] == b'move' else -right:.3f} 0 cm".encode()

    return _COMMENT.sub(filled, content)


def _anchor_of(box: Any) -> str | None:
    is_slot = _is(box, "TextBox") and box.element_tag.endswith("::after") and box.text.endswith("0")
    return box.element.get("data-page-of", "").removeprefix("#") if is_slot else None


def _shows_text(operation: object) -> bool:
    return isinstance(operation, bytes) and operation.endswith(b"] TJ")


def _pieces(shown: str) -> list[str]:
    """Single glyphs, which have four hexadecimal digits between angle brackets, and the gaps between them."""
    pieces = []
    for index, part in enumerate(shown.replace(">", "<").split("<")):
        pieces += [f"<{part[at : at + 4]}>" for at in range(0, len(part), 4)] if index % 2 else [part]
    return [piece for piece in pieces if piece]


def _boxes(within: Any, kind: str) -> Iterator[Any]:
    return (box for box in within.descendants(placeholders=True) if _is(box, kind))


def _is(box: Any, kind: str) -> bool:
    return type(box).__name__ == kind
