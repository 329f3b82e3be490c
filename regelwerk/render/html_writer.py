"""An editor's text as HTML. Whatever it holds, only emphasis, lists and links come out as markup."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from regelwerk.language.locale import Locale
from regelwerk.model.book import Target
from regelwerk.model.text import LINK, Text

_WEB_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)


@dataclass(frozen=True)
class HtmlWriter:
    """`address` gives a link's href, or None where the words are to stand without one."""

    locale: Locale
    address: Callable[[Target], str | None] = lambda target: None

    def block(self, text: Text) -> Markup:
        """Paragraphs and lists."""
        return self._marked(text, "div", self._html(text, _tokens(text.source(self.locale.language), False)))

    def inline(self, thing: object, details: Mapping[str, object] | None = None) -> Markup:
        """A text within a line. Numbers, ranges and figures are shown as the locale shows them."""
        if not isinstance(thing, Text):
            return escape("" if thing is None else self.locale.show(thing))
        tokens = _tokens(thing.source(self.locale.language), True)
        return self._marked(thing, "span", self._html(thing, tokens, details))

    def link(self, target: Target, words: str | None = None) -> Markup:
        words = words or self.locale.plain(target.title)
        href = self.address(target)
        if href is None:
            return escape(words)
        if target.term:
            term = f"{target.book}/{target.term.id}"
            return Markup('<a class="term" data-term="{}" href="{}">{}</a>').format(term, href, words)
        return Markup('<a class="reference" href="{}">{}</a>').format(href, words)

    def _marked(self, text: Text, tag: str, html: Iterator[str]) -> Markup:
        content = Markup("".join(html))
        language = text.language_for(self.locale.language)
        if language == self.locale.language:
            return content
        wrapper = Markup('<{0} class="untranslated" lang="{1}" title="{2}">{3}</{0}>')
        return wrapper.format(tag, language, self.locale.say("untranslated"), content)

    def _html(
        self, text: Text, tokens: Sequence[Token], details: Mapping[str, object] | None = None
    ) -> Iterator[str]:
        for token in tokens:
            if token.children is not None:
                yield from self._html(text, token.children, details)
            elif token.type == "reference":
                words = token.content and self.locale.filled(text, " ".join(token.content.split()))
                target = self.locale.library.target(text.book, token.info)
                yield self.link(target, words) if target else escape(words or token.info)
            elif token.type in ("softbreak", "hardbreak"):
                yield " " if token.type == "softbreak" else "<br>"
            elif token.nesting == 0:
                yield escape(self.locale.filled(text, token.content, details))
            elif not token.hidden:
                attributes = "".join(f' {name}="{escape(value)}"' for name, value in token.attrs.items())
                yield f"<{token.tag}{attributes}>" if token.nesting > 0 else f"</{token.tag}>"


@lru_cache(maxsize=8192)
def _tokens(written: str, inline: bool) -> list[Token]:
    return _parser().parseInline(written) if inline else _parser().parse(written)


@cache
def _parser() -> MarkdownIt:
    parser = _WebLinksOnly("zero").enable(["list", "emphasis", "link", "escape", "newline"])
    parser.inline.ruler.before("link", "reference", _reference)
    return parser


class _WebLinksOnly(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return _WEB_ADDRESS.match(url.strip()) is not None


def _reference(state: StateInline, silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        token = state.push("reference", "", 0)
        token.info, token.content = found["target"], found["words"] or ""
    state.pos = found.end()
    return True
