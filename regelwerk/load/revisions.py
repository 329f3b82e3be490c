"""A library as it was in a git revision, read without touching the work tree."""

import os
import subprocess
from pathlib import Path, PurePosixPath

from regelwerk import limits
from regelwerk.diagnostics import CommandError
from regelwerk.load.layout import ATTACHMENTS

_LINK_MODE = "120000"
_FILES_AT_ONCE = 16


def export_revision(revision: str, rules: Path, into: Path) -> None:
    """Copies what `revision` has at the place of the folder `rules` to the folder `into`."""
    if revision.startswith("-") or not revision.isprintable():
        raise CommandError(f"{revision!r} cannot be a revision. Name a commit, branch or tag.")
    unknown = f"`{revision}` is neither a folder nor a git revision"
    if not rules.is_dir() or _git(rules, "rev-parse", "--git-dir") is None:
        raise CommandError(
            f"{unknown}: {rules} is no folder in a git repository. Name the library with --rules."
        )
    commit = _git(rules, "rev-parse", "--verify", "--quiet", f"{revision}^{{commit}}")
    if commit is None:
        raise CommandError(f"{unknown}. `git log --oneline` lists the revisions.")
    # Run in a folder, ls-tree lists only what lies in it.
    files = _files(_git(rules, "ls-tree", "-r", "-l", "-z", commit.decode().strip()) or b"", revision)
    if not files:
        raise CommandError(
            f"The revision `{revision}` has nothing in {rules}. Name the library with --rules."
        )
    # A few at a time, so that a book's pictures are never all in memory.
    names = list(files)
    for first in range(0, len(names), _FILES_AT_ONCE):
        _write({name: files[name] for name in names[first : first + _FILES_AT_ONCE]}, revision, rules, into)


def _write(files: dict[PurePosixPath, str], revision: str, rules: Path, into: Path) -> None:
    contents = _git(rules, "cat-file", "--batch", feed="".join(f"{blob}\n" for blob in files.values())) or b""
    position = 0
    for name in files:
        start = contents.find(b"\n", position) + 1
        header = contents[position:start].split()
        if len(header) != 3:
            raise CommandError(f"git cannot read {name} in `{revision}`. Fetch the whole repository.")
        position = start + int(header[2]) + 1
        (into / name).parent.mkdir(parents=True, exist_ok=True)
        (into / name).write_bytes(contents[start : position - 1])


def _files(listing: bytes, revision: str) -> dict[PurePosixPath, str]:
    """The files that a library can use, with their objects' names."""
    files = {}
    for line in filter(None, os.fsdecode(listing).split("\0")):
        details, _, name = line.partition("\t")
        mode, kind, blob, size = details.split()
        path = PurePosixPath(name)
        hidden = any(part.startswith(".") or "\\" in part or ":" in part for part in path.parts)
        if kind != "blob" or hidden or path.is_absolute():
            continue
        if mode == _LINK_MODE:
            raise CommandError(f"In `{revision}`, {name} is a link, which could lead out of the library.")
        most = limits.PICTURE_BYTES if path.suffix.lower() in ATTACHMENTS else limits.FILE_BYTES
        if size.isdigit() and int(size) > most:
            if path.suffix.lower() in (".yaml", ".yml"):
                raise CommandError(f"In `{revision}`, {name} has more than {limits.FILE_BYTES} bytes.")
            continue
        files[path] = blob
    return files


def _git(folder: Path, *words: str, feed: str = "") -> bytes | None:
    """What git prints, or None if it fails."""
    try:
        done = subprocess.run(["git", *words], cwd=folder, input=feed.encode(), capture_output=True)
    except FileNotFoundError:
        raise CommandError("Reading a revision needs git. Install it, or name two folders.") from None
    return None if done.returncode else done.stdout
