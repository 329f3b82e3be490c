"""Whether a step's label already says what its formula would, so that a card does not say it twice."""

import re

from regelwerk.calc.words.names import FormulaNames, fixed
from regelwerk.model.calculation import Gives, Input, Step
from regelwerk.model.formula import Expr
from regelwerk.model.text import folded

# Words count as the same if they start alike, so that "Stein" is found in "Steine".
_STEM_LETTERS, _SHORTEST_WORD = 5, 4


def label_says(step: Step, condition: Expr, names: FormulaNames) -> bool:
    """Only a ticked box, a choice, or having more than the opponent can go without saying."""
    tested = condition.args[0] if condition.op in ("==", "!=", ">") else condition
    named = names.named(tested)
    if named is None or not names.is_plain(tested):
        return False
    if condition.op == "!=":
        return fixed(condition.args[1]) == 0 and step.body == Gives(tested)
    if condition.op == ">":
        says_more = {*_words(step.label, names)} & {
            *_words(names.locale.say("formula.words_for_more"), names)
        }
        return bool(
            says_more and names.are_own_and_opponents(*condition.args) and _shared(step, named.label, names)
        )
    if not isinstance(named.meant, Input):
        return False
    if condition.op == "==":
        choice = named.meant.choices.get(str(fixed(condition.args[1])))
        return choice is not None and label_repeats(step, choice, names)
    return named.meant.type == "yes/no" and label_repeats(step, named.label, names)


def label_repeats(step: Step, label: object, names: FormulaNames) -> bool:
    """Whether the step's label has most of the words of `label`."""
    return _words(step.label, names) == _words(label, names) or _shared(step, label, names) > 1 / 2


def _shared(step: Step, label: object, names: FormulaNames) -> float:
    own = " ".join(_words(step.label, names))
    stems = [word[:_STEM_LETTERS] for word in _words(label, names) if len(word) >= _SHORTEST_WORD]
    return sum(stem in own for stem in stems) / max(len(stems), 1)


def _words(label: object, names: FormulaNames) -> list[str]:
    return re.findall(r"\w+", folded(names.locale.show(label or "")))
