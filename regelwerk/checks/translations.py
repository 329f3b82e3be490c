"""Every text exists in the library's languages, and says the same numbers and links in each."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from regelwerk.diagnostics import Diagnostic, warning
from regelwerk.language.text_parser import parse_text
from regelwerk.language.text_tree import (
    ListItem,
    TextTree,
    Words,
    all_nodes,
    on_one_line,
    placeholder_names,
    reference_targets,
)
from regelwerk.language.texts import has_words
from regelwerk.model.library import Library
from regelwerk.model.text import Text

_THOUSANDS = re.compile(r"(?<=\d)[.,' ](?=\d{3}(?!\d))")
# A translation may have these in digits where its original has a word.
_OFTEN_SPELT_OUT = {str(number) for number in range(1, 13)}
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")


def check_translated(library: Library, texts: Sequence[Text]) -> Iterator[Diagnostic]:
    """One warning for each file, or for all `texts` if none has the language."""
    for language in library.languages:
        lacking = {one.place: one for one in texts if language not in one.by_language and has_words(one)}
        untouched = not any(language in one.by_language for one in texts)
        groups: dict[str, list[Text]] = {}
        for text in lacking.values():
            groups.setdefault("" if untouched else text.place.file, []).append(text)
        for group in groups.values():
            first, *others = group if untouched else sorted(group, key=lambda text: text.place)
            message = f"This text has no `{language}` version, so readers get the original."
            if others and untouched:
                message += f"\nThe same goes for all other texts of this {'book' if first.book else 'file'}."
            elif others:
                lines = list(dict.fromkeys(str(text.place.line) for text in others))
                shown = ", ".join(lines[:20]) + (", …" if lines[20:] else "")
                message += f"\nThe same goes for line{'s' if lines[1:] else ''} {shown}."
            hint = f"Write one version per language, as in {{{': …, '.join(library.languages)}: …}}."
            if not first.place.file.lower().endswith((".yaml", ".yml")):
                hint = (
                    f"Give a table one file per language, and a catalogue columns like `name ({language})`."
                )
            yield warning("missing-translation", first.place, message, hint)


def check_translations_agree(
    library: Library, texts: Iterable[Text], details: Collection[str] = ()
) -> Iterator[Diagnostic]:
    """`details` are placeholders that a game fills. Unknown figures and dead links are told elsewhere."""
    for text in {text.place: text for text in texts if len(text.by_language) > 1}.values():
        (original, expected), *others = (
            (key, _mentions(written)) for key, written in text.by_language.items()
        )
        for language, found in others:
            if found == expected or not all(
                _is_known(one, text, library, details) for one in found ^ expected
            ):
                continue
            differences = [
                f"{verb} {', '.join(sorted(mentions))}"
                for verb, mentions in (("lacks", expected - found), ("adds", found - expected))
                if mentions
            ]
            message = f"Compared with `{original}`, the `{language}` version {' and '.join(differences)}."
            hint = "Let both name the same figures and links."
            yield warning("translation-differs", text.places[language], message, hint)
        yield from _other_numbers_or_items(text)


def _other_numbers_or_items(text: Text) -> Iterator[Diagnostic]:
    (original, tree), *others = ((key, parse_text(written)) for key, written in text.by_language.items())
    numbers, items = _numbers(tree), _count_of_items(tree)
    for language, translated in others:
        if (own_items := _count_of_items(translated)) != items:
            message = (
                f"The `{original}` version lists {items} items, but the `{language}` version {own_items}."
            )
            hint = "Look for a step that is lost, or for two that have run together."
        elif numbers - (own := _numbers(translated)) or own - numbers - _OFTEN_SPELT_OUT:
            only = (
                (name, sorted(one - other))
                for name, one, other in ((original, numbers, own), (language, own, numbers))
            )
            message = " ".join(
                f"Only the `{name}` version has {', '.join(found)}." for name, found in only if found
            )
            hint = "Let both name the same numbers, in digits. A {figure} is typed once for all languages."
        else:
            continue
        yield warning("translation-differs", text.places.get(language, text.place), message, hint)


def _numbers(tree: TextTree) -> set[str]:
    """Whatever marks a language puts between thousands and before decimals."""
    words = " ".join(node.text for node in all_nodes(on_one_line(tree)) if isinstance(node, Words))
    return {number.replace(",", ".") for number in _NUMBER.findall(_THOUSANDS.sub("", words))}


def _count_of_items(tree: TextTree) -> int:
    """A title such as `1. Runde` is no list."""
    count = sum(isinstance(node, ListItem) for node in all_nodes(tree))
    return count if count > 1 else 0


def check_wording(library: Library) -> Iterator[Diagnostic]:
    for language in library.languages:
        names = {language, language.split("-")[0]}
        if lacking := [key for key, known in library.wording.items() if names.isdisjoint(known)]:
            message = f"The site's and the cards' own words are partly English for readers of `{language}`."
            hint = f"Translate them under `wording` in library.yaml, starting with `{min(lacking)}`."
            yield warning("missing-wording", library.title.place, message, hint)


def _mentions(written: str) -> set[str]:
    tree = parse_text(written)
    figures = {f"{{{name}}}" for name in placeholder_names(tree)}
    return figures | {f"[[{target.strip()}]]" for target in reference_targets(tree)}


def _is_known(mention: str, text: Text, library: Library, details: Collection[str]) -> bool:
    if mention.startswith("{"):
        return mention[1:-1] in {*text.figures, *text.marks, *details}
    return library.target(text.book, mention[2:-2]) is not None
