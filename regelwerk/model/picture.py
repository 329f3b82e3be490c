"""The file behind a picture or an icon."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from regelwerk.model.book_file import BookFile

PictureFormat: TypeAlias = Literal["PNG", "JPEG", "WEBP", "SVG"]


@dataclass(frozen=True)
class PictureFile:
    """`width` and `height` are the most pixels that are published of it, the right way up."""

    source: BookFile
    format: PictureFormat
    width: int
    height: int

    @property
    def published_name(self) -> str:
        """It follows the content, so that no browser keeps an outdated picture."""
        return f"{self.source.digest[:20]}-{self.width}"

    @property
    def path_on_site(self) -> str:
        return f"assets/pictures/{self.published_name}.{'svg' if self.format == 'SVG' else 'webp'}"

    @property
    def address_in_print(self) -> str:
        return f"picture:{self.published_name}"

    def size_within(self, width: int, height: int) -> tuple[int, int]:
        scale = min(1, width / self.width, height / self.height)
        return max(1, round(self.width * scale)), max(1, round(self.height * scale))


@dataclass(frozen=True)
class PictureVersions:
    """One file for each language that has its own, the book's language first."""

    by_language: Mapping[str, PictureFile]

    def file(self, language: str) -> PictureFile:
        return self.by_language.get(language) or next(iter(self.by_language.values()))
