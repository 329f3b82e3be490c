"""From a file's bytes to clean text, however it was saved."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from regelwerk.diagnostics import Diagnostic, InputError, Place, error, warning
from regelwerk.load.code_pages import WESTERN, Doubt, doubt_about_western

_SAVE_AS_UTF8 = "Save the file as plain text in UTF-8. In a spreadsheet, choose “CSV UTF-8”."
_ODD_SPACES = re.compile("[\u00a0\u2007\u2009\u202f]")
_LINE_ENDS = re.compile("\r\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd-\uffff]")
_CONTINUATION = re.escape(bytes(range(0x80, 0xC0)).decode("cp1252", "ignore"))
GARBLED = re.compile(f"[ÂÃ][{_CONTINUATION}]|â[{_CONTINUATION}]{{2}}")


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


def decode(content: bytes, file: str) -> tuple[str, list[Diagnostic]]:
    """With warnings about letters that may be wrong. Line ends, odd spaces and accents come out plain."""
    encoding = _encoding(content, file)
    doubt = doubt_about_western(content) if encoding == WESTERN else None
    if doubt and doubt.likelier and doubt.is_clear:
        encoding = doubt.likelier
    try:
        text = content.decode(encoding)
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
    return text, [*_garbled_letters(text, file), *([_guessed(doubt, encoding, text, file)] if doubt else [])]


def _guessed(doubt: Doubt, encoding: str, text: str, file: str) -> Diagnostic:
    word = doubt.word.decode(encoding)
    if doubt.is_clear:
        message = f"The file seems to be saved as {doubt.likelier_name}, so this is read as `{word}`."
    elif doubt.likelier:
        other = doubt.word.decode(doubt.likelier, "replace")
        message = (
            f"This is read as `{word}`. If the file is saved as {doubt.likelier_name}, it means `{other}`."
        )
    else:
        message = f"This is read as `{word}`, which looks wrong."
    found = re.search(re.escape(word), text)
    hint = (
        "To leave no doubt about its letters, save the file in UTF-8. In a spreadsheet, choose “CSV UTF-8”."
    )
    return warning("encoding-guessed", place_in(text, file, found) if found else Place(file), message, hint)


def _garbled_letters(text: str, file: str) -> Iterator[Diagnostic]:
    """One warning per file for UTF-8 that was once opened as Windows-1252."""
    repairs = {}
    first = None
    for found in GARBLED.finditer(text):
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
        return WESTERN
    return "utf-8"
