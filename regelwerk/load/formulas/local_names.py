"""`where` and `group_by`. Both are written out while a formula is read, so no evaluator knows of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from regelwerk.load.formulas.types import ANSWER, TypedFormula, combined, listed, mismatch
from regelwerk.load.scope import Definitions
from regelwerk.model.calculation import Loop
from regelwerk.model.formula import Expr


@dataclass
class LocalNames:
    """Of one value or requirement. Repetitions of `loops` with the same `group_keys` make a group."""

    formulas: Definitions[TypedFormula]
    loops: tuple[Loop, ...]
    group_keys: tuple[TypedFormula, ...] = ()
    has_used_group: bool = False

    @property
    def in_use(self) -> list[str]:
        """No loop within a formula may take these, as that would change what a local name stands for."""
        return [*(loop.variable for loop in self.loops), *self.formulas.names()]

    def in_group(self, typed: TypedFormula) -> TypedFormula:
        """The list of what `typed` gives for each repetition in the group of the current one."""
        if not self.group_keys:
            raise no_group()
        if typed.shape.kind in ("list", "record"):
            message = f"`in_group` cannot work with {typed.shape.described}."
            raise mismatch(message, "Give it a number, a word or a condition, as in `in_group(unit.count)`.")
        self.has_used_group = True
        # No name in a formula has a `#`, and a formula is larger than any `in_group` within it.
        others = {loop.variable: f"{loop.variable}#{typed.size}" for loop in self.loops}

        def of_other(part: TypedFormula) -> TypedFormula:
            return replace(part, expr=_renamed(part.expr, others))

        tests = (combined(_comparison(key), ANSWER, of_other(key), key) for key in self.group_keys)
        condition, found = combined("and", ANSWER, *tests), listed([of_other(typed)])
        for loop in reversed(self.loops):
            assert loop.source
            source = of_other(TypedFormula(loop.source, found.shape))
            found = combined("each", found.shape, source, condition, found, value=others[loop.variable])
            condition = combined("and", ANSWER)
        return found


def no_group() -> Exception:
    hint = "Add `group_by:` beside `for_each`, as in `group_by: unit.name`."
    return mismatch("`in_group` needs to know what makes a group.", hint)


def _comparison(key: TypedFormula) -> str:
    return "same" if key.shape.kind == "word" and not key.shape.choices else "=="


def _renamed(expr: Expr, names: Mapping[str, str]) -> Expr:
    if expr.op == "local":
        return replace(expr, value=names.get(str(expr.value), expr.value))
    return replace(expr, args=tuple(_renamed(argument, names) for argument in expr.args))
