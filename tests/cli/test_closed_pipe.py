"""A command does its work, and ends with its own status, when nobody reads what it prints."""

import os
import subprocess
import sys

import pytest
from support.libraries import write_library


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def command(*words):
    return [sys.executable, "-m", "regelwerk", *map(str, words)]


def test_a_build_is_finished(tmp_path, closed_pipe):
    words = command("build", write_library(tmp_path / "rules"), "--out", tmp_path / "out", "--no-cache")
    assert subprocess.run(words, stdout=closed_pipe, stderr=closed_pipe).returncode == 0
    assert (tmp_path / "out/pdf/en/demo/raid.pdf").is_file()


@pytest.mark.parametrize(("files", "status"), [({}, 0), ({"demo/book.yaml": "{"}, 1)])
def test_check_keeps_its_status(tmp_path, closed_pipe, files, status):
    words = command("check", write_library(tmp_path, files))
    done = subprocess.run(words, stdout=closed_pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (status, b"")


def test_help_gives_no_traceback(closed_pipe):
    done = subprocess.run(command("check", "--help"), stdout=closed_pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_batch_does_not_wait_for_more_games(tmp_path, closed_pipe):
    words = command("calc", "demo/raid", "--batch", "-", "--rules", write_library(tmp_path))
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=closed_pipe) as process:
        process.stdin.write(b"{}\n")
        process.stdin.flush()
        assert process.wait(timeout=120) == 0
