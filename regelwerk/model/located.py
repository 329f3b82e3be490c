"""The base of everything that knows where it was written."""

from dataclasses import dataclass, field

from regelwerk.diagnostics import Place


@dataclass(frozen=True)
class Located:
    # Left out of comparisons, so that moving a line is no change of content.
    place: Place = field(compare=False, repr=False, kw_only=True)
