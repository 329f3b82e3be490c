"""Installed outside the checkout. The dependencies are borrowed from the tests' environment."""

import ast
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from support.libraries import write_library

ROOT = Path(__file__).parent.parent
PROJECT = ["regelwerk", "rules", "schemas", "site", "templates", "pyproject.toml", "README.md", "build.py"]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir"]
WITHOUT_PANGO = """
import cffi, sys
def dlopen(self, name, flags=0):
    raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = dlopen
from regelwerk.cli.main import main
sys.exit(main())
"""


def run(*command, cwd=None, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel_from(origin, tmp_path):
    source = tmp_path / "source"
    source.mkdir()
    for name in PROJECT:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, source / name)
    if origin == "git":
        git = [
            "git",
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.org",
            "-c",
            "commit.gpgsign=false",
        ]
        for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test"]):
            run(*git, *words, cwd=source)
    run(*PIP, "wheel", *OFFLINE, "-w", tmp_path, f"git+{source.as_uri()}" if origin == "git" else source)
    shutil.rmtree(source)
    return next(tmp_path.glob("*.whl"))


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_builds_the_shipped_books_and_a_folder_of_ones_own(origin, tmp_path, public):
    environment, work = tmp_path / "environment", tmp_path / "work"
    venv.create(environment)
    run(*PIP, "--python", environment / "bin/python", "install", *OFFLINE, wheel_from(origin, tmp_path))
    (packages,) = environment.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    work.mkdir()
    where = run(environment / "bin/python", "-c", "import regelwerk; print(regelwerk.__file__)", cwd=work)
    assert where.startswith(str(packages))

    # Both origins give the same package, so the second build of the shipped books comes from the cache.
    run(environment / "bin/regelwerk", "build", cwd=work)
    for name in ("en/alkemy/katakomben.html", "pdf/de/confrontation-szenarien/grenzsteine.pdf"):
        assert (work / "public" / name).read_bytes() == (public / name).read_bytes()

    write_library(work / "rules")
    run(environment / "bin/regelwerk", "build", cwd=work)
    assert "Place five chests" in (work / "public/demo/raid.html").read_text("utf-8")
    assert (work / "public/pdf/en/demo/raid.pdf").read_bytes().startswith(b"%PDF")
    assert not (work / "public/alkemy").exists()


def test_without_pango_only_the_build_fails_and_says_what_to_install(tmp_path):
    write_library(tmp_path / "rules")
    python = [sys.executable, "-c", WITHOUT_PANGO]
    assert "0 errors" in run(*python, "check", cwd=tmp_path)
    assert "Player A wins 3 : 0" in run(*python, "calc", "demo/raid", "a.chests=5", cwd=tmp_path)
    environment = {**os.environ, "REGELWERK_CACHE": str(tmp_path / "cache")}
    built = subprocess.run([*python, "build"], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (built.returncode, built.stdout) == (1, "")
    assert "libpango-1.0-0" in built.stderr
    assert "Traceback" not in built.stderr


def normalised(name):
    return re.sub(r"[-_.]+", "-", name).lower()


def test_what_the_package_imports_is_declared_and_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = {normalised(line) for line in (ROOT / "constraints.txt").read_text().splitlines()}
    assert set(map(normalised, project["dependencies"] + project["optional-dependencies"]["dev"])) <= pins

    declared = {normalised(line.partition("==")[0]) for line in project["dependencies"]}
    modules = set()
    for path in (ROOT / "regelwerk").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = (
                    [node.module] if isinstance(node, ast.ImportFrom) else [one.name for one in node.names]
                )
                modules.update(name.partition(".")[0] for name in names)
    providers = packages_distributions()
    foreign = modules - set(sys.stdlib_module_names) - {"regelwerk"}
    assert [name for name in foreign if not declared & set(map(normalised, providers[name]))] == []
