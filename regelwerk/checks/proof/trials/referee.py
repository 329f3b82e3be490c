"""Playing trial games within an amount of work that is counted, not timed."""

from regelwerk import limits
from regelwerk.checks.proof.faults import Fault, PlayedGame, play
from regelwerk.checks.proof.trials.games import Entered, series_of
from regelwerk.diagnostics import Place
from regelwerk.model.calculation import Calculation, Step
from regelwerk.model.formula import Expr
from regelwerk.model.sides import OPPONENTS, PLAYERS
from regelwerk.model.table import Row
from regelwerk.model.walk import find_all

# A game that is too large to score is refused, which is no fault of the rules.
_FAULTS = ("table-gap", "table-overlap", "division-by-zero")
_WORK_PER_GAME = 40


class Referee:
    """Keeps the first game for each mistake, and the rows that games have used."""

    def __init__(self, calculation: Calculation) -> None:
        self.calculation = calculation
        self.faults: dict[object, Fault] = {}
        self.rows: set[Place] = set()
        self.work_left = limits.TRIAL_WORK
        self.has_skipped = False
        self._sizes = _sizes_by_loop_depth(calculation)

    def work_for(self, game: Entered) -> int:
        lengths = [len(lists[0]) for lists in series_of(self.calculation, game)]
        longest = max(lengths, default=0)
        work = sum(lengths) * 4 + sum(size * (1 + longest) ** depth for depth, size in self._sizes.items())
        work *= max(1, len(self.calculation.sides))
        return _WORK_PER_GAME + work * (1 + longest // 2 if self.calculation.ends_when else 1)

    def play(self, game: Entered) -> PlayedGame:
        """A game that would take too much of the work counts as refused."""
        work = self.work_for(game)
        if work > min(limits.TRIAL_WORK // 20, self.work_left):
            self.work_left -= 1 + limits.TRIAL_WORK // 1000
            self.has_skipped = True
            return PlayedGame()
        self.work_left -= work
        played = play(self.calculation, game)
        if played.fault and played.fault.problem.code not in _FAULTS:
            self.work_left -= limits.TRIAL_WORK // 4 if played.fault.problem.code == "too-much-work" else 0
            return PlayedGame()
        if played.fault:
            self.faults.setdefault(played.fault.mistake, played.fault)
        self.rows |= played.rows
        return played


def _sizes_by_loop_depth(calculation: Calculation) -> dict[int, int]:
    """How many operations stand outside of any loop, inside one loop, and so on."""
    sizes = dict.fromkeys((0, 1), len(calculation.inputs))

    def measure(expr: Expr, depth: int, times: int = 1) -> None:
        sizes[depth] = sizes.get(depth, 0) + times
        for index, argument in enumerate(expr.args):
            if expr.op == "each" and index > 0 and expr.args[0].op in (PLAYERS, OPPONENTS):
                measure(argument, depth, times * len(calculation.sides))
            else:
                measure(argument, depth + (expr.op == "each" and index > 0), times)

    parts: list[tuple[object, int]] = [
        ((calculation.winner, calculation.ends_when, calculation.all_win_when), 0)
    ]
    parts += [(value, 1 if value.loop else 0) for value in calculation.values]
    parts += [(requirement, len(requirement.loops)) for requirement in calculation.requirements]
    for part, depth in parts:
        steps, rows = (len(list(find_all(part, kind))) for kind in (Step, Row))
        sizes[depth] = sizes.get(depth, 0) + 4 * steps + rows
        for expr in find_all(part, Expr):
            measure(expr, depth)
    return sizes
