import json
import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCHEMAS = sorted((ROOT / "schemas").glob("*.schema.json"))


@pytest.fixture(scope="module")
def generated():
    return runpy.run_path(ROOT / "tools/reference.py")["Reference"](ROOT / "schemas").text()


def keys_of(part):
    """Every key that a schema defines. What stands under `if` only asks about keys."""
    if isinstance(part, list):
        for inner in part:
            yield from keys_of(inner)
    elif isinstance(part, dict):
        for word, inner in part.items():
            if word in ("properties", "patternProperties"):
                yield from inner.items()
            if word in ("properties", "patternProperties", "$defs"):
                yield from keys_of(list(inner.values()))
            elif word not in ("if", "not"):
                yield from keys_of(inner)


@pytest.mark.parametrize("path", SCHEMAS, ids=lambda path: path.name)
def test_every_key_has_a_description_and_a_row(path, generated):
    keys = list(keys_of(json.loads(path.read_text("utf-8"))))
    assert keys
    assert [key for key, schema in keys if not schema.get("description")] == []
    assert [key for key, _ in keys if key[0] != "^" and not re.search(rf"[`.]{key}`", generated)] == []


def test_the_reference_is_up_to_date(generated):
    written = (ROOT / "docs/reference.md").read_text("utf-8")
    assert written == generated, "docs/reference.md is stale: run `python tools/reference.py`"


def test_its_links_lead_to_headings(generated):
    headings = {
        re.sub("[./]", "", one).lower().replace(" ", "-") for one in re.findall(r"(?m)^#+ (.*)", generated)
    }
    assert set(re.findall(r"\]\(#(.*?)\)", generated)) <= headings
