"""One page while it is rendered: its addresses, and what it has shown so far."""

import posixpath
from dataclasses import dataclass, field

from regelwerk.language.locale import Locale
from regelwerk.model.book import Target
from regelwerk.model.picture import PictureFile


@dataclass
class Page:
    """`path` is the same in every language, such as `book/id`. All addresses are relative to the page."""

    locale: Locale
    path: str
    title: str
    description: str = ""
    content: str = ""
    in_navigation: bool = True
    outline: list[tuple[int, str, str]] = field(default_factory=list)
    terms: dict[str, Target] = field(default_factory=dict)
    widgets: set[str] = field(default_factory=set)
    _shown: set[str] = field(default_factory=set)

    @property
    def root(self) -> str:
        """The way up to the root of the whole site: empty, or ending in a slash."""
        return "../" * self.locale.library.page_path(self.locale.language, self.path).count("/")

    @property
    def location(self) -> str:
        """Like `path`, but in a kept edition's own folder."""
        return self.locale.library.located(self.path)

    def to(self, path: str, anchor: str | None = None) -> str:
        """The address of another page in this language."""
        if anchor and path == self.path:
            return f"#{anchor}"
        there = self.locale.library.located(path)
        address = posixpath.relpath(f"/{there}.html", posixpath.dirname(f"/{self.location}"))
        return f"{address}#{anchor}" if anchor else address

    def address(self, target: Target) -> str:
        """Remembers the terms, so that their definitions can travel with the page."""
        if target.term:
            self.terms.setdefault(f"{target.book}/{target.term.id}", target)
        return self.to(f"{target.book}/{target.page}", target.anchor)

    def picture_address(self, file: PictureFile) -> str:
        """A kept edition has its own, which stay out of the offline store with it."""
        own_folder = "" if self.location == self.path else f"{posixpath.dirname(self.location)}/"
        return self.root + own_folder + file.path_on_site

    def in_language(self, language: str) -> str:
        return self.root + self.locale.library.page_path(language, self.path)

    def list_heading(self, level: int, anchor: str, title: str) -> str:
        """Adds a heading to the page's contents, and gives nothing to print."""
        self.outline.append((level, anchor, title))
        return ""

    def first_time(self, anchor: str) -> bool:
        new = anchor not in self._shown
        self._shown.add(anchor)
        return new
