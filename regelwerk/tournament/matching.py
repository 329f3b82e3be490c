"""A perfect matching of least cost, where a cost has several digits."""

from collections.abc import Mapping
from typing import TypeAlias

# The most important first; no amount of a later digit outweighs one unit of an earlier one.
Cost: TypeAlias = tuple[int, ...]
# As the last digit, a lot leaves a single best matching, so that the order of search cannot matter.
LOT_RANGE = 2**24


def cheapest_matching(nodes: int, costs: Mapping[tuple[int, int], Cost]) -> list[tuple[int, int]]:
    import rustworkx

    # Each base exceeds what a whole matching can cost in that digit. Within the limits on players and
    # rounds, the weights stay inside the library's 128 bits.
    bases = [max(digits) * (nodes // 2) + 1 for digits in zip(*costs.values(), strict=True)]

    def weight(digits: Cost) -> int:
        total = 0
        for base, digit in zip(bases, digits, strict=True):
            total = total * base + base - 1 - digit
        return total + 1

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from([(*edge, weight(digits)) for edge, digits in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(edge), max(edge)) for edge in matching)
