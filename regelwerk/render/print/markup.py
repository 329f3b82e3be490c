"""Working on rendered HTML."""

import html
import re

from markupsafe import Markup

_TAG = re.compile(r"<[^>]*>")
_FIRST_PARAGRAPH = re.compile(r"(<div[^>]*>)?<p>")


def run_in(tag: str, blocks: Markup, href: str = "") -> Markup:
    """`blocks` with `tag` at the start of its first paragraph."""
    shape = '<a class="tag" href="{1}">{0}:</a> ' if href else '<span class="tag">{0}:</span> '
    lead = Markup(shape).format(tag, href)
    found = _FIRST_PARAGRAPH.match(blocks)
    start = found.end() if found else 0
    return blocks[:start] + lead + blocks[start:]


def words_of(markup: str) -> str:
    return " ".join(html.unescape(_TAG.sub(" ", markup)).split())
