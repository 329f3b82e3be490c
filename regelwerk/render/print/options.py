"""The choices of whoever prints: paper, ink and bleed."""

from dataclasses import dataclass

# Width and height in millimetres: of the sheet, and of a card, which is half of it.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
HALF_PAPERS = {"a4": (148.0, 210.0), "letter": (139.7, 215.9)}
PLAYING_CARD = (63.0, 88.0)
BLEED = 3.0


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "a4"
    low_ink: bool = False
    bleed: bool = False

    @property
    def sheet(self) -> tuple[float, float]:
        return PAPERS[self.paper]

    @property
    def half_sheet(self) -> tuple[float, float]:
        return HALF_PAPERS[self.paper]


OFFICE = PrintOptions()
