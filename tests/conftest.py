import pytest
from hypothesis import settings

from regelwerk import pipeline
from regelwerk.resources import SHIPPED_RULES

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shipped():
    """The shipped library, loaded."""
    from support import shipped_library

    return shipped_library()


@pytest.fixture(scope="session")
def public(tmp_path_factory):
    """The shipped library, built once for all tests. Do not change it."""
    out = tmp_path_factory.mktemp("built") / "public"
    pipeline.build(SHIPPED_RULES, out, lambda done, total, label: None)
    return out
