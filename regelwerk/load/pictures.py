"""Pictures in running text, and a book's icons."""

import re
from dataclasses import replace

from regelwerk import limits
from regelwerk.diagnostics import InputError, Place, warning
from regelwerk.load.bitmaps import inspect_bitmap
from regelwerk.load.book_files import read_book_file
from regelwerk.load.layout import PICTURE_ENDINGS
from regelwerk.load.scope import Scope
from regelwerk.load.svg import clean_svg
from regelwerk.load.texts import optional_text, read_text, versions
from regelwerk.load.yaml.node import Node
from regelwerk.model.blocks import Picture
from regelwerk.model.picture import PictureFile, PictureFormat, PictureVersions
from regelwerk.model.text import Icon

_PERCENTAGE = re.compile(r"(100|[1-9][0-9]) ?%")
_ICON_PIXELS = (640, 160)


def read_picture(node: Node, scope: Scope) -> Picture:
    caption, description = (optional_text(node, key, scope) for key in ("caption", "description"))
    if not (caption or description):
        message = "Readers who cannot see this picture learn nothing about it, and the search cannot find it."
        hint = "Say what it shows under `description`, or give it a `caption`."
        scope.report.diagnostics.append(warning("picture-undescribed", node.head, message, hint))
    return Picture(
        read_picture_versions(node["file"], scope), caption, description, _width(node.get("width"))
    )


def read_picture_versions(node: Node, scope: Scope) -> PictureVersions:
    named = versions(node, scope)
    return PictureVersions({language: read_picture_file(one, scope) for language, one in named.items()})


def read_icons(book: Node, scope: Scope) -> dict[str, Icon]:
    """One that is at fault is reported, and not missed again in each text that uses it."""
    icons = {}
    for name, node in book.entries_of("icons").items():
        try:
            icons[name] = _icon(node, scope)
        except InputError as fault:
            scope.report.add(fault)
            scope.report.excused.add(name)
    return icons


def read_picture_file(node: Node, scope: Scope) -> PictureFile:
    source, content = read_book_file(node, scope, PICTURE_ENDINGS, limits.PICTURE_BYTES)
    return PictureFile(source, *inspect_picture(content, str(source.path)))


def inspect_picture(content: bytes, file: str) -> tuple[PictureFormat, int, int]:
    """Its format, width and height. Raises InputError for a picture that cannot be published."""
    if not file.lower().endswith(".svg"):
        return inspect_bitmap(content, Place(file))
    drawing = clean_svg(content, file)
    return "SVG", drawing.width, drawing.height


def _icon(node: Node, scope: Scope) -> Icon:
    files = {}
    for language, version in versions(node["file"], scope).items():
        file = read_picture_file(version, scope)
        width, height = file.size_within(*_ICON_PIXELS)
        files[language] = replace(file, width=width, height=height)
    return Icon(read_text(node["name"], scope), PictureVersions(files), node.answer_of("invert_in_dark"))


def _width(node: Node | None) -> int | None:
    if node is None:
        return None
    if found := _PERCENTAGE.fullmatch(node.text):
        return int(found[1])
    hint = "Write a share of the text's width, from 10% to 100%."
    raise node.fault("bad-value", f"`width` cannot be `{node.text}`.", hint)
