"""A scenario with a map, for the tests of loading, checking and drawing it."""

from textwrap import dedent, indent

from regelwerk.calc.maps.plan import lay_out
from regelwerk.checks.maps import check_maps
from regelwerk.language.locale import Locale
from regelwerk.load.library import load_library
from regelwerk.model.map import Map
from regelwerk.model.walk import find_all
from support.libraries import BOOK, SCENARIO, write_library

ARMY_SIZE = "settings:\n  army: {label: Army, range: 100-500, step: 100, default: 200}\n"


def load_map(folder, written, book=BOOK):
    """`written` is what stands under `map:`."""
    scenario = f"{SCENARIO}map:\n{indent(dedent(written).strip(), '  ')}\n"
    return load_library(write_library(folder, {"demo/book.yaml": book, "demo/scenarios/raid.yaml": scenario}))


def plan_of(folder, written, book=BOOK):
    loaded = load_map(folder, written, book)
    assert not loaded.diagnostics
    return lay_out(next(find_all(loaded.library, Map)), {}), Locale(loaded.library, "en")


def map_faults(folder, written, book=BOOK):
    loaded = load_map(folder, written, book)
    assert not loaded.diagnostics
    return list(check_maps(loaded.library.books["demo"], Locale(loaded.library, "en")))


def shipped_plan(library, address, **settings):
    book, name = address.split("/")
    return lay_out(next(part.map for _, part in library.books[book].parts() if part.id == name), settings)
