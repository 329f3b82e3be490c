"""A formula in words: `stones > opponent.stones` reads "if “Stones” is higher than the opponent's"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from regelwerk.calc.words.names import FormulaNames, Named, TooInvolved, fixed
from regelwerk.formulas.operations import OPERATIONS, Working
from regelwerk.model.calculation import Gives, Input
from regelwerk.model.formula import EARLIER, PREVIOUS, ROUND, Expr, constant
from regelwerk.model.sides import GAME, LISTED_PLAYER, OPPONENTS, PLAYERS

_COMPARISONS = {"==": "equal", "!=": "unequal", ">": "more", "<": "less", ">=": "at_least", "<=": "at_most"}
_OPPOSITES = {"==": "!=", "!=": "==", ">": "<=", "<=": ">", "<": ">=", ">=": "<", "and": "or", "or": "and"}
_MIRRORED = {">": "<", "<": ">", ">=": "<=", "<=": ">="}
_THIS_ROUND = Expr("local", value=ROUND)
_LAST_ROUND = Expr(GAME, value=ROUND)
_TIGHTEST = 3


@dataclass(frozen=True)
class FormulaWords:
    """The public methods raise TooInvolved."""

    names: FormulaNames

    def condition(self, expr: Expr) -> str:
        """Such as "from round 2 on, if “Flag” applies"."""
        expr = self.names.spelt_out(expr)
        tests = [_constant_last(test) for test in (expr.args if expr.op == "and" else (expr,))]
        rounds = [test for test in tests if _is_about_the_round(test)]
        phrases = [self._say(f"round.{_COMPARISONS[one.op]}", number=one.args[1].value) for one in rounds]
        if others := tuple(test for test in tests if test not in rounds):
            phrases.append(self._say("if", condition=self._clause(Expr("and", others))))
        return ", ".join(phrases)

    def ending(self, expr: Expr) -> str:
        """Such as "after round 5, or if “Points” is at least 16"."""
        expr = self.names.spelt_out(expr)
        phrases = []
        for test in map(_constant_last, expr.args if expr.op == "or" else (expr,)):
            last = _last_round_by(test)
            phrase = self.names.locale.say("score.ends_after", number=last)
            phrases.append(phrase if last else self._say("if", condition=self._clause(test)))
        return reduce(
            lambda first, last: self.names.locale.say("score.ends_or", first=first, last=last), phrases
        )

    def amount(self, expr: Expr, binding: int = 0, may_be_an_answer: bool = False) -> str:
        """It gets brackets if it binds less tightly than `binding`."""
        expr = self.names.spelt_out(expr)
        if may_be_an_answer and _gives_an_answer(expr):
            return self._say("yes_if", condition=self._clause(expr))
        return self._operand(expr, binding)

    def _say(self, key: str, /, **details: object) -> str:
        return self.names.locale.say(f"formula.{key}", **details)

    def _clause(self, expr: Expr, holds: bool = True, is_nested: bool = False) -> str:
        if expr.op == "not":
            return self._clause(expr.args[0], not holds, is_nested)
        op = expr.op if holds else _OPPOSITES.get(expr.op, expr.op)
        if op in ("and", "or") and len(expr.args) == 1:
            return self._clause(expr.args[0], holds, is_nested)
        if holds and op == "and" and len(expr.args) == 2 and expr.args[1].op == "not":
            own, named = expr.args[0], self.names.named(expr.args[0])
            if (
                named
                and self._is_an_answer(named)
                and self.names.are_own_and_opponents(own, *expr.args[1].args)
            ):
                return self._say("holds_alone", name=self.names.words(named))
        if op in ("and", "or"):
            joined = self._joined([self._clause(one, holds, True) for one in expr.args], op)
            return f"({joined})" if is_nested else joined
        if op in _COMPARISONS:
            return self._comparison(_constant_last(replace(expr, op=op)))
        if op == "in" and isinstance(options := fixed(expr.args[1]), list):
            return self._one_of(expr.args[0], options, holds)
        if op in ("any", "all") and (group := _group_in(expr.args[0])):
            inner, tests, body = self._within_group(expr.args[0])
            if op == "all" and holds and not tests:
                return self._say(f"{group}.every", condition=inner._clause(body, is_nested=True))
            found = inner._clause(Expr("and", (*tests, body if op == "any" else Expr("not", (body,)))))
            return self._say(f"{group}.{'some' if holds == (op == 'any') else 'none'}", condition=found)
        if op in ("any", "all"):
            in_a_round = self._clause(self._of_one_round(expr.args[0]), op == "any")
            return self._say("some_round" if holds == (op == "any") else "no_round", condition=in_a_round)
        if _gives_an_answer(expr):
            raise TooInvolved
        named = self.names.named(expr)
        if named and self._is_an_answer(named):
            return self._say("holds" if holds else "holds_not", name=self.names.words(named))
        return self._comparison(Expr("!=" if holds else "==", (expr, constant(0))))

    def _comparison(self, expr: Expr) -> str:
        left, right = expr.args
        if expr.op in ("==", "!=") and isinstance(right.value, bool):
            return self._clause(left, right.value == (expr.op == "=="))
        if right.op == "constant" and isinstance(right.value, str):
            return self._one_of(left, [right.value], expr.op == "==")
        shown, is_duel = self._operand(right, 1), self.names.are_own_and_opponents(left, right)
        if is_duel and expr.op == "==":
            return self._say("level", name=self._operand(left, 1))
        if is_duel and expr.op in ("<", ">"):
            shown = self._say("same_of_opponent")
        return self._say(_COMPARISONS[expr.op], left=self._operand(left, 1), right=shown)

    def _one_of(self, expr: Expr, options: Sequence[object], holds: bool) -> str:
        named = self.names.named(expr)
        choices = named.choices if named else {}
        shown = [self.names.quoted(choices.get(one, one)) if isinstance(one, str) else one for one in options]
        keys = ("chosen", "not_chosen") if choices else ("equal", "unequal")
        return self._say(keys[not holds], left=self._operand(expr, 1), right=self._joined(shown, "or"))

    def _joined(self, things: Sequence[object], op: str) -> str:
        *first, last = map(self.names.locale.show, things)
        key = "and" if op == "and" else "formula.or"
        return self.names.locale.say(key, first=", ".join(first), last=last) if first else last

    def _is_an_answer(self, named: Named) -> bool:
        if isinstance(named.meant, Input):
            return named.meant.type == "yes/no"
        body = named.meant.step.body
        return isinstance(body, Gives) and not body.each and _gives_an_answer(body.amount)

    def _of_one_round(self, rounds: Expr) -> Expr:
        named = self.names.named(rounds)
        if not (named and named.is_per_round):
            raise TooInvolved
        return Expr("entry", (rounds, _THIS_ROUND))

    def _operand(self, expr: Expr, binding: int) -> str:
        words, own = self._amount(expr)
        return words if own >= binding else f"({words})"

    def _amount(self, expr: Expr) -> tuple[str, int]:
        """The words, and how tightly they bind."""
        locale, args = self.names.locale, expr.args
        if (value := fixed(expr)) is not None:
            return locale.show(value), 0 if locale.show(value).startswith("−") else _TIGHTEST
        if expr in (_THIS_ROUND, _LAST_ROUND):
            return self._say("round"), _TIGHTEST
        if named := self.names.named(expr):
            return self.names.words(named), _TIGHTEST
        if expr.op == "if":
            then, otherwise = self._operand(args[1], 1), self._operand(args[2], 0)
            return self._say("either", then=then, condition=self._clause(args[0]), otherwise=otherwise), 0
        if expr.op == "negate":
            return f"−{self._operand(args[0], _TIGHTEST)}", 0
        if _gives_an_answer(expr):
            return self._say("one_if", condition=self._clause(expr)), 0
        if expr.op == "sum" and _group_in(args[0]) == PREVIOUS:
            return self._entries(args[0]), _TIGHTEST
        if expr.op == "count":
            return self._count(args[0]), 0
        match OPERATIONS[expr.op].working if expr.op in OPERATIONS else None:
            case Working("infix", sign, binding):
                right = self._operand(args[1], binding + (expr.op not in ("+", "*")))
                return f"{self._operand(args[0], binding)} {sign} {right}", binding
            case Working("bars") if args[0].op == "-":
                return locale.say("working.gap", of=self._listed(args[0].args)), 0
            case Working("phrase"):
                return locale.say(f"working.{expr.op}", of=self._listed(args)), 0
            case Working("entries joined" | "entries listed" as style):
                entries = args[0].args if args[0].op == "list" else ()
                numbers = [entry for entry in entries if entry.op == "constant"]
                if style == "entries listed" and len(entries) == 2 and len(numbers) == 1:
                    return self._limited(expr.op, entries[entries[0] in numbers], numbers[0].value), 0
                key = f"working.{expr.op}" + "_of_two" * (len(entries) == 2)
                of = self._listed(entries) if entries else self._entries(args[0])
                return locale.say(key if style == "entries listed" else f"formula.{expr.op}", of=of), 0
        raise TooInvolved

    def _limited(self, op: str, amount: Expr, limit: object) -> str:
        if (op, limit, amount.op) == ("max", 0, "-") and self.names.are_own_and_opponents(*amount.args):
            return self._say("lead", name=self._operand(amount.args[0], 0))
        return self._say(f"{op}_with_number", amount=self._operand(amount, 1), limit=limit)

    def _listed(self, entries: tuple[Expr, ...]) -> str:
        both = self.names.words_for_both(*entries) if len(entries) == 2 else ""
        return both or self.names.locale.listed([self._operand(entry, 1) for entry in entries])

    def _entries(self, expr: Expr) -> str:
        """A list of numbers."""
        if named := self.names.named(expr):
            return self._say(
                "in_all_rounds" if named.is_per_round else "in_all_entries", name=self.names.words(named)
            )
        if group := _group_in(expr):
            inner, tests, body = self._within_group(expr)
            if group in (EARLIER, PREVIOUS):
                return self._say(f"{group}.all", name=self._operand(body, _TIGHTEST))
            if not ((named := self.names.named(body)) and named.owner == LISTED_PLAYER):
                raise TooInvolved
            return inner._only_where(self._say(f"{group}.all", name=self.names.quoted(named.label)), tests)
        inner, source, body = self._loop(expr)
        words = self._say("in_list", name=inner._operand(body, _TIGHTEST), list=source)
        return inner._only_where(words, expr.args[1].args)

    def _count(self, expr: Expr) -> str:
        if expr.op in (PLAYERS, OPPONENTS):
            return self._say(f"{expr.op}.count")
        if group := _group_in(expr):
            inner, tests, body = self._within_group(expr)
            counted = self.names.named(body)
            tests += (body,) * (_gives_an_answer(body) or bool(counted and self._is_an_answer(counted)))
            if not tests:
                return self._say(f"{group}.count")
            return self._say(f"{group}.count_where", condition=inner._clause(Expr("and", tests)))
        named = self.names.named(expr)
        if named and isinstance(named.meant, Input) and named.meant.type == "list":
            return self._say("count", list=self.names.words(named))
        if named and self._is_an_answer(named):
            return self._say("count_rounds", condition=self._clause(self._of_one_round(expr)))
        inner, source, body = self._loop(expr)
        counted = inner.names.named(body)
        is_tested = _gives_an_answer(body) or bool(counted and self._is_an_answer(counted))
        return inner._only_where(self._say("count", list=source), (*expr.args[1].args, *[body] * is_tested))

    def _loop(self, expr: Expr) -> tuple["FormulaWords", str, Expr]:
        """The words for its inside, what it runs over, and what each entry gives."""
        source = self.names.named(expr.args[0]) if expr.op == "each" else None
        # `in_group` marks its variables with a `#`. It compares two entries, which words cannot tell apart.
        if source is None or expr.args[2].op != "list" or "#" in str(expr.value):
            raise TooInvolved
        inner = FormulaWords(self.names.inside(str(expr.value), expr.args[0]))
        return inner, self.names.words(source), expr.args[2].args[0]

    def _within_group(self, expr: Expr) -> tuple["FormulaWords", tuple[Expr, ...], Expr]:
        """The words for the inside of a loop over players or rounds, its tests, and what each gives."""
        if expr.args[0].op in (EARLIER, PREVIOUS):
            return self, (), expr.args[2].args[0]
        if self.names.is_among_players or expr.args[2].op != "list":
            raise TooInvolved
        inner = FormulaWords(self.names.inside(str(expr.value), expr.args[0]))
        return inner, expr.args[1].args, expr.args[2].args[0]

    def _only_where(self, entries: str, tests: tuple[Expr, ...]) -> str:
        if not tests:
            return entries
        return self._say("only_where", entries=entries, condition=self._clause(Expr("and", tests)))


def _group_in(expr: Expr) -> str:
    """The players or the earlier rounds that this is a loop over, and otherwise nothing."""
    group = expr.args[0].op if expr.op == "each" else ""
    return group if group in (PLAYERS, OPPONENTS, EARLIER, PREVIOUS) else ""


def _gives_an_answer(expr: Expr) -> bool:
    return expr.op in OPERATIONS and OPERATIONS[expr.op].gives == "yes/no"


def _is_about_the_round(test: Expr) -> bool:
    return test.op in _COMPARISONS and test.args[0] == _THIS_ROUND and test.args[1].op == "constant"


def last_round(ends_when: Expr | None) -> int | None:
    """The round after which the game is over, whatever happens in it."""
    tests = ends_when.args if ends_when and ends_when.op == "or" else filter(None, [ends_when])
    return min(filter(None, (_last_round_by(_constant_last(test)) for test in tests)), default=None)


def _last_round_by(test: Expr) -> int | None:
    if (
        test.op in ("==", ">=", ">")
        and test.args[0] == _LAST_ROUND
        and isinstance(number := fixed(test.args[1]), int)
    ):
        return number + (test.op == ">") if number > 0 else None
    return None


def _constant_last(test: Expr) -> Expr:
    if test.op in _COMPARISONS and test.args[0].op == "constant":
        return Expr(_MIRRORED.get(test.op, test.op), test.args[::-1])
    return test
