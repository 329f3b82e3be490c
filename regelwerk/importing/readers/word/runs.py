"""What a Word paragraph holds: words, links, fields, pictures, footnotes and text boxes."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from regelwerk.importing.document import Block, Image, Origin, Span
from regelwerk.importing.notes import quoted
from regelwerk.importing.readers.characters import STRUCK_OUT, STRUCK_OUT_NOTE, lowered, raised
from regelwerk.importing.readers.word.package import WordPackage, whole_number
from regelwerk.importing.readers.word.styles import Styles

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SYMBOLS = {
    "Symbol": {
        "B7": "•",
        "B0": "°",
        "B1": "±",
        "B4": "×",
        "A3": "≤",
        "B3": "≥",
        "AE": "→",
        "DE": "⇒",
        "2D": "−",
    },
    "Wingdings": {"E0": "→", "E8": "→", "DF": "←", "F0": "⇒", "FC": "✓", "FB": "✗", "A7": "▪", "4A": "☺"},
}
_UNITS_PER_PIXEL = 9525
_TEXT_WIDTH_PIXELS = 605
_USUAL_HALF_POINTS = 20


@dataclass
class RunReader:
    """Reads the paragraphs of one part in turn, as a field can reach over several."""

    package: WordPackage
    styles: Styles
    relations: Mapping[str, tuple[str, str]]
    footnote: Callable[[str, str], tuple[Block, ...]]
    origin: Origin
    style: str = ""
    has_met_underline: bool = False
    text_boxes: list[Element] = field(default_factory=list)
    open_fields: list[str] = field(default_factory=list)

    def spans_in(self, parent: Element, link: str = "") -> Iterator[Span]:
        for child in shown_children(parent):
            if child.tag == "r":
                yield from self._run(child, link)
            elif child.tag == "bookmarkStart":
                yield Span(anchor=child.get("name", ""))
            elif child.tag == "hyperlink":
                address = self.relations.get(child.get("id", ""), ("", ""))[1]
                anchor = child.get("anchor")
                yield from self.spans_in(
                    child, f"{address.partition('#')[0]}#{anchor}" if anchor else address
                )
            elif child.tag == "fldSimple":
                yield from self.spans_in(child, _link_of_field(child.get("instr", "")) or link)
            elif child.tag in ("del", "moveFrom"):
                if child.tag == "del" and (words := "".join(child.itertext()).strip()):
                    self._lost(f"The tracked deletion {quoted(words)} is left out.")
            elif child.tag == "oMath":
                self.package.source.notes.guessed(
                    self.origin, "A formula is written on one line. Compare it."
                )
                yield Span(_formula(child))
            elif not child.tag.endswith("Pr"):
                yield from self.spans_in(child, link)

    def _run(self, run: Element, link: str) -> Iterator[Span]:
        settings = self.styles.of_run(run, self.style)
        size = whole_number(settings.get("sz"), _USUAL_HALF_POINTS) / 2
        link = link or next(filter(None, map(_link_of_field, self.open_fields[-3:])), "")
        if link:
            settings.pop("u", None)
        look = Span("", "b" in settings, "i" in settings or "u" in settings, size, link)
        for child in shown_children(run):
            if child.tag == "t":
                yield replace(look, text=self._words(child.text or "", settings))
            elif child.tag in _CHARACTERS:
                yield replace(look, text=_CHARACTERS[child.tag])
            elif child.tag == "sym":
                yield replace(look, text=self._symbol(child))
            elif child.get("fldCharType") == "begin":
                self.open_fields.append("")
            elif child.get("fldCharType") == "end":
                del self.open_fields[-1:]
            elif child.tag == "instrText" and self.open_fields:
                self.open_fields[-1] = (self.open_fields[-1] + (child.text or ""))[:2000]
            elif child.tag in ("footnoteReference", "endnoteReference", "commentReference"):
                blocks = self.footnote(child.tag.removesuffix("Reference"), child.get("id", ""))
                yield Span(footnote=blocks)
            elif child.tag in ("drawing", "pict", "object"):
                found = len(self.text_boxes)
                images = [Span(image=image) for image in self._images(child, child)]
                if not images and len(self.text_boxes) == found and child.find(".//*[@hr]") is None:
                    images = [
                        Span(image=Image("drawing", absence="It is a shape or chart that Word draws itself."))
                    ]
                yield from images
            elif child.tag == "ruby":
                yield from self.spans_in(child, link)

    def _words(self, words: str, settings: Mapping[str, str]) -> str:
        if "vanish" in settings:
            if words.strip():
                self._lost(f"The hidden text {quoted(words)} is left out.")
            return ""
        if ("strike" in settings or "dstrike" in settings) and words.strip():
            self.package.source.notes.guessed(self.origin, STRUCK_OUT_NOTE)
            return words.replace(words.strip(), f"{STRUCK_OUT}{words.strip()}{STRUCK_OUT}")
        if "u" in settings and words.strip() and not self.has_met_underline:
            self.has_met_underline = True
            self.package.source.notes.guessed(self.origin, "Underlined words are set in italics, throughout.")
        shift = {"superscript": raised, "subscript": lowered}.get(settings.get("vertAlign", ""))
        return shift(words) if shift else words.replace("\n", " ")

    def _symbol(self, symbol: Element) -> str:
        font = symbol.get("font", "")
        if known := _SYMBOLS.get(font, {}).get(symbol.get("char", "").upper()[-2:]):
            return known
        self._lost(f"A sign from the font {quoted(font)} is shown as `?`.")
        return "?"

    def _images(self, parent: Element, drawing: Element) -> Iterator[Image]:
        for child in shown_children(parent):
            if child.tag == "txbxContent":
                self.text_boxes.append(child)
            elif child.tag in ("blip", "imagedata"):
                yield self._image(child, drawing)
            else:
                yield from self._images(child, drawing)

    def _image(self, reference: Element, drawing: Element) -> Image:
        key = reference.get("embed") or reference.get("link") or reference.get("id", "")
        name = self.relations.get(key, ("", ""))[1]
        content = self.package.content(name)
        image = Image(name, content) if content else self.package.source.image(name)
        about = {
            key: value
            for one in drawing.iter()
            if one.tag in ("docPr", "extent", "shape")
            for key, value in one.items()
        }
        width, height = (whole_number(about.get(side)) / _UNITS_PER_PIXEL for side in ("cx", "cy"))
        description = about.get("descr") or about.get("title") or about.get("alt", "")
        percent = 5 * round(width / _TEXT_WIDTH_PIXELS * 20)
        return replace(image, description=description, height=height, percent_of_width=percent)

    def _lost(self, message: str) -> None:
        self.package.source.notes.lost(self.origin, message)


def shown_children(parent: Element) -> Iterator[Element]:
    """Word stores some things twice, for newer and for older programs."""
    for child in parent:
        if child.tag != "AlternateContent":
            yield child
        elif len(child):
            is_complete = any(one.tag in ("t", "blip") for one in child[0].iter())
            yield from shown_children(child[0] if is_complete else child[-1])


def _link_of_field(instruction: str) -> str:
    if found := re.match(r'\s*(?:REF|PAGEREF|HYPERLINK\s+\\l)\s+"?([^\s"]+)', instruction):
        return f"#{found[1]}"
    return found[1] if (found := re.match(r'\s*HYPERLINK\s+"([^"]+)"', instruction)) else ""


def _formula(part: Element) -> str:
    if part.tag == "t":
        return part.text or ""
    inner = "".join(map(_formula, part))
    grouped = inner if inner.isalnum() else f"({inner})"
    forms = {"num": f"{grouped}/", "den": grouped, "sup": f"^{grouped}", "sub": f"_{grouped}"}
    return (forms | {"d": f"({inner})", "rad": f"√{grouped}"}).get(part.tag, inner) if inner else ""
