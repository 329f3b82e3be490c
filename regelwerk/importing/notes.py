"""What an import could not carry over or had to guess, and why it refuses a file."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from regelwerk.diagnostics import InputError, Place, error, printable
from regelwerk.importing.document import Origin

_QUOTED_CHARACTERS = 60


@dataclass
class ImportNotes:
    losses: list[tuple[Origin, str]] = field(default_factory=list)
    guesses: list[tuple[Origin, str]] = field(default_factory=list)

    def lost(self, origin: Origin, message: str) -> None:
        self.losses.append((origin, message))

    def guessed(self, origin: Origin, message: str) -> None:
        self.guesses.append((origin, message))

    def lines(self, most: int | None = None) -> Iterator[str]:
        """With `most`, only so many notes of each kind."""
        for heading, notes in (("Not carried over:", self.losses), ("Guessed:", self.guesses)):
            distinct = sorted(dict.fromkeys(notes), key=lambda note: note[0])
            if distinct:
                yield heading
                yield from (printable(f"  {origin}: {message}") for origin, message in distinct[:most])
                if most is not None and len(distinct) > most:
                    yield f"  … and {len(distinct) - most} more."
                yield ""


def quoted(words: str) -> str:
    words = " ".join(words.split())
    return f"“{words[:_QUOTED_CHARACTERS]}{'…' if words[_QUOTED_CHARACTERS:] else ''}”"


def refusal(path: Path, message: str, hint: str, code: str = "cannot-import") -> InputError:
    return InputError(error(code, Place(str(path)), message, hint))
