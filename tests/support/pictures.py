"""Small pictures, and libraries that show them."""

from io import BytesIO

from PIL import Image

from support.libraries import BOOK, write_library

ICONS = BOOK + "icons:\n  coin: {file: icons/coin.svg, name: {en: coin, de: Münze}, invert_in_dark: yes}\n"


def bitmap(kind="PNG", size=(60, 40), colour="red", mode="RGB", **options):
    saved = BytesIO()
    Image.new(mode, size, colour).save(saved, kind, **options)
    return saved.getvalue()


def svg(content='<circle cx="5" cy="5" r="4"/>', size='viewBox="0 0 10 10"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {size}>\n{content}</svg>".encode()


def illustrated_library(folder, text, files=None):
    """The chapter `dark` has the blocks `text`. The book has the icon `coin` and `pictures/a.png`."""
    own = {
        "demo/book.yaml": ICONS,
        "demo/icons/coin.svg": svg(),
        "demo/pictures/a.png": bitmap(),
        "demo/chapters/dark.yaml": f"title: Dark\ntext: {text}\n".encode(),
    }
    return write_library(folder, own | (files or {}))
