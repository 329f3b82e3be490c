"""The ZIP archive of XML parts that a Word file is."""

import posixpath
import zlib
from contextlib import suppress
from io import BytesIO
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError
from zipfile import BadZipFile, ZipFile

from defusedxml.ElementTree import iterparse

from regelwerk import limits
from regelwerk.diagnostics import InputError
from regelwerk.importing.notes import refusal
from regelwerk.importing.readers.source import Source

_DAMAGE = (
    BadZipFile,
    zlib.error,
    ParseError,
    ValueError,
    EOFError,
    OSError,
    NotImplementedError,
    LookupError,
)
_DEEPEST = 120


class WordPackage:
    """Tags and attributes lose their namespaces, in which alone the strict format differs."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._contents: dict[str, bytes] = {}
        self._elements = 0
        try:
            self._archive = ZipFile(BytesIO(source.content))
        except _DAMAGE:
            raise self.damaged() from None
        parts = self._archive.infolist()
        self._parts = {part.filename.lower().replace("\\", "/"): part for part in parts}
        if any(part.flag_bits & 1 for part in parts):
            raise refusal(source.path, "This file is protected by a password.", "Save it without one.")
        if sum(part.file_size for part in parts) > limits.IMPORT_UNPACKED_BYTES:
            raise self._too_large(f"{limits.IMPORT_UNPACKED_BYTES} bytes")

    def damaged(self) -> InputError:
        hint = "Open it in Word or LibreOffice, save it again as a Word document (.docx), and import that."
        return refusal(self.source.path, "This is no Word file, or it is damaged.", hint)

    def content(self, name: str) -> bytes:
        """Empty for a part that is not there."""
        if name not in self._contents and (part := self._parts.get(name.lower())):
            try:
                with self._archive.open(part) as file:
                    self._contents[name] = file.read(part.file_size + 1)
            except (*_DAMAGE, RuntimeError):
                raise self.damaged() from None
        return self._contents.get(name, b"")

    def xml(self, name: str) -> Element:
        part = self._parts.get(name.lower())
        if part is None:
            return Element("missing")
        if part.file_size > limits.IMPORT_XML_BYTES:
            raise self._too_large(f"{limits.IMPORT_XML_BYTES} bytes of text and formatting")
        depth = 0
        with suppress(*_DAMAGE):
            element: Element
            for event, element in iterparse(BytesIO(self.content(name)), ("start", "end"), forbid_dtd=True):
                depth += 1 if event == "start" else -1
                if depth > _DEEPEST:
                    break
                if event == "end":
                    self._count_element()
                    element.tag = element.tag.rpartition("}")[2]
                    element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
                    if not depth:
                        return element
        raise self.damaged()

    def relations(self, name: str) -> dict[str, tuple[str, str]]:
        """The kind and target of a part's relations, by id. A target outside keeps its address."""
        folder, file = posixpath.split(name)
        found = {}
        for relation in self.xml(posixpath.join(folder, "_rels", f"{file}.rels")):
            target = relation.get("Target", "")
            if relation.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join(folder, unquote(target))).lstrip("/")
            found[relation.get("Id", "")] = relation.get("Type", "").rpartition("/")[2], target
        return found

    def _count_element(self) -> None:
        self._elements += 1
        if self._elements > limits.IMPORT_XML_ELEMENTS:
            raise self._too_large(f"{limits.IMPORT_XML_ELEMENTS} pieces of text and formatting")

    def _too_large(self, amount: str) -> InputError:
        hint = "Split it into several files, or let Word compress its pictures."
        return refusal(
            self.source.path, f"Unpacked, this file has more than {amount}.", hint, "file-too-large"
        )


def value_of(parent: Element | None, path: str) -> str:
    found = None if parent is None else parent.find(path)
    return "" if found is None else found.get("val", "on")


def whole_number(written: str | None, otherwise: int = 0) -> int:
    return int(written) if written and written.isdecimal() and len(written) < 10 else otherwise
