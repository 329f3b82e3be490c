"""Word's styles and automatic numbers."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from regelwerk.importing.document import BULLET, TITLE_LEVEL
from regelwerk.importing.readers.word.package import value_of, whole_number
from regelwerk.model.numbering import Level

_COUNTING_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_LONGEST_INHERITANCE = 20
_LEVELS = 9


class Styles:
    def __init__(self, styles: Element) -> None:
        self._styles = {style.get("styleId", ""): style for style in styles.findall("style")}
        defaults = (
            key for key, one in self._styles.items() if one.get("type") == "paragraph" and one.get("default")
        )
        self._default = next(defaults, "")
        self._document_defaults = styles.find("docDefaults/rPrDefault")
        self._found: dict[tuple[str, str], str] = {}

    def of_paragraph(self, paragraph: Element) -> str:
        return value_of(paragraph, "pPr/pStyle") or self._default

    def names(self, style: str) -> list[str]:
        """Its own and those that it is based on. Word stores the built-in ones in English."""
        return [value_of(one, "name").lower() for one in self._lineage(style)] or [style.lower()]

    def setting(self, style: str, path: str) -> str:
        if (style, path) not in self._found:
            values = (value_of(one, path) for one in self._lineage(style))
            self._found[style, path] = next(filter(None, values), "")
        return self._found[style, path]

    def of_run(self, run: Element, paragraph_style: str) -> dict[str, str]:
        """The settings that an import looks at, without those that are switched off."""
        own = {setting.tag: setting.get("val", "on") for setting in run.findall("rPr/*")}
        settings = {
            name: own.get(name)
            or self.setting(own.get("rStyle", ""), f"rPr/{name}")
            or self.setting(paragraph_style, f"rPr/{name}")
            for name in ("b", "i", "u", "sz", "strike", "dstrike", "vanish", "vertAlign")
        }
        settings["sz"] = settings["sz"] or value_of(self._document_defaults, "rPr/sz")
        return {
            name: value for name, value in settings.items() if value not in ("", "0", "false", "off", "none")
        }

    def heading_level(self, paragraph: Element) -> int | None:
        style = self.of_paragraph(paragraph)
        name = self.names(style)[0]
        if name == "title":
            return TITLE_LEVEL
        if found := re.fullmatch(r"(?:heading|überschrift) ?([1-9])", name):
            return int(found[1])
        outline = value_of(paragraph, "pPr/outlineLvl") or self.setting(style, "pPr/outlineLvl")
        return int(outline) + 1 if whole_number(outline, _LEVELS) < _LEVELS else None

    def _lineage(self, style: str) -> Iterator[Element]:
        for _ in range(_LONGEST_INHERITANCE):
            if style not in self._styles:
                return
            yield self._styles[style]
            style = value_of(self._styles[style], "basedOn")


class AutomaticNumbers:
    """Word stores no numbers, only how to count them."""

    def __init__(self, numbering: Element, styles: Styles) -> None:
        self._styles = styles
        self._lists = {one.get("numId"): one for one in numbering.findall("num")}
        self._patterns = {one.get("abstractNumId"): one for one in numbering.findall("abstractNum")}
        self._counts: dict[str, dict[int, int]] = {}
        self._started: set[tuple[str, int]] = set()

    def next_marker(self, paragraph: Element) -> tuple[str, int]:
        """What stands before the paragraph, and its depth from 1 up. Both are empty outside a list."""
        style = self._styles.of_paragraph(paragraph)
        name, written_level = (
            value_of(paragraph, path) or self._styles.setting(style, path)
            for path in ("pPr/numPr/numId", "pPr/numPr/ilvl")
        )
        level = min(whole_number(written_level), _LEVELS - 1)
        if name not in self._lists:
            return (BULLET, level + 1) if whole_number(name) else ("", 0)
        counts = self._counts.setdefault(value_of(self._lists[name], "abstractNumId"), {})
        restart = value_of(self._lists[name], f"lvlOverride[@ilvl='{level}']/startOverride")
        if restart and (name, level) not in self._started:
            counts[level] = whole_number(restart, 1) - 1
        self._started.add((name, level))
        counts[level] = counts[level] + 1 if level in counts else self._start(name, level)
        for deeper in range(level + 1, _LEVELS):
            counts.pop(deeper, None)
        pattern = self._setting(name, level, "lvlText")[:60]
        if self._setting(name, level, "numFmt") in ("bullet", ""):
            return BULLET if pattern.strip() or not pattern else "", level + 1

        def written(found: re.Match[str]) -> str:
            shown = int(found[1]) - 1
            count, kind = counts.get(shown, self._start(name, shown)), self._setting(name, shown, "numFmt")
            style = _COUNTING_STYLES.get(kind, "1") if 0 < count < 4000 else "1"
            return "" if kind == "none" else Level(style=style).written(count)

        return re.sub("%([1-9])", written, pattern).strip(), level + 1

    def _start(self, name: str, level: int) -> int:
        return whole_number(self._setting(name, level, "start"), 1)

    def _setting(self, name: str, level: int, setting: str) -> str:
        pattern = self._patterns.get(value_of(self._lists[name], "abstractNumId"))
        if linked := value_of(pattern, "numStyleLink"):
            pattern = next(
                (one for one in self._patterns.values() if value_of(one, "styleLink") == linked), None
            )
        path = f"lvl[@ilvl='{level}']/{setting}"
        return value_of(self._lists[name], f"lvlOverride/{path}") or value_of(pattern, path)
