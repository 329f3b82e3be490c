"""What book.yaml offers to its calculations, and none of them takes."""

from regelwerk.diagnostics import warning
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.node import Node


def report_unused_offers(scope: Scope) -> None:
    """A label that only an unused shared step would take gets no warning of its own."""
    waiting: set[str] = set()
    for name, node in scope.shared_steps.items():
        if name not in scope.used_shared_steps:
            waiting |= _keys_within(node)
            message = f"No calculation uses the shared steps `{name}`."
            hint = f"Add `use: [{name}]` to the `scoring` that needs them, or delete them."
            scope.report.diagnostics.append(warning("unused-shared-steps", node.head, message, hint))
    for name, node in scope.labels.items():
        if name not in scope.used_labels and name not in waiting:
            message = f"Nothing takes the label `{name}`."
            hint = (
                "It is meant for an input or value of that name which has no `label` of its own. "
                "Correct the name, or delete the label."
            )
            scope.report.diagnostics.append(warning("unused-label", node.head, message, hint))


def _keys_within(node: Node) -> set[str]:
    return {key for name, inner in node.entries.items() for key in (name, *_keys_within(inner))}
