"""Opening a stranger's PNG, JPEG or WebP picture."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING

from regelwerk import limits
from regelwerk.diagnostics import InputError, Place, error
from regelwerk.model.picture import PictureFormat

if TYPE_CHECKING:
    from PIL.Image import Image

_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)
# Pillow calls the JPEG files of some cameras MPO.
_FORMATS: dict[str | None, PictureFormat] = {"PNG": "PNG", "JPEG": "JPEG", "MPO": "JPEG", "WEBP": "WEBP"}


@contextmanager
def opened_bitmap(content: bytes, place: Place) -> Iterator["Image"]:
    """Damage that shows while the picture is in use is an InputError too."""
    from PIL import Image, ImageFile

    message = f"This picture has more than {limits.PICTURE_PIXELS} pixels."
    too_large = InputError(error("bad-picture", place, message, "Save it at about 2000 pixels in width."))
    # Importing WeasyPrint makes Pillow accept half a picture, everywhere in the process.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(content), formats=["PNG", "JPEG", "WEBP"])
            if picture.width * picture.height > limits.PICTURE_PIXELS:
                raise too_large
            yield picture
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # Pillow has no exception of its own for a damaged file.
        message = "This is no PNG, JPEG or WebP picture, or it is damaged."
        hint = "Open it in a picture program, and export it as PNG or JPEG."
        raise InputError(error("bad-picture", place, message, hint)) from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


def inspect_bitmap(content: bytes, place: Place) -> tuple[PictureFormat, int, int]:
    """Its format and upright size. It finds a file that is cut off without unpacking every pixel."""
    from PIL import Image

    with opened_bitmap(content, place) as picture:
        kind, (width, height) = _FORMATS[picture.format], picture.size
        # A PNG's own `getexif` would unpack the picture.
        if Image.Image.getexif(picture).get(_ORIENTATION) in _ON_ITS_SIDE:
            width, height = height, width
        if kind == "JPEG":
            picture.draft("L", (1, 1))
            picture.load()
        else:
            picture.verify()
    return kind, width, height
