"""What a print template tells the typesetter besides its HTML."""

from collections.abc import Callable
from dataclasses import dataclass, field

from markupsafe import Markup

from regelwerk.render.print.text_extent import TextExtent, text_extent


@dataclass(frozen=True)
class FigureExtent:
    height_per_width: float
    legend_characters: int = 0


@dataclass(frozen=True)
class FlowingText:
    """It grows and shrinks with the type size, and is set in `scale` times that size."""

    extent: TextExtent
    scale: float


@dataclass
class LayoutFacts:
    """Print templates know it as `layout`, and fill it while they are rendered.

    `spare_stylesheets` are by name, and are only applied where the typesetter finds that it needs them.
    """

    stylesheets: list[str] = field(default_factory=list)
    spare_stylesheets: dict[str, str] = field(default_factory=dict)
    texts: list[FlowingText] = field(default_factory=list)
    figures: list[FigureExtent] = field(default_factory=list)

    def stylesheet(self, caller: Callable[[], Markup]) -> str:
        """For `{% call layout.stylesheet() %}`."""
        self.stylesheets.append(str(caller()))
        return ""

    def spare_stylesheet(self, name: str, caller: Callable[[], Markup]) -> str:
        self.spare_stylesheets[name] = str(caller())
        return ""

    def flowing_text(self, caller: Callable[[], Markup], scale: float = 1.0) -> Markup:
        """For `{% call layout.flowing_text() %}` around each passage that the type size is chosen for."""
        passage = caller()
        self.texts.append(FlowingText(text_extent(passage), scale))
        return passage
