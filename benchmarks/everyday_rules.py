"""Random scoring rules of the kinds that rulebooks have. Each ends in a key, for a table to look up.

The least and most that the key can be are reasoned out here, and owe nothing to the prover.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction


@dataclass
class Rule:
    """`game` makes random inputs, which may be refused. `settings` and `figures` belong in book.yaml."""

    key: str
    least: object
    most: object
    game: Callable
    calculation: dict
    is_whole: bool = False
    settings: dict = field(default_factory=dict)
    figures: dict = field(default_factory=dict)


def number(low, high=None, **more):
    return {
        "label": "Number",
        "range": f"{low}+" if high is None else f"{low}-{high}",
        "default": low,
        **more,
    }


def required(that, **more):
    return {"that": that, "otherwise": "That cannot happen.", **more}


def both(make):
    return {"a": make(), "b": make()}


def lead_in_percent(r):
    low, high = r.choice([(1, None), (100, None), (500, 3000), (10, 400)])
    is_capped = r.random() < 0.6

    def game():
        size = r.randint(low, high or 3000)
        return {"size": size, **both(lambda: {"vp": r.randint(0, size)})}

    key = r.choice(["abs(a.vp - b.vp) / size * 100", "100 * abs(vp - opponent.vp) / size", "vp * 100 / size"])
    inputs = {"size": number(low, high, shared="yes"), "vp": number(0)}
    rules = {"players": 2, "inputs": inputs, "require": [required("vp <= size")] * is_capped}
    return Rule(key, 0, 100 if is_capped else None, game, rules)


def share_of_both(r):
    high, scale = r.choice([None, 20, 150, 2000]), r.choice([1, 10, 12, 100])
    key, least = r.choice(
        [
            (f"({scale} * vp / (vp + opponent.vp) if vp + opponent.vp > 0 else 0)", 0),
            (f"vp / max(1, a.vp + b.vp) * {scale}", 0),
            (f"(vp - opponent.vp) / (a.vp + b.vp + 1) * {scale}", -scale),
        ]
    )
    rules = {"players": 2, "inputs": {"vp": number(0, high)}}
    return Rule(key, least, scale, lambda: both(lambda: {"vp": r.randint(0, high or 500)}), rules)


def odds(r):
    attack, defence, bonus = r.choice([12, 60, 400]), r.choice([10, 45, 300]), r.randint(1, 4)
    inputs = {"attack": number(0, attack), "defence": number(1, defence), "cover": number(0, bonus)}
    key, most = r.choice(
        [
            ("attack / defence", attack),
            ("attack / (defence + cover)", attack),
            ("attack * 2 / (defence * (1 + cover))", 2 * attack),
            ("(attack + cover) / defence", attack + bonus),
        ]
    )

    def game():
        return {
            "attack": r.randint(0, attack),
            "defence": r.randint(1, defence),
            "cover": r.randint(0, bonus),
        }

    return Rule(key, 0, most, game, {"inputs": inputs})


def product_of_inputs(r):
    highs = dict(zip("xyz", (r.choice([6, 30, 200]), r.choice([5, 12, 90]), r.choice([3, 10])), strict=True))
    x, y, z = highs.values()
    key, least, most = r.choice(
        [
            ("x * y + z", 0, x * y + z),
            ("x * y * z", 0, x * y * z),
            ("x * x + y * z", 0, x * x + y * z),
            ("(x - y) * z", -y * z, x * z),
            ("x * max(y, z)", 0, x * max(y, z)),
        ]
    )
    inputs = {name: number(0, high) for name, high in highs.items()}
    return Rule(
        key, least, most, lambda: {n: r.randint(0, h) for n, h in highs.items()}, {"inputs": inputs}, True
    )


def interest(r):
    turns, upkeep, stock, rate = r.randint(1, 6), r.randint(0, 3), r.choice([100, 1000]), r.choice([20, 100])
    values = {f"v{turn + 1}": f"v{turn} * (1 + rate / 100) - {upkeep}" for turn in range(turns)}
    rules = {"inputs": {"v0": number(0, stock), "rate": number(0, rate)}, "values": values}
    least = None if upkeep else 0
    return Rule(
        f"v{turns}", least, None, lambda: {"v0": r.randint(0, stock), "rate": r.randint(0, rate)}, rules
    )


def measured_distance(r):
    reach, is_open = r.choice([30, 120]), r.random() < 0.3
    inputs = {"moved": number(0, None if is_open else reach, type="decimal"), "speed": number(2, 20)}
    key, most = r.choice([("moved / speed", Fraction(reach, 2)), ("moved * speed / 10", 2 * reach)])

    def game():
        return {"moved": Fraction(r.randint(0, reach * 10), 10), "speed": r.randint(2, 20)}

    return Rule(key, 0, None if is_open else most, game, {"inputs": inputs})


def figure_of_a_setting(r):
    step, count = r.choice([50, 100, 250]), r.randint(3, 20)
    formula, least, most = r.choice(
        [(f"size / {step}", 1, count), (f"ceil(size / {2 * step}) + 1", 2, math.ceil(count / 2) + 1)]
    )
    key, most, is_whole = r.choice(
        [
            ("a.held + b.held", most, True),
            ("held * markers", most * most, True),
            ("held / markers * 100", 100, False),
            (f"held * size / {step}", most * count, True),
        ]
    )
    inputs = {"held": number(0)}
    setting = number(step, step * count, step=step)
    if r.random() < 0.3:
        inputs["size"] = {**setting, "shared": "yes"}
    rules = {"players": 2, "inputs": inputs, "require": [required("a.held + b.held <= markers")]}

    def game():
        return {
            "size": step * r.randint(1, count),
            **both(lambda: {"held": r.randint(0, least + count // 2)}),
        }

    return Rule(key, 0, most, game, rules, is_whole, {"size": setting}, {"markers": formula})


def losses_against_a_setting(r):
    low, high, step = r.choice([(500, 3000, 250), (100, 800, 1), (20, 200, 5)])
    rules = {"inputs": {"lost": number(0)}, "require": [required("lost <= size")]}
    key, most = r.choice(
        [("lost / size * 100", 100), ("lost / quarter", 4), ("(size - lost) * 10 / size", 10)]
    )

    def game():
        size = r.randrange(low, high + 1, step)
        return {"size": size, "lost": r.randint(0, size)}

    return Rule(
        key, 0, most, game, rules, False, {"size": number(low, high, step=step)}, {"quarter": "size / 4"}
    )


def average_of_dice(r):
    faces, scale = r.choice([6, 6, 8, 10, 20]), r.choice([1, 1, 10])
    if r.random() < 0.5:
        inputs, total, count = {"rolls": number(1, faces, per_round="yes")}, "sum(rolls)", "count(rolls)"
        wrap = int
    else:
        inputs = {"rolls": {"label": "Rolls", "fields": {"pips": number(1, faces)}}}
        total, count = "sum(roll.pips for roll in rolls)", "count(rolls)"

        def wrap(pips):
            return {"pips": pips}

    def game():
        return {"rolls": [wrap(r.randint(1, faces)) for _ in range(r.randint(1, 8))]}

    rules = {"inputs": inputs, "require": [required(f"{count} >= 1")]}
    return Rule(f"{total} / {count}" + f" * {scale}" * (scale > 1), scale, faces * scale, game, rules)


def best_of(r):
    wins, has_draws = r.choice([2, 2, 3, 4]), r.random() < 0.5
    rules = {
        "players": 2,
        "inputs": {"won": {"label": "Won", "type": "yes/no", "per_round": "yes"}},
        "values": {"wins": r.choice(["count(won)", "sum(won)"])},
        "require": [required(f"a.won + b.won {'<=' if has_draws else '=='} 1", for_each="round")],
        "ends_when": f"wins >= {wins}",
    }
    key, least, most = r.choice(
        [("wins", 0, wins), ("wins - opponent.wins", -wins, wins), ("a.wins + b.wins", 0, 2 * wins - 1)]
    )

    def game():
        winners = r.choices("ab-" if has_draws else "ab", k=r.randint(1, 2 * wins))
        return {side: {"won": [one == side for one in winners]} for side in "ab"}

    return Rule(key, least, most, game, rules, True)


def points_by_round(r):
    held, points, rounds = r.randint(2, 6), r.randint(1, 5), r.randint(3, 8)
    each = r.choice([{"each": "held", "gives": points}, {"gives": "held * round_number"}])
    best = held * (points if "each" in each else rounds)
    rules = {
        "inputs": {"held": number(0, held, per_round="yes")},
        "values": {"scored": {"label": "Scored", "for_each": "round", **each}},
    }
    if "each" in each and r.random() < 0.5:
        goal = r.randint(best, 4 * best)
        rules["ends_when"], most = f"sum(scored) >= {goal}", goal - 1 + best
    else:
        limit = r.choice(
            [required(f"count(held) <= {rounds}"), required(f"round_number <= {rounds}", for_each="round")]
        )
        rules["require"], most = [limit], best * rounds

    def game():
        return {"held": [r.randint(0, held) for _ in range(r.randint(1, rounds))]}

    return Rule("sum(scored)", 0, most, game, rules, True)


def hit_rate(r):
    shots = r.choice([5, 12, 40])
    inputs = {name: number(0, shots, per_round="yes") for name in ("hits", "shots")}
    rules = {"inputs": inputs, "require": [required("hits <= shots", for_each="round")]}
    key = r.choice(
        ["(sum(hits) / sum(shots) * 100 if sum(shots) > 0 else 0)", "100 * sum(hits) / max(1, sum(shots))"]
    )

    def game():
        fired = [r.randint(0, shots) for _ in range(r.randint(1, 6))]
        return {"shots": fired, "hits": [r.randint(0, one) for one in fired]}

    return Rule(key, 0, 100, game, rules)


def army_shares(r):
    cost, size = r.choice([20, 150]), r.choice([5, 20])
    fields = {"cost": number(1, cost), "models": number(1, size), "hero": {"label": "Hero", "type": "yes/no"}}
    rules = {
        "inputs": {"units": {"label": "Units", "fields": fields}},
        "values": {"price": {"for_each": "unit in units", "gives": "unit.cost * unit.models"}},
        "require": [required("count(units) >= 1")],
    }
    key, least, most = r.choice(
        [
            ("sum(u.price for u in units if u.hero) / sum(price) * 100", 0, 100),
            ("count(u for u in units if u.hero) / count(units) * 100", 0, 100),
            ("max(price) / sum(price) * 100", 0, 100),
            ("sum(price) / sum(u.models for u in units)", 1, cost),
            ("sum(u.cost for u in units) / count(units)", 1, cost),
        ]
    )

    def unit():
        return {"cost": r.randint(1, cost), "models": r.randint(1, size), "hero": r.random() < 0.4}

    return Rule(key, least, most, lambda: {"units": [unit() for _ in range(r.randint(1, 6))]}, rules)


KINDS = [
    lead_in_percent,
    share_of_both,
    odds,
    product_of_inputs,
    interest,
    measured_distance,
    figure_of_a_setting,
    losses_against_a_setting,
    average_of_dice,
    best_of,
    points_by_round,
    hit_rate,
    army_shares,
]
