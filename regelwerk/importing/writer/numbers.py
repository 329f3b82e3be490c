"""The keys that make Regelwerk count as the source does. A number is typed only where counting differs."""

import re
from copy import copy
from typing import TypeAlias

from regelwerk.importing.notes import ImportNotes
from regelwerk.importing.outline import Section
from regelwerk.model.numbering import NO_NUMBER, RuleCounter, parse_numbering

NumberKeys: TypeAlias = dict[Section, dict[str, str | int]]
_PATTERNS = ("1a", "1.a", "1.I", "1.A", "1(a)", "1(i)")


def number_keys(book: Section, notes: ImportNotes) -> NumberKeys:
    keys: NumberKeys = {section: {} for section in book.descendants()}
    if not any(section.number for section in keys):
        notes.guessed(book.origin, "The source numbers no rules, so Regelwerk counts them.")
        for count, chapter in enumerate(book.children, 1):
            keys[chapter]["number"] = count
        return keys
    numbers = [int(one.number) if re.fullmatch("[0-9]+", one.number) else -1 for one in book.children]
    sort_themselves = numbers == sorted(set(numbers)) and numbers[0] >= 0
    for position, chapter in enumerate(book.children, 1):
        if chapter.number:
            keys[chapter]["number"] = (
                int(chapter.number) if re.fullmatch("[1-9][0-9]*", chapter.number) else chapter.number
            )
        if not sort_themselves:
            keys[chapter]["position"] = position
        _add_keys_below(chapter, keys)
    return keys


def _add_keys_below(parent: Section, keys: NumberKeys) -> None:
    if not any(section.number for section in parent.descendants()):
        if parent.number and parent.children:
            keys[parent]["numbering"] = NO_NUMBER
        return
    counter = RuleCounter(parent.number, ())
    first = next((rule.number for rule in parent.children if rule.number), None)
    for pattern in _PATTERNS:
        if RuleCounter(parent.number, parse_numbering(pattern)).next_number() == first:
            keys[parent]["numbering"], counter = pattern, RuleCounter(parent.number, parse_numbering(pattern))
    for rule in parent.children:
        typed = "" if copy(counter).next_number() == rule.number else rule.number or NO_NUMBER
        counter.next_number(typed)
        keys[rule] |= {"number": typed} if typed else {}
        _add_keys_below(rule, keys)
