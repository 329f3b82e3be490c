"""HTML as elements that know their line. End tags may be missing, as they are in old pages."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

HEADINGS = {f"h{level}": level for level in range(1, 7)}
BLOCK_TAGS = {
    *HEADINGS,
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl"),
    *("dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "html", "legend", "li"),
    *("main", "nav", "ol", "p", "pre", "section", "summary", "table", "tbody", "td", "tfoot", "th", "thead"),
    *("tr", "ul"),
}
_EMPTY_TAGS = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}
_KNOWN_TAGS = {
    *BLOCK_TAGS,
    *_EMPTY_TAGS,
    *("a", "abbr", "audio", "b", "big", "button", "cite", "code", "colgroup", "del", "dfn", "em", "font"),
    *("head", "i", "iframe", "ins", "kbd", "label", "mark", "noscript", "object", "picture", "q", "s"),
    *("samp", "script", "small", "span", "strike", "strong", "style", "sub", "sup", "svg", "tt", "u"),
    *("var", "video"),
}
# What a start tag ends, and the tags beyond which it does not look for that.
_ENDS = {
    "li": ({"li"}, {"ul", "ol", "table"}),
    **dict.fromkeys(("dt", "dd"), ({"dt", "dd"}, {"dl", "table"})),
    **dict.fromkeys(("td", "th"), ({"td", "th"}, {"tr", "table"})),
    "tr": ({"tr", "caption"}, {"table"}),
    "a": ({"a"}, BLOCK_TAGS),
}
_DEEPEST = 60


@dataclass(slots=True, eq=False)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    parent: "Element | None" = None
    children: list["Element | str"] = field(default_factory=list)

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")

    def count(self, name: str, otherwise: int) -> int:
        written = self.get(name).strip().removesuffix("px")
        return int(written) if written.isdecimal() and len(written) < 7 else otherwise

    def descendants(self) -> Iterator["Element"]:
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.descendants()

    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text() for child in self.children)


def parse_html(text: str, is_from_markdown: bool = False) -> Element:
    """From Markdown, `data-line` gives the lines, and an unknown tag such as `<name>` is a word."""
    builder = _TreeBuilder(is_from_markdown)
    # The standard parser gives up on a `<![` that it does not know.
    text = text.replace("<![", "<!")
    # It also takes very long over tags and comments that are never closed.
    for opener, closer in (("<!--", "-->"), ("<", ">")):
        closed, end, rest = text.rpartition(closer)
        text = closed + end + rest.replace(opener, f"&lt;{opener[1:]}")
    builder.feed(text)
    builder.close()
    return builder.open[0]


class _TreeBuilder(HTMLParser):
    def __init__(self, is_from_markdown: bool) -> None:
        super().__init__()
        self.is_from_markdown = is_from_markdown
        self.open = [Element("html", {}, 1)]
        self.markdown_line = 1

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self.is_from_markdown and tag not in _KNOWN_TAGS and all(one.tag != "svg" for one in self.open):
            self.handle_data(self.get_starttag_text() or "")
            return
        if tag in _ENDS:
            self.end(*_ENDS[tag])
        if tag in BLOCK_TAGS:
            self.end({"p", "head", *(HEADINGS if tag in HEADINGS else ())}, BLOCK_TAGS)
        element = Element(tag, {name: value or "" for name, value in attrs}, self.getpos()[0], self.open[-1])
        if self.is_from_markdown:
            element.line = self.markdown_line = element.count("data-line", self.markdown_line)
        self.open[-1].children.append(element)
        if tag not in _EMPTY_TAGS and len(self.open) < _DEEPEST:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        self.end(set(HEADINGS) if tag in HEADINGS else {tag}, {"table"})

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)

    def end(self, tags: set[str], boundaries: set[str]) -> None:
        for index in range(len(self.open) - 1, 0, -1):
            if self.open[index].tag in tags:
                del self.open[index:]
                return
            if self.open[index].tag in boundaries:
                return
