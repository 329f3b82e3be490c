"""What the names in a formula are called, for readers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from regelwerk.calc.entered_inputs import player_name
from regelwerk.formulas.evaluate import fixed_value
from regelwerk.formulas.operations import OPERATIONS, FormulaError
from regelwerk.language.locale import Locale
from regelwerk.model.calculation import Calculation, Gives, Input, Lookup, Value
from regelwerk.model.formula import REFERENCES, Datum, Expr
from regelwerk.model.sides import ALL_SIDES, GAME, LISTED_PLAYER, OPPONENT, OPPONENTS, OWN, PLAYERS
from regelwerk.model.text import Text


class TooInvolved(Exception):
    """The formula would be harder to read in words than an editor's own sentence."""


@dataclass(frozen=True)
class Named:
    """An input, field or labelled value, as `owner` has it. With `is_list`, it means all of its entries."""

    label: Text
    owner: str
    meant: Input | Value
    is_list: bool = False

    @property
    def choices(self) -> Mapping[str, Text]:
        if isinstance(self.meant, Input):
            return self.meant.choices
        return self.meant.step.body.words if isinstance(self.meant.step.body, Lookup) else {}

    @property
    def is_per_round(self) -> bool:
        if isinstance(self.meant, Input):
            return self.meant.per_round
        return self.meant.loop is not None and self.meant.loop.source is None


@dataclass(frozen=True)
class FormulaNames:
    """`most_parts` bounds a formula's names and operators. `lists` has what each loop variable runs over."""

    calculation: Calculation
    locale: Locale
    most_parts: int
    lists: Mapping[str, Expr] = field(default_factory=dict)

    def inside(self, variable: str, source: Expr) -> "FormulaNames":
        return replace(self, lists={**self.lists, variable: source})

    @property
    def is_among_players(self) -> bool:
        return any(source.op in (PLAYERS, OPPONENTS) for source in self.lists.values())

    def named(self, expr: Expr) -> Named | None:
        """What `expr` merely names."""
        if expr.op == "local" and expr.value in self.lists:
            expr = Expr("entry", (self.lists[str(expr.value)],))
        if expr.op == "entry":
            whole = self.named(expr.args[0])
            return whole and replace(whole, is_list=False)
        if expr.op == "field":
            record = self.named(expr.args[0])
            fields = record.meant.fields if record and isinstance(record.meant, Input) else ()
            found = next((one for one in fields if one.name == expr.value), None)
            return Named(found.label, OWN, found, found.type == "list") if found else None
        if expr.op not in REFERENCES:
            return None
        if entry := self.calculation.named_inputs.get(str(expr.value)):
            return Named(entry.label, expr.op, entry, entry.per_round or entry.type == "list")
        value = self.calculation.named_values.get(str(expr.value))
        return (
            Named(value.step.label, expr.op, value, bool(value.loop)) if value and value.step.label else None
        )

    def is_plain(self, expr: Expr) -> bool:
        """Whether it merely names something of the player's own, or of the game."""
        named = self.named(expr)
        return named is not None and named.owner in (OWN, GAME)

    def words(self, named: Named) -> str:
        name = self.quoted(named.label)
        if named.owner == LISTED_PLAYER:
            return self.locale.say("formula.of_listed", name=name)
        if named.owner == OWN and self.is_among_players:
            return self.locale.say("formula.of_oneself", name=name)
        if named.owner in (OWN, GAME):
            return name
        if named.owner == OPPONENT:
            return self.locale.say("formula.of_opponent", name=name)
        return self.locale.say("formula.of_player", name=name, player=player_name(named.owner, self.locale))

    def words_for_both(self, first: Expr, last: Expr) -> str:
        """Where the two are the same thing of two named players, it is named once. Otherwise, nothing."""
        one, other = self.named(first), self.named(last)
        if not (one and other and one.meant is other.meant and {one.owner, other.owner} <= {*ALL_SIDES}):
            return ""
        players = [player_name(named.owner, self.locale) for named in (one, other)]
        return self.locale.say(
            "formula.of_both", name=self.quoted(one.label), first=players[0], last=players[1]
        )

    def are_own_and_opponents(self, first: Expr, last: Expr) -> bool:
        own = self.named(first)
        return own is not None and own.owner == OWN and self.named(last) == replace(own, owner=OPPONENT)

    def quoted(self, label: object) -> str:
        return self.locale.say("formula.name", label=label)

    def spelt_out(self, expr: Expr) -> Expr:
        """With an event's settings put in, and each helper value, which readers never see, by its formula."""
        remaining = self.most_parts

        def spelt(part: Expr, owner: str) -> Expr:
            nonlocal remaining
            if part.op == GAME and isinstance(chosen := self.locale.settings.get(str(part.value)), int):
                return Expr("constant", value=chosen)
            if (value := fixed(part)) is not None and not isinstance(value, list | dict):
                return Expr("constant", value=value)
            remaining -= 1
            if remaining < 0:
                raise TooInvolved
            reference = part.args[0] if part.op == "entry" else part
            if reference.op in REFERENCES and (formula := self._helper(reference, part.op == "entry")):
                return spelt(self.at_settings(formula), _seen_by(owner, reference.op))
            op = _seen_by(owner, part.op) if part.op in (*REFERENCES, OPPONENTS) else part.op
            return Expr(op, tuple(spelt(argument, owner) for argument in part.args), part.value)

        return spelt(self.at_settings(expr), OWN)

    def at_settings(self, expr: Expr) -> Expr:
        """With an event's choice in place of each setting's default."""
        if isinstance(chosen := self.locale.settings.get(expr.default_of or ""), int | Fraction):
            return Expr("constant", value=chosen)
        return replace(expr, args=tuple(map(self.at_settings, expr.args))) if self.locale.settings else expr

    def _helper(self, reference: Expr, is_one_entry: bool) -> Expr | None:
        value = self.calculation.named_values.get(str(reference.value))
        if value is None or value.step.label or not isinstance(body := value.step.body, Gives):
            return None
        if value.loop and not (is_one_entry and (not value.loop.source or value.loop.variable in self.lists)):
            return None
        step = value.step
        formula = Expr("*", (body.amount, body.each)) if body.each else body.amount
        for op, limit in (("min", step.at_most), ("max", step.at_least)):
            formula = Expr(op, (Expr("list", (formula, limit)),)) if limit else formula
        return Expr("if", (step.condition, formula, Expr("constant", value=0))) if step.condition else formula


def fixed(expr: Expr) -> Datum | None:
    """The formula's value, if it is the same in every game."""
    if any(part.op == "each" or part.op not in (*OPERATIONS, "constant") for part in expr.parts()):
        return None
    try:
        value: Datum = fixed_value(expr)
    except FormulaError:
        return None
    return value


def _seen_by(owner: str, reference: str) -> str:
    """Whom `reference` means in a formula that is worked out for `owner`."""
    if owner in (OWN, GAME) or reference not in (OWN, OPPONENT, OPPONENTS):
        return reference
    if reference == OWN and owner != LISTED_PLAYER:
        return owner
    if owner == reference == OPPONENT:
        return OWN
    raise TooInvolved
