import fcntl
import os

import pytest
from hypothesis import settings
from support.command import regelwerk
from support.libraries import shipped_library

from regelwerk.resources import SHIPPED_RULES

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-expected", action="store_true", help="rewrite the messages in tests/cases")


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """A folder that all workers of one test run share."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if "PYTEST_XDIST_WORKER" in os.environ else base


@pytest.fixture(scope="session", autouse=True)
def _own_cache(run_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REGELWERK_CACHE", str(run_folder / "cache"))
        yield


@pytest.fixture(scope="session")
def shipped():
    """The shipped library, loaded."""
    return shipped_library()


@pytest.fixture(scope="session")
def public(run_folder):
    """The shipped library, built once for all tests. Do not change it."""
    out = run_folder / "public"
    with (run_folder / "public.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not out.exists():
            built = regelwerk("build", SHIPPED_RULES, "--out", out)
            assert built.status == 0, built.err
    return out
