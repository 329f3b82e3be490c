"""The site's icon, for the header, the browser's tab and the home screen."""

from io import BytesIO
from typing import TYPE_CHECKING

from regelwerk.publish.tasks import Files
from regelwerk.render.site.colours import WHITE, legible

if TYPE_CHECKING:
    from PIL.Image import Image

SIZES = (192, 512)
_CANVAS = 1024


def icon_files(colour: str, logo: bytes | None) -> Files:
    """The library's logo on a white square, or without one, a die in the library's colour."""
    from PIL import Image

    picture = _logo(logo) if logo else _die(legible(colour, WHITE, 7))
    files = {}
    for size in SIZES:
        stream = BytesIO()
        picture.resize((size, size), Image.Resampling.BOX).quantize(128 if logo else 16).save(stream, "PNG")
        files[f"assets/icon-{size}.png"] = stream.getvalue()
    return files


def _die(colour: str) -> "Image":
    from PIL import Image, ImageDraw

    picture = Image.new("RGB", (_CANVAS, _CANVAS), colour)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((192, 192, 832, 832), radius=130, fill=WHITE)
    for x, y in ((352, 352), (672, 352), (512, 512), (352, 672), (672, 672)):
        pen.circle((x, y), 60, fill=colour)
    return picture


def _logo(content: bytes) -> "Image":
    from PIL import Image, ImageOps

    logo = ImageOps.exif_transpose(Image.open(BytesIO(content), formats=["PNG", "JPEG"]))
    logo = ImageOps.contain(logo.convert("RGBA"), (_CANVAS * 7 // 8, _CANVAS * 7 // 8))
    picture = Image.new("RGB", (_CANVAS, _CANVAS), WHITE)
    picture.paste(logo, ((_CANVAS - logo.width) // 2, (_CANVAS - logo.height) // 2), logo)
    return picture
