"""A table of entries that lies among the catalogues, but belongs to none."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from regelwerk.diagnostics import Diagnostic, Place, warning
from regelwerk.load.layout import TABLE_ENDINGS
from regelwerk.load.yaml.files import is_ignored
from regelwerk.load.yaml.node import Node


def unnamed_csv_files(book_folder: Path, catalogues: Iterable[Node]) -> Iterator[Diagnostic]:
    named = {node.text_of("file").replace("\\", "/").removeprefix("./") for node in catalogues}
    for path in sorted(book_folder.glob("catalogues/*")):
        name = f"catalogues/{path.name}"
        if path.suffix.lower() in TABLE_ENDINGS and not is_ignored(path.name) and name not in named:
            hint = (
                f"Write `{path.stem}.yaml` beside it, with a title, a summary, the fields and `file: {name}`."
            )
            yield warning("file-name", Place(str(path)), "No catalogue reads this file.", hint)
