"""The books' own fonts and style sheets, as files of the site."""

from io import BytesIO

from regelwerk.language.fonts import opened_font
from regelwerk.model.book_file import BookFile
from regelwerk.model.library import Library
from regelwerk.publish.tasks import Files, Task
from regelwerk.render.site.look import site_style


def look_tasks(library: Library) -> list[Task]:
    """Each is labelled with the path of the file that it makes."""
    looks = [book.look for book in library.books.values()]
    fonts = {font.path_on_site: font.source for look in looks for font in look.fonts}
    styles = {style.path: style.css for look in looks if (style := site_style(look))}
    return [
        *(Task(path, _font, (path, source)) for path, source in fonts.items()),
        *(Task(path, _style, (path, css)) for path, css in styles.items()),
    ]


def _font(path: str, source: BookFile) -> Files:
    """WOFF only packs the font's tables, so the font stays as its licence may demand."""
    packed = BytesIO()
    with opened_font(source.read()) as font:
        font.flavor = "woff"
        font.save(packed, reorderTables=None)
    return {path: packed.getvalue()}


def _style(path: str, css: str) -> Files:
    return {path: css.encode()}
