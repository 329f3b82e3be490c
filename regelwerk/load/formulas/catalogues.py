"""Catalogues in formulas. Their entries are written out as constants, so no evaluator knows of them."""

import ast
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress

from regelwerk import limits
from regelwerk.diagnostics import did_you_mean
from regelwerk.formulas.evaluate import fixed_value
from regelwerk.formulas.operations import OPERATIONS, FormulaError
from regelwerk.language.numbers import NotationError
from regelwerk.load.formulas.calls import typed_call
from regelwerk.load.formulas.complexity import too_complex
from regelwerk.load.formulas.types import ANSWER, TypedFormula, ValueType, combined, input_shape, mismatch
from regelwerk.load.scope import Scope
from regelwerk.model.catalogue import Catalogue, CatalogueEntry
from regelwerk.model.formula import Expr, constant
from regelwerk.model.text import Text

_WORD = ValueType("word")
_NOTHING: dict[str, bool | str | int] = {"word": "", "yes/no": False, "number": 0}


class CatalogueNames:
    """For one formula. A catalogue's name counts only where `is_taken` says that nothing else has it."""

    def __init__(self, scope: Scope, is_taken: Callable[[str], bool]) -> None:
        self._scope, self._is_taken = scope, is_taken
        self._bound: dict[str, tuple[Catalogue, CatalogueEntry]] = {}
        self._repetitions = 0

    def catalogue(self, tree: ast.expr) -> Catalogue | None:
        if isinstance(tree, ast.Name) and self._scope.catalogues.node(name := tree.id.replace("_", "-")):
            return None if self._is_taken(tree.id) else self._scope.catalogues.get(name)
        return None

    def entry(self, tree: ast.expr) -> tuple[Catalogue, CatalogueEntry] | None:
        """A loop's variable, or such as `units.spearman`."""
        if isinstance(tree, ast.Name):
            return self._bound.get(tree.id)
        if not (isinstance(tree, ast.Attribute) and (catalogue := self.catalogue(tree.value))):
            return None
        entries = {entry.id.replace("-", "_"): entry for entry in catalogue.entries}
        if tree.attr not in entries:
            message = f"The catalogue `{catalogue.id}` has no entry `{tree.attr}`."
            raise NotationError("unknown-name", message, did_you_mean(tree.attr, entries))
        return catalogue, entries[tree.attr]

    def not_as_a_whole(self, tree: ast.expr) -> NotationError:
        if self.entry(tree):
            return mismatch("A catalogue's entry cannot stand here as a whole.", "Name one of its fields.")
        hint = f"Go through it within a formula, as in `count(one.id for one in {ast.unparse(tree)})`."
        return mismatch("A catalogue cannot stand here as a whole.", hint)

    def require_free(self, variable: ast.expr) -> None:
        if self.entry(variable):
            message = f"`{ast.unparse(variable)}` already names the entries of a catalogue."
            raise mismatch(message, "Give the entries of this loop another name.")

    def names(self, tree: ast.expr) -> Collection[str]:
        """All that an entry is called, or all the entries of a catalogue. Empty for anything else."""
        catalogue, found = self.catalogue(tree), self.entry(tree)
        entries = catalogue.entries if catalogue else [found[1]] if found else []
        return [name for entry in entries for name in entry.all_names]

    def each_entry(self, variable: ast.expr, catalogue: Catalogue) -> Iterator[CatalogueEntry]:
        """Lets `variable` stand for one entry after the other."""
        self.require_free(variable)
        if not isinstance(variable, ast.Name) or self._is_taken(variable.id):
            raise mismatch("This cannot name a catalogue's entries.", "Choose a name that nothing else has.")
        self._repetitions += len(catalogue.entries)
        if self._repetitions > limits.CATALOGUE_ENTRIES:
            raise too_many_entries()
        for entry in catalogue.entries:
            self._bound[variable.id] = catalogue, entry
            yield entry
        del self._bound[variable.id]


def too_many_entries() -> NotationError:
    hint = "Go through fewer entries. To read one entry of a large catalogue, give an input `from`."
    return too_complex(f"has more than {limits.FORMULA_PARTS} parts once the catalogue is written out", hint)


def entry_field(catalogue: Catalogue, entry: CatalogueEntry, name: str) -> TypedFormula:
    """Texts are those of the book's own language."""
    words = {"id": entry.id, "name": next(iter(entry.names.values()))}
    shapes = {field.name: input_shape(field) for field in catalogue.fields}
    if name in words:
        return TypedFormula(constant(words[name]), _WORD)
    if name not in shapes:
        message = f"The catalogue `{catalogue.id}` has no field `{name}`."
        raise NotationError("unknown-name", message, did_you_mean(name, [*shapes, *words]))
    value = entry.values.get(name, _NOTHING[shapes[name].kind])
    return TypedFormula(constant(value.original if isinstance(value, Text) else value), shapes[name])


def matches_any(function: str, text: TypedFormula, names: Collection[str]) -> TypedFormula:
    """`function` is `same` or `mentions`."""
    tests = [typed_call(function, [text, TypedFormula(constant(name), _WORD)]) for name in names]
    return _within_limits(combined("or", ANSWER, *tests))


def joined_lists(lists: list[tuple[TypedFormula, TypedFormula]]) -> TypedFormula:
    """Of each condition and list, the list if the condition holds. What is known by now is left out."""
    shape = lists[0][1].shape
    known = [(_known(condition.expr), condition, body) for condition, body in lists]
    kept = [(holds, condition, body) for holds, condition, body in known if holds is not False]
    if all(holds and body.expr.op == "list" for holds, _, body in kept):
        entries = tuple(entry for _, _, body in kept for entry in body.expr.args)
        size, depth = 1 + sum(body.size - 1 for *_, body in kept), lists[0][1].depth
        return _within_limits(TypedFormula(Expr("list", entries), shape, size, depth))
    nothing = combined("list", shape)
    parts = combined("list", shape, *(combined("if", shape, test, body, nothing) for _, test, body in kept))
    part = TypedFormula(Expr("local", value="#part"), shape)
    return _within_limits(combined("each", shape, parts, combined("and", ANSWER), part, value="#part"))


def _known(condition: Expr) -> bool | None:
    if all(part.op == "constant" or part.op in OPERATIONS for part in condition.parts()):
        with suppress(FormulaError):
            return bool(fixed_value(condition))
    return None


def _within_limits(typed: TypedFormula) -> TypedFormula:
    if typed.size > limits.FORMULA_PARTS:
        raise too_many_entries()
    return typed
