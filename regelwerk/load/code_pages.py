"""Telling which of the old one-byte encodings a file is in, from its words alone.

Nothing in such a file says so. Detectors that count letters need more text than a list of eight players has,
and then mistake sound Windows-1252. So that is assumed until a word is spelt as no Western language spells.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

WESTERN = "cp1252"
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,60}")
_SMALL, _CAPITAL = "a-zß-öø-ÿšžœ", "A-ZÀ-ÖØ-ÞŠŽŒŸ"
_LETTER = f"[{_SMALL}{_CAPITAL}]"
_CONSONANT = "[b-df-hj-np-tv-xz]"
# Each line is what the letters of another encoding turn into, with an example.
_NEVER_WESTERN = re.compile(
    rf"""\ufffd
    | [À-ÖØ-öø-ÿ]{{4}} | [À-ÖØ-öø-ÿ][¡-ÿ]{{4}}                  # Èâàí
    | [{_SMALL}][ŠŽŒŸ]                                         # AndrŽ
    | {_LETTER}[ŠŽŒŸ£¥§¹³¿¡¯¸¨¢¤¦¬¶ˆ˜ƒ‰†‡‚„¼¾]{{1,2}}[{_SMALL}]  # JŸrgen, Wa³êsa
    | ^[£¥¯][{_SMALL}]{{2}} | ³±[a-z]                              # £ukasz
    """,
    re.VERBOSE,
)
_SELDOM_WESTERN = re.compile(
    rf"""[À-ÖØ-öø-ÿ]{{3}} | ^[À-ÖØ-öø-ÿ]{{2}}$ | [{_SMALL}][À-ÖØ-Þ]                # Ëåâ
    | [{_SMALL}][§¹³¿¯¸¨¢¤¦¬¶ˆ˜ƒ‰†‡‚„¼¾±] | {_LETTER}[©®™µºª±»«€•‘“”‹›Ð][{_SMALL}]  # Pawe³, Wei§
    | ^[€†‡ƒ©®¦¬¼¾³¹ªºŸ][{_SMALL}]{{2}} | ^…{_CONSONANT}{{2}} | ^[ˆç][A-Zb-dgl-n]  # †bel, …rjan
    | [A-Z][£¥¯†€…][A-Z] | [A-Z]{{2}}[£ƒ] | ^ˆ$                                   # M†LLER
    | ^[A-Z]{_CONSONANT}?[–—][a-z]{{2}} | [aeiou]–(?:[aeo]|ez|ol|oz)$             # L—pez, Mu–oz
    | [A-Za-z]{{2}}—n?$ | [A-Za-z]{{2}}[cfnrt]’as?$ | [a-z][mrtd]’[fglnz]          # Garc’a
    | ^Š[nr][a-z]*$ | ^[©®][»¾]                                                  # Šndra, ©»astný
    | (?i:
        (?<![aeiouyáéíý])(?<!^)š(?![aeiouyáéíý]) | jš | ^šv | ^ž{_CONSONANT}*$            # Jšrg
      | ø[aouáíéý] | [aáíéýi]ø(?![nr]) | øe[a-z]{{2}} | [dpt]øe[js] | [a-z]øi | [tv]ø$            # Dvoøák
      | è[aeiouáíéýk] | [aeoí]è | ^è[a-z] | è[nl][íý]                              # Kuèera
      | ì[a-zø] | [áéíýø].*ì | [tv]ì$ | ù[a-z] | [dklrvz]ù$ | ï[a-z]*á | ò[a-z]*[áíý] | ò[aeou]  # Vojtìch
      | ñ(?![aeiouáéíóú]) | œ(?!u|il|[ds][ieo]|ll) | [iz]ê | ê[bdgkpz] | [^qu]ê$(?<![cdlv]ê)  # Kamiñski
      | [aoiíeé]æ | æ$(?<![bfnrs]æ) | ^æ[uiow] | æ[aeio]                          # Petroviæ
      | õ$ | (?:[áéó]|sz|gy|cs).*õ(?!e) | õ.*[áéz] | û(?![tnrlm]|ch|$)              # Gyõr
      | ý[a-z]*[ýçöü] | [a-z]þ | ð[aeiou]?[üöç] | oð[al][nu] | ý[lnrmkz] | ^ý | þ[a-z]*[çü]  # Yýlmaz
      | [a-z]ã(?![oe]|s?$) | [^aeiou]ë | ^ð | ûn                                   # Bãlan, Eglë
    )
    """,
    re.VERBOSE,
)
_ODD_BEYOND_CHANCE = 4
_JUDGED_WORDS = 1000
_NEVER_IN_LATIN_LETTERS = re.compile(r"^[^A-Za-z]{4,}$|(?i:[b-df-hj-np-tv-xz]ź|\Bź[fghrst])")
_PUNCTUATION = "\xa0–—…„“”‚‘’«»°§×•"
# A list of players in any country may have these.
_COMMON_LETTERS = "äöüßé"
_WESTERN_LETTERS = "àáâãåæçèêëìíîïñòóôõøùúûÿœ"
_CENTRAL = ("ąćęłńóśźż", "áčďěíňóřšťúůýž", "áčďíĺľňóôŕšťúýž", "áíóőúű", "čćđšž", "ăâîşţ")
_CYRILLIC = ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўђјљњћџ",)
# The commoner first. Each has its name and its languages' letters, or none if those are the Western ones.
_OTHERS: dict[str, tuple[str, tuple[str, ...]]] = {
    "cp1250": ("Windows-1250 (Central European)", _CENTRAL),
    "cp1251": ("Windows-1251 (Cyrillic)", _CYRILLIC),
    "mac_roman": ("Mac Roman", ()),
    "iso8859_2": ("ISO 8859-2 (Central European)", _CENTRAL),
    "cp1254": ("Windows-1254 (Turkish)", ("âçğıi̇îşû",)),
    "cp1257": ("Windows-1257 (Baltic)", ("ąčęėįšųūž", "āčēģīķļņšūž")),
    "cp1253": ("Windows-1253 (Greek)", ("αβγδεζηθικλμνξοπρςστυφχψωάέήίόύώϊϋΐ",)),
    "koi8_r": ("KOI8-R (Cyrillic)", _CYRILLIC),
    "cp850": ("MS-DOS 850", ()),
}


@dataclass(frozen=True)
class Doubt:
    """`word` speaks against Windows-1252. `likelier` is the encoding that fits better, if one does."""

    word: bytes
    likelier: str | None = None
    is_clear: bool = False

    @property
    def likelier_name(self) -> str:
        return _OTHERS[self.likelier][0] if self.likelier else ""


def doubt_about_western(content: bytes) -> Doubt | None:
    words = [word for word in dict.fromkeys(_WORD.findall(content)) if not word.isascii()]
    western = {word: word.decode(WESTERN, "replace") for word in words}
    impossible = [word for word in words if _NEVER_WESTERN.search(western[word])]
    odd = list(dict.fromkeys([*impossible, *(word for word in words if _is_odd_in_the_west(western[word]))]))
    if not odd:
        return None
    odd = odd[:_JUDGED_WORDS]
    words = list(dict.fromkeys([*odd, *words[:_JUDGED_WORDS]]))
    misfits = {encoding: _misfits(words, set(odd), encoding) for encoding in _OTHERS}
    best = min(misfits, key=misfits.__getitem__)
    changed = [word for word in odd if word.decode(best, "replace") != western[word]]
    if misfits[best] >= len(odd) or not changed:
        return Doubt(impossible[0]) if impossible else None
    is_beyond_chance = bool(impossible) or len(changed) >= max(_ODD_BEYOND_CHANCE, len(words) / 3)
    return Doubt(changed[0], best, is_clear=is_beyond_chance and misfits[best] * 10 < len(changed))


def _is_odd_in_the_west(word: str) -> bool:
    return bool(_NEVER_WESTERN.search(word) or _SELDOM_WESTERN.search(word))


def _misfits(words: Collection[bytes], odd: Collection[bytes], encoding: str) -> int:
    """How many words stay as odd as they were, or do not fit the language that fits best."""
    unmended = {word for word in odd if word.decode(encoding, "replace") == word.decode(WESTERN, "replace")}
    texts = [word.decode(encoding, "replace") for word in words if word not in unmended]
    if alphabets := _OTHERS[encoding][1]:
        misspelt = min(sum(not _is_spelt_with(text, letters) for text in texts) for letters in alphabets)
    else:
        misspelt = sum(_is_odd_in_the_west(one) or not _is_spelt_with(one, _WESTERN_LETTERS) for one in texts)
    return len(unmended) + misspelt


def _is_spelt_with(text: str, special_letters: str) -> bool:
    word = text.strip(_PUNCTUATION)
    is_latin = special_letters[0] < "\u0370"
    letters = special_letters + ("abcdefghijklmnopqrstuvwxyz" + _COMMON_LETTERS) * is_latin
    if is_latin and _NEVER_IN_LATIN_LETTERS.search(word):
        return False
    return all(
        set(part.lower()) <= set(letters) and not any(a.islower() and b.isupper() for a, b in pairwise(part))
        for part in re.split("[\xa0–—…’]", word)
    )
