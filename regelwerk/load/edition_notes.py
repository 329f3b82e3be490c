"""changes.yaml: why each edition differs from the one before, and which ids have moved."""

from regelwerk.load.scope import Scope
from regelwerk.load.texts import optional_text, read_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.edition import EditionNotes


def read_edition_notes(node: Node, edition: str, scope: Scope) -> dict[str, EditionNotes]:
    """Only the texts for the book's own `edition` are read: older ones may link to rules that are gone."""
    return {name: _notes(entry, name == edition, scope) for name, entry in node.entries.items()}


def _notes(node: Node, with_texts: bool, scope: Scope) -> EditionNotes:
    reasons = node.entries_of("reasons") if with_texts else {}
    return EditionNotes(
        optional_text(node, "summary", scope) if with_texts else None,
        {name: read_text(reason, scope) for name, reason in reasons.items()},
        {old: new.text for old, new in node.entries_of("moved").items()},
        place=node.head,
    )
