"""Putting a finished build in place without harming the last one, or anything that is not ours."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from regelwerk.diagnostics import CommandError
from regelwerk.publish import commit
from regelwerk.publish.cache import digest
from regelwerk.publish.tasks import Files

MANIFEST = ".regelwerk-files.json"
STAGING = ".regelwerk-staging"


def write_output(files: Files, out: Path) -> dict[str, str]:
    """Returns each file's hash. Everything that can fail happens before the first file is replaced."""
    hashes = {name: digest(content) for name, content in sorted(files.items())}
    try:
        out.mkdir(parents=True, exist_ok=True)
        with _locked(out) as lock:
            _replace(files, hashes, out.resolve(), lock)
    except OSError as fault:
        raise CommandError(
            f"Nothing in {out} was changed, because it cannot be written: {fault.strerror}. "
            "Make room, or choose another folder with --out."
        ) from None
    return hashes


def is_current(out: Path, hashes: Mapping[str, str]) -> bool:
    """Whether `out` holds exactly this build."""
    if not out.is_dir():
        return False
    with _locked(out):
        return _manifest(out) == hashes and all(_hash_of(out / name) == hashes[name] for name in hashes)


def _replace(files: Files, hashes: dict[str, str], out: Path, lock: tuple[int, ...]) -> None:
    ours = _manifest(out)
    changed = [name for name in hashes if _hash_of(out / name) != hashes[name]]
    for name in changed:
        path = out / name
        if not _stays_inside(out, name) or path.is_dir() or (os.path.lexists(path) and name not in ours):
            raise CommandError(
                f"{path} is in the way, and Regelwerk did not write it. "
                "Move it, or choose another folder with --out."
            )
    # An old file that somebody has changed since is theirs now.
    outdated = [name for name in ours if name not in hashes and _stays_inside(out, name)]
    removals = [name for name in outdated if _hash_of(out / name) == ours[name]]
    # The first manifest claims old and new files, so that a later build can mend after a power cut.
    moves = [(MANIFEST, _listed({**ours, **hashes})), *((name, files[name]) for name in changed)]
    moves.append((MANIFEST, _listed(hashes)))

    staging = out / STAGING
    shutil.rmtree(staging, ignore_errors=True)
    try:
        staging.mkdir()
        for index, (_, content) in enumerate(moves):
            (staging / str(index)).write_bytes(content)
        plan = {"moves": [(str(index), name) for index, (name, _) in enumerate(moves)], "removals": removals}
        (staging / "plan").write_text(json.dumps(plan), "utf-8")
        for folder in {(out / name).parent for name in changed}:
            folder.mkdir(parents=True, exist_ok=True)
            if not os.access(folder, os.W_OK):
                raise PermissionError(0, f"{folder} is read-only")
    except BaseException:
        shutil.rmtree(staging, ignore_errors=True)
        raise
    command = [sys.executable, "-I", "-S", commit.__file__, str(staging / "plan")]
    mover = subprocess.Popen(
        command, start_new_session=True, pass_fds=lock, stderr=subprocess.PIPE, text=True
    )
    complaint = mover.communicate()[1].strip().rpartition("\n")[2]
    if mover.returncode:
        raise CommandError(f"{out} could be updated only in part ({complaint}). Build again to mend it.")


@contextmanager
def _locked(folder: Path) -> Iterator[tuple[int, ...]]:
    """Waits for other builds into the folder. Gives the descriptors that hold the lock."""
    if sys.platform == "win32":
        yield ()
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield (descriptor,)
    finally:
        os.close(descriptor)


def _manifest(out: Path) -> dict[str, str]:
    try:
        listed = json.loads((out / MANIFEST).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return (
        {name: one for name, one in listed.items() if isinstance(one, str)}
        if isinstance(listed, dict)
        else {}
    )


def _listed(hashes: Mapping[str, str]) -> bytes:
    return json.dumps(hashes, indent=0).encode()


def _stays_inside(out: Path, name: str) -> bool:
    return "\0" not in name and (out / name).parent.resolve().is_relative_to(out)


def _hash_of(path: Path) -> str | None:
    try:
        return digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else None
    except OSError:
        return None
