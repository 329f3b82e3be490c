"""How much an SVG draws. A few lines that repeat one another can ask for billions of shapes."""

import math
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from regelwerk import limits

_REFERENCE = re.compile(r"""url\(\s*["']?#([\w.:-]+)""", re.IGNORECASE)
_NAME = re.compile(r"[\w-]+")
_PAINTED_ONCE = ("linearGradient", "radialGradient")
_ANY_ELEMENT = "*"


def drawn_elements(root: Element) -> float:
    """An estimate from above, which is infinite for a drawing that holds itself."""
    by_id: dict[str, list[Element]] = {}
    for element in root.iter():
        by_id.setdefault(element.get("id", ""), []).append(element)
    by_id.pop("", None)
    styled, known = _references_by_selector_name(root, set(by_id)), dict[Element, float]()
    steps = 0

    def count(element: Element, depth: int) -> float:
        nonlocal steps
        steps += 1
        if depth > 2 * limits.NESTING or steps > 20 * limits.SVG_ELEMENTS:
            raise OverflowError
        if element not in known:
            copied = by_id.get(element.get("xlink:href", "")[1:], [])
            total = 1.0 + sum(count(part, depth + 1) for part in (*element, *copied))
            shapes = total
            for name in _references(element, styled):
                for target in by_id.get(name, []):
                    # Each shape within inherits a pattern or marker, and draws it again.
                    times = shapes if target.tag in ("pattern", "marker") else 1
                    total += times * count(target, depth + 1) * (target.tag not in _PAINTED_ONCE)
            known[element] = total
        return known[element]

    try:
        return count(root, 0)
    except OverflowError:
        return math.inf


def _references(element: Element, styled: dict[str, set[str]]) -> Iterator[str]:
    for value in element.attrib.values():
        yield from _REFERENCE.findall(value)
    for name in (_ANY_ELEMENT, element.tag, element.get("id", ""), *element.get("class", "").split()):
        yield from styled.get(name, ())


def _references_by_selector_name(root: Element, ids: set[str]) -> dict[str, set[str]]:
    """A style is taken to apply to whatever has one of the names in its selector."""
    found: dict[str, set[str]] = {}
    for sheet in root.iter("style"):
        for rule in (sheet.text or "").split("}"):
            selector, references = rule.rpartition("{")[0], ids.intersection(_REFERENCE.findall(rule))
            is_plain = selector.strip() and not any(sign in selector for sign in "*[:/")
            names = _NAME.findall(selector) if is_plain else []
            for name in names if 0 < len(names) * len(references) < limits.SVG_ELEMENTS else [_ANY_ELEMENT]:
                found.setdefault(name, set()).update(references)
    return found
