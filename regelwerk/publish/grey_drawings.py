"""An SVG drawing in shades of grey, for printing with little ink."""

import base64
import re
from io import BytesIO
from xml.etree import ElementTree

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color")
_PAINT_IN_A_STYLE = re.compile(rf"(?<![\w-])({'|'.join(_PAINTS)})\s*:([^;}}!]+)", re.IGNORECASE)


def grey_drawing(cleaned: bytes) -> bytes:
    """`cleaned` is what `clean_svg` has written."""
    root = ElementTree.fromstring(cleaned)
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
        if element.tag == "style":
            element.text = _grey_style(element.text or "")
        for name, value in element.items():
            if name in _PAINTS:
                element.set(name, _grey(value))
            elif name == "style":
                element.set(name, _grey_style(value))
            elif name == f"{{{_XLINK}}}href" and value.startswith("data:"):
                element.set(name, _grey_bitmap(value))
    root.set("xmlns", _SVG)
    return ElementTree.tostring(root, "unicode").encode()


def _grey_style(style: str) -> str:
    return _PAINT_IN_A_STYLE.sub(lambda found: f"{found[1]}:{_grey(found[2])}", style)


def _grey(paint: str) -> str:
    from tinycss2.color4 import Color, parse_color

    colour = parse_color(paint.strip())
    if not isinstance(colour, Color) or colour.space not in ("srgb", "hsl", "hwb"):
        return paint
    red, green, blue = colour.to("srgb").coordinates
    shade = round(255 * (0.299 * red + 0.587 * green + 0.114 * blue))
    return f"rgba({shade},{shade},{shade},{colour.alpha})"


def _grey_bitmap(address: str) -> str:
    from PIL import Image

    saved = BytesIO()
    with Image.open(BytesIO(base64.b64decode(address.partition(",")[2]))) as picture:
        picture.convert("RGBA").convert("LA").save(saved, "PNG")
    return f"data:image/png;base64,{base64.b64encode(saved.getvalue()).decode()}"
