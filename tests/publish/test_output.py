"""The last good output stays whole, and what is not ours stays untouched."""

import errno
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from regelwerk import CommandError
from regelwerk.publish.output import MANIFEST, STAGING, is_current, write_output


def version(mark, count=30):
    return {f"book/{number}.html": mark for number in range(count)} | {f"only/{mark.decode()}.pdf": mark}


def contents(out):
    files = (path for path in out.rglob("*") if path.is_file() and STAGING not in path.parts)
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in files if path.name != MANIFEST}


def test_our_old_files_go_and_other_peoples_stay(tmp_path):
    write_output({"gone/a.html": b"1", "book/edited.html": b"1", "book/b.html": b"1"}, tmp_path)
    theirs = {"CNAME": b"host", "book/notes.txt": b"mine", "book/edited.html": b"changed by hand"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    write_output({"book/b.html": b"2"}, tmp_path)
    assert contents(tmp_path) == {**theirs, "book/b.html": b"2"}
    assert not (tmp_path / "gone").exists()


def test_a_file_that_is_not_ours_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(CommandError, match="did not write it"):
        write_output({"a.html": b"1", "index.html": b"1"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"my home page"}


def test_neither_a_link_nor_the_manifest_leads_outside(tmp_path):
    out, outside = tmp_path / "out", tmp_path / "outside"
    hashes = write_output({"x": b"1"}, outside)
    write_output({}, out)
    (out / MANIFEST).write_text(json.dumps({"../outside/x": hashes["x"], str(outside / "x"): hashes["x"]}))
    write_output({}, out)
    (out / "book").symlink_to(outside)
    with pytest.raises(CommandError):
        write_output({"book/new.html": b"1"}, out)
    assert contents(outside) == {"x": b"1"}


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_full_disk_or_an_interrupt_changes_nothing(tmp_path, monkeypatch, fault):
    hashes = write_output(version(b"old"), tmp_path)
    write_bytes = Path.write_bytes

    def failing(path, content):
        if path.name == "20":
            raise fault
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", failing)
    with pytest.raises((CommandError, KeyboardInterrupt)):
        write_output(version(b"new"), tmp_path)
    assert contents(tmp_path) == version(b"old")
    assert is_current(tmp_path, hashes)
    assert not (tmp_path / STAGING).exists()


@pytest.mark.parametrize(
    ("watched", "expected"), [(f"{STAGING}/5", (b"old", b"new")), ("book/0.html", (b"new",))]
)
def test_a_build_that_is_killed_while_writing_leaves_one_whole_version(tmp_path, watched, expected):
    write_output(version(b"old", 3000), tmp_path)
    script = (
        "import sys, pathlib; from regelwerk.publish.output import write_output\n"
        "files = {f'book/{n}.html': b'new' for n in range(3000)} | {'only/new.pdf': b'new'}\n"
        "write_output(files, pathlib.Path(sys.argv[1]))"
    )
    build = subprocess.Popen([sys.executable, "-c", script, tmp_path], start_new_session=True)
    while build.poll() is None:
        try:
            if (tmp_path / watched).read_bytes() == b"new":
                os.killpg(build.pid, signal.SIGKILL)
                break
        except FileNotFoundError:
            continue
    build.wait()
    assert not is_current(tmp_path, {})  # waits for the lock
    assert contents(tmp_path) in [version(mark, 3000) for mark in expected]
    write_output(version(b"next"), tmp_path)
    assert contents(tmp_path) == version(b"next")


def test_builds_at_once_do_not_mix(tmp_path):
    versions = [version(str(number).encode(), 200) for number in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda files: write_output(files, tmp_path), versions))
    assert contents(tmp_path) in versions
