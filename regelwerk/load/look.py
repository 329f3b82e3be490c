"""The key `look` of book.yaml."""

from collections.abc import Iterator

from regelwerk import limits
from regelwerk.diagnostics import warning
from regelwerk.load.book_files import read_book_file
from regelwerk.load.font_files import inspect_font
from regelwerk.load.layout import FONT_ENDINGS
from regelwerk.load.pictures import read_picture_versions
from regelwerk.load.scope import Scope
from regelwerk.load.style_sheets import read_style_sheet
from regelwerk.load.texts import optional_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.look import FONT_FAMILIES, Cover, FontFile, Look


def read_look(node: Node | None, scope: Scope) -> Look:
    """What is at fault is reported and left out."""
    if node is None:
        return Look()
    cover, styles = None, {}
    with scope.reporting():
        cover = _cover(node["cover"], scope) if "cover" in node else None
    for medium, name in node.entries_of("styles").items():
        with scope.reporting():
            styles[medium] = read_style_sheet(name, scope, is_for_print=medium != "site")
    fonts = (font for role, faces in node.entries_of("fonts").items() for font in _family(role, faces, scope))
    return Look(node.text_of("paper", "A4"), int(node.text_of("columns", "1")), cover, tuple(fonts), styles)


def _cover(node: Node, scope: Scope) -> Cover:
    description = optional_text(node, "description", scope)
    return Cover(read_picture_versions(node["file"], scope), description, node.answer_of("shows_title"))


def _family(role: str, faces: Node, scope: Scope) -> Iterator[FontFile]:
    if role == "text" and (lacking := [face for face in ("bold", "italic") if face not in faces]):
        message = (
            f"PDFs will show {' and '.join(lacking)} words like all others, as no file is named for them."
        )
        hint = f"Name the font's file under `{lacking[0]}`."
        scope.report.diagnostics.append(warning("missing-font-face", faces.head, message, hint))
    for face, name in faces.entries.items():
        with scope.reporting():
            source, content = read_book_file(name, scope, FONT_ENDINGS, limits.FONT_BYTES)
            inspect_font(content, name.place)
            yield FontFile(source, FONT_FAMILIES[role], "bold" in face, "italic" in face)
