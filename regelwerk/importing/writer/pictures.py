"""The files of pictures and icons."""

import warnings
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import PurePosixPath

from regelwerk import limits
from regelwerk.diagnostics import InputError
from regelwerk.importing.document import Image
from regelwerk.importing.writer.ids import FreeNames, slug
from regelwerk.load.pictures import inspect_picture

_ENDINGS = {"PNG": "png", "JPEG": "jpg", "WEBP": "webp", "SVG": "svg"}
_TALLEST_ICON = 48
_TALLEST_FILE_OF_AN_ICON = 128
_TALLEST_FILE_WITHIN_A_SENTENCE = 600
# What Word and other programs call a picture that has no name.
_NO_NAMES = ("image", "picture", "rid", "img", "")


@dataclass(frozen=True)
class UsablePicture:
    content: bytes
    ending: str
    height: int


class PictureFiles:
    """A picture that the source has twice is stored once."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.icons: dict[str, tuple[str, str]] = {}
        self._judged: dict[bytes, UsablePicture | str] = {}
        self._paths: dict[bytes, str] = {}
        self._icon_names: dict[bytes, str] = {}
        self._free_files, self._free_icons = FreeNames(), FreeNames("_")

    def usable(self, image: Image) -> UsablePicture | str:
        """Or why it cannot be used."""
        if not image.content:
            return image.absence
        if image.content not in self._judged:
            self._judged[image.content] = _usable(image)
        return self._judged[image.content]

    def path_of(self, image: Image, picture: UsablePicture, about: str, folder: str = "pictures") -> str:
        if picture.content not in self._paths:
            stem = slug(PurePosixPath(image.name).stem)
            stem = slug(about) or "picture" if stem.rstrip("0123456789-") in _NO_NAMES else stem
            self._paths[picture.content] = f"{folder}/{self._free_files.take(stem)}.{picture.ending}"
            self.files[self._paths[picture.content]] = picture.content
        return self._paths[picture.content]

    def icon_name(self, image: Image, is_within_a_sentence: bool) -> str | None:
        """None for a picture that is too large to stand in a line."""
        picture = self.usable(image)
        if isinstance(picture, str):
            return None
        if image.height:
            is_small = image.height <= _TALLEST_ICON
        else:
            tallest = _TALLEST_FILE_WITHIN_A_SENTENCE if is_within_a_sentence else _TALLEST_FILE_OF_AN_ICON
            is_small = (
                picture.ending == "svg" or picture.height <= tallest or picture.content in self._icon_names
            )
        if is_small and picture.content not in self._icon_names:
            path = self.path_of(image, picture, image.description or "icon", "icons")
            stem = PurePosixPath(path).stem
            name = stem if stem[0].isalpha() and not stem.startswith("note") else f"icon-{stem}"
            self._icon_names[picture.content] = name = self._free_icons.take(name.replace("-", "_"))
            self.icons[name] = path, image.description.strip() or stem.replace("-", " ")
        return self._icon_names[picture.content] if is_small else None


def _usable(image: Image) -> UsablePicture | str:
    if len(image.content) > limits.PICTURE_BYTES:
        return f"It has more than {limits.PICTURE_BYTES} bytes."
    if image.name.lower().endswith((".emf", ".wmf")):
        return "It is a Windows metafile. In Word, save it as a PNG picture."
    content = (
        _as_png(image.content)
        if image.content.startswith((b"GIF8", b"BM", b"II*\0", b"MM\0*"))
        else image.content
    )
    try:
        kind, _, height = inspect_picture(content, image.name)
    except InputError as fault:
        return fault.diagnostics[0].message
    return UsablePicture(content, _ENDINGS[kind], height)


def _as_png(content: bytes) -> bytes:
    """What cannot be converted comes back as it is, and is refused then."""
    from PIL import Image as Pillow

    # Pillow has no exception of its own for a damaged file.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        picture, png = Pillow.open(BytesIO(content), formats=["GIF", "BMP", "TIFF"]), BytesIO()
        if picture.width * picture.height <= limits.PICTURE_PIXELS:
            picture.convert("RGBA").save(png, "PNG")
            return png.getvalue() if png.tell() <= limits.PICTURE_BYTES else content
    return content
