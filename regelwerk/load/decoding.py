"""From a file's bytes to clean text, however it was saved."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from regelwerk.diagnostics import Diagnostic, InputError, Place, error, warning

_SAVE_AS_UTF8 = "Save the file as plain text in UTF-8."
_ODD_SPACES = re.compile("[\u00a0\u2007\u2009\u202f]")
_LINE_ENDS = re.compile("\r\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd-\uffff]")
_CONTINUATION = re.escape(bytes(range(0x80, 0xC0)).decode("cp1252", "ignore"))
_GARBLED = re.compile(f"[ÂÃ][{_CONTINUATION}]|â[{_CONTINUATION}]{{2}}")


def read_bytes(path: Path, most: int) -> bytes:
    place = Place(str(path))
    try:
        if path.exists() and not path.is_file():
            raise InputError(error("unreadable-file", place, "This is not a file.", "Name a file instead."))
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as fault:
        message = f"The file cannot be read: {fault.strerror}."
        raise InputError(error("unreadable-file", place, message, "Check its name and rights.")) from None
    if len(content) > most:
        raise InputError(error("file-too-large", place, f"The file has more than {most} bytes.", "Split it."))
    return content


def decode(content: bytes, file: str) -> str:
    """Reads UTF-8, UTF-16 and Windows-1252. Line ends, odd spaces and composed letters come out plain."""
    try:
        text = content.decode(_encoding(content, file))
    except UnicodeDecodeError as fault:
        place = Place(file, content.count(b"\n", 0, fault.start) + 1)
        raise InputError(error("encoding", place, "This is not readable text.", _SAVE_AS_UTF8)) from None
    text = _LINE_ENDS.sub("\n", unicodedata.normalize("NFC", text))
    text = _ODD_SPACES.sub(" ", text).replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a")
    if found := _CONTROL.search(text):
        message = f"Here is a character that is invisible or damaged (U+{ord(found[0]):04X})."
        raise InputError(
            error("encoding", place_in(text, file, found), message, "Delete it or type it again.")
        )
    return text


def garbled_letters(text: str, file: str) -> Iterator[Diagnostic]:
    """One warning per file for UTF-8 that was once opened as Windows-1252."""
    repairs = {}
    first = None
    for found in _GARBLED.finditer(text):
        try:
            repairs[found[0]] = found[0].encode("cp1252").decode("utf-8")
        except UnicodeError:
            continue
        first = first or found
    if first:
        hint = (
            "Replace " + ", ".join(f"`{bad}` with `{good}`" for bad, good in repairs.items()) + " throughout."
        )
        message = f"`{first[0]}` looks like a garbled `{repairs[first[0]]}`."
        yield warning("garbled-letters", place_in(text, file, first), message, hint)


def place_in(text: str, file: str, found: re.Match[str]) -> Place:
    start = text.rfind("\n", 0, found.start()) + 1
    excerpt = text[start:].partition("\n")[0]
    return Place(file, text.count("\n", 0, start) + 1, found.start() - start + 1, len(found[0]), excerpt)


def _encoding(content: bytes, file: str) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in content[:2]:
        return "utf-16-be" if content[0] == 0 else "utf-16-le"
    try:
        content.decode("utf-8")
    except UnicodeDecodeError as fault:
        if re.search(rb"\xc3[\x84\x96\x9c\x9f\xa4\xb6\xbc]|\xe2\x80[\x93-\x9e]|^\xef\xbb\xbf", content):
            place = Place(file, content.count(b"\n", 0, fault.start) + 1)
            message = "This line is saved in another encoding than the rest of the file."
            raise InputError(error("encoding", place, message, "Type its special letters again.")) from None
        return "cp1252"
    return "utf-8"
