"""A file that a book refers to, such as a picture."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from regelwerk.diagnostics import CommandError


@dataclass(frozen=True)
class BookFile:
    """`name` is its path from the book's folder. The content stays on the disk until somebody needs it.

    `digest` stands for the content in cache keys, stamps and `diff`, so where the folder lies does not count.
    """

    name: str
    digest: str
    size: int
    path: Path = field(compare=False, repr=False)

    def read(self) -> bytes:
        """The very content that was checked when the book was loaded."""
        try:
            with self.path.open("rb") as file:
                content = file.read(self.size + 1)
        except OSError:
            content = None
        if content is None or hashlib.sha256(content).hexdigest() != self.digest:
            raise CommandError(f"{self.path} was changed while it was in use. Run the command again.")
        return content
