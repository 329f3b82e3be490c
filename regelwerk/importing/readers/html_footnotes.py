"""Footnotes in HTML, which are links to a place at the page's end."""

import re

from regelwerk.importing.readers.html_tree import Element

_SAYS_FOOTNOTE = re.compile(r"footnote|noteref|endnote|#_?(?:ftn|edn|fn|ftnt)[:_-]?\d", re.IGNORECASE)
_HOLDERS = ("li", "p", "div", "aside", "dd")


def take_footnotes(root: Element) -> dict[Element, Element]:
    """Each mark with its footnote. Footnotes and their links back are taken out of the page."""
    elements = list(root.descendants())
    order = {element: index for index, element in enumerate(elements)}
    named = {name: one for one in reversed(elements) for name in (one.get("id"), one.get("name")) if name}
    footnotes = {}
    for mark in elements:
        target = named.get(mark.get("href")[1:]) if mark.get("href").startswith("#") else None
        if target and _is_mark(mark):
            while target.tag not in _HOLDERS and target.parent:
                target = target.parent
            if target.tag in _HOLDERS and order[target] > order[mark]:
                footnotes[mark] = target
    taken = set(footnotes.values())
    marks = {
        f"#{one.get(key)}"
        for mark in footnotes
        for one in (mark, mark.parent)
        if one
        for key in ("id", "name")
    }
    taken |= {one for note in taken for one in note.descendants() if one.get("href") in marks}
    for parent in {element.parent for element in taken if element.parent}:
        parent.children = [child for child in parent.children if child not in taken]
    return footnotes


def _is_mark(link: Element) -> bool:
    is_raised = any(one and one.tag == "sup" for one in (link.parent, *link.descendants()))
    says_so = _SAYS_FOOTNOTE.search(f"{link.get('class')} {link.get('role')} {link.get('href')}")
    return bool(is_raised or says_so) and len(link.text().strip()) <= 5
