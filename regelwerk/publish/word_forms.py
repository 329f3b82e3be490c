"""The irregular forms of a library's words, from simplemma's dictionaries, for the search in the browser."""

import json
import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from regelwerk.language.locale import Locale
from regelwerk.model.text import folded
from regelwerk.publish.tasks import Files, Task
from regelwerk.render.site.search_words import vocabulary

WORD_FORMS_FILE = "search-word-forms.js"
# A Finnish noun has hundreds, and the short ones are those that people type.
_MOST_FORMS_OF_A_WORD = 30
_SHORTEST_ROOT = 3


def word_forms_task(locale: Locale) -> Task:
    """A task of its own: reading a dictionary is slow, and only needed when the vocabulary has changed."""
    path = locale.library.language_folder(locale.language) + WORD_FORMS_FILE
    endings, stop_words = (locale.wording(f"search.{key}").split() for key in ("endings", "stop_words"))
    arguments = (path, locale.language, vocabulary(locale), endings, stop_words)
    return Task(f"word forms ({locale.language})", _script, arguments)


def irregular_forms(
    language: str, words: Sequence[str], endings: Sequence[str], stop_words: Sequence[str]
) -> dict[str, str]:
    """By base form, the forms that taking off an ending does not lead back to it. All are folded."""
    used, passed_over = set(map(_fold, words)), set(map(_fold, stop_words))
    endings = [_fold(ending) for ending in endings]

    def roots(word: str) -> set[str]:
        """As `rootsOf` in site/assets/scripts/search-engine.parts/1-language.js takes endings off."""
        shorter = (word.removesuffix(ending) for ending in endings)
        return {word, *(root for root in shorter if len(root) >= _SHORTEST_ROOT)}

    irregular = {}
    for base, forms in sorted(_all_forms(language, words).items()):
        kept: list[str] = []
        for form in sorted(forms - passed_over, key=lambda form: (len(form), form)):
            is_wanted = form in used or (len(kept) < _MOST_FORMS_OF_A_WORD and roots(form).isdisjoint(kept))
            if is_wanted and form.isalpha() and roots(form).isdisjoint(roots(base)):
                kept.append(form)
        if kept and base not in passed_over:
            irregular[base] = " ".join(kept)
    return irregular


def _script(
    path: str, language: str, words: Sequence[str], endings: Sequence[str], stop_words: Sequence[str]
) -> Files:
    forms = irregular_forms(language, words, endings, stop_words)
    listing = json.dumps(forms, ensure_ascii=False, separators=(",", ":"))
    return {path: f"window.regelwerkWordForms = {listing};\n".encode()}


def _all_forms(language: str, words: Iterable[str]) -> Mapping[str, set[str]]:
    base_forms = _dictionary(language.partition("-")[0])
    spellings = (spelling.encode() for word in words for spelling in (word, word.lower()))
    bases: Collection[bytes] = {base_forms[spelling] for spelling in spellings if spelling in base_forms}
    forms: dict[str, set[str]] = {}
    for form, base in base_forms.items():
        if base in bases:
            forms.setdefault(_fold(base.decode()), set()).add(_fold(form.decode()))
    return forms


def _dictionary(language: str) -> Mapping[bytes, bytes]:
    """From each form to its base form. It is empty for a language that simplemma lacks."""
    from simplemma.strategies.dictionaries import dictionary_factory

    if language not in dictionary_factory.SUPPORTED_LANGUAGES:
        return {}
    # The public dictionary decodes each of a million entries that is looked at, which doubles the time.
    return dictionary_factory._load_dictionary_from_disk(language)


def _fold(word: str) -> str:
    """As `foldForSearch` does in the browser."""
    return re.sub("([aou])e+", r"\1", folded(word))
