"""A book's own fonts and style sheet, as one file for its pages."""

from dataclasses import dataclass
from hashlib import sha256

from regelwerk.model.look import Look
from regelwerk.render.templates import render_without_library


@dataclass(frozen=True)
class SiteStyle:
    css: str

    @property
    def path(self) -> str:
        """It follows the content, so that no browser keeps an outdated style."""
        return f"assets/looks/{sha256(self.css.encode()).hexdigest()[:20]}.css"


def site_style(look: Look) -> SiteStyle | None:
    own = look.styles.get("site")
    if not (own or look.fonts or look.cover):
        return None
    built_in = render_without_library("site/look.css", look=look)
    return SiteStyle(built_in + (own.css(lambda file: f"../../{file.path_on_site}") if own else ""))
