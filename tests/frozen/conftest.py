import shutil

import pytest
from support.release import FROZEN


@pytest.fixture
def users_folder(tmp_path, monkeypatch):
    """The working folder is a copy of format-1/, with the library in `rules`."""
    shutil.copytree(FROZEN / "format-1", tmp_path / "user", copy_function=shutil.copyfile)
    monkeypatch.chdir(tmp_path / "user")
    return tmp_path / "user"


@pytest.fixture
def rules_elsewhere(users_folder):
    """Moves the library, and gives the option without which a command cannot find it."""
    (users_folder / "rules").rename(users_folder / "elsewhere")
    return ["--rules", "elsewhere"]
