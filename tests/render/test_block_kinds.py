"""A kind of block is its schema, model, loader and one template, and none of them may be lacking."""

import json
from dataclasses import dataclass
from typing import get_args

import pytest
from jinja2 import ChoiceLoader, DictLoader
from support.libraries import BOOK, SCENARIO
from support.pdfs import DECK, load

from regelwerk.language.locale import Locale
from regelwerk.load import blocks as block_loader
from regelwerk.model.blocks import Block, kind_name
from regelwerk.render.blocks import MEDIA
from regelwerk.render.event.pack import pack
from regelwerk.render.print.books import book_documents
from regelwerk.render.print.cards import deck_documents, scenario_card
from regelwerk.render.site.pages import PageMaker, site_pages
from regelwerk.render.templates import _environment
from regelwerk.resources import SCHEMAS, TEMPLATES

KINDS = get_args(Block)
# One block for each key of the schema. Each shows the word `Lantern`.
SAMPLES = {
    "note": "Lantern",
    "example": "Lantern",
    "missing": "Lantern",
    "steps": "[Lantern, Oil]",
    "table": "lights",
    "picture": "{file: lamp.svg, caption: Lantern}",
    "map": "{objects: {lamp: {name: Lantern, size: 4 cm}}}",
    "quote": "{text: Lantern, by: Diogenes}",
    "footnotes": "{lamp: Lantern}",
    "calculation": "light",
    "profile": "{title: Lantern, stats: [[Reach, 4]]}",
    "ruling": "{title: Light, source: Nothing., decision: Lantern, reason: It is dark.}",
}
TABLES = "tables:\n  lights: {columns: {light: Light}, rows: [[Lantern]]}\n"
CALCULATION = """\
title: Light
inputs:
  oil: {label: Oil, range: 0-1}
values:
  reach: {label: Lantern, by: oil, rows: {0: 0, 1: 4}}
"""
EVENT = "format: 1\nbook: demo\nname: Cup\ntables: 1\nstart: '10:00'\nrounds:\n  - scenario: raid\n"


def rendered(folder, block):
    """The HTML of each place that shows running text, with `block` in that text."""
    files = {
        "demo/book.yaml": BOOK + TABLES,
        "demo/tournament.yaml": "announce: [dark]\n",
        "demo/events/cup.yaml": EVENT,
        "demo/calculations/light.yaml": CALCULATION,
        "demo/lamp.svg": '<svg viewBox="0 0 9 9"/>',
        "demo/chapters/dark.yaml": f"title: Dark\ntext: [{block}]\n",
        "demo/scenarios/raid.yaml": SCENARIO.replace("Place five chests.", f"[{block}]"),
        "demo/decks/events.yaml": DECK.replace("Roll again.", f"[{block}]"),
    }
    library = load(folder, files)
    book, locale = library.books["demo"], Locale(library, "en")
    pages = {page.path: page.content for page in site_pages(PageMaker(locale))}
    fronts = {front.name: front for front, _ in deck_documents(book, book.decks[0], locale).fronts}
    return {
        "site": pages["demo/dark"],
        "book": book_documents(book, locale).parts["dark"].body,
        "card": scenario_card(book, book.scenarios[0], locale).body,
        "deck": fronts["Raven"].body,
        "announcement": pack(book, book.events[0], locale).announcement.body,
    }


def test_each_key_of_the_schema_has_a_loader_and_a_sample():
    keys = json.loads((SCHEMAS / "common.schema.json").read_text("utf-8"))["$defs"]["block"]["properties"]
    assert set(keys) == set(block_loader.BLOCK_READERS) == set(SAMPLES)


def test_each_kind_of_the_model_has_a_template():
    assert {file.stem for file in (TEMPLATES / "blocks").iterdir()} == set(map(kind_name, KINDS))


@pytest.mark.parametrize("medium", MEDIA)
@pytest.mark.parametrize("kind", KINDS)
def test_each_template_has_a_macro_for_each_medium(kind, medium):
    macro = getattr(_environment().get_template(f"blocks/{kind_name(kind)}.html").module, medium)
    assert len(macro.arguments) == (3 if medium == "on_card" else 2)


@pytest.mark.parametrize("key", SAMPLES)
def test_each_block_is_shown_in_every_medium(tmp_path, key):
    shown = rendered(tmp_path, f"{{{key}: {SAMPLES[key]}}}")
    lacking = [medium for medium, html in shown.items() if "Lantern" not in html]
    assert lacking == (["announcement"] if key == "calculation" else [])


def test_a_new_kind_needs_no_change_to_any_other_template(tmp_path, monkeypatch):
    @dataclass(frozen=True)
    class PullQuoteBlock:
        words: str

    template = "".join(
        f"{{% macro {medium}(quote, book, most_columns=0) %}}{medium}: {{{{ quote.words }}}}{{% endmacro %}}"
        for medium in MEDIA
    )
    loaders = [DictLoader({"blocks/pull_quote.html": template}), _environment().loader]
    monkeypatch.setattr(_environment(), "loader", ChoiceLoader(loaders))
    monkeypatch.setitem(block_loader.BLOCK_READERS, "note", lambda node, scope: PullQuoteBlock(node.text))
    shown = rendered(tmp_path, "{note: Lantern}")
    assert {place: [one for one in MEDIA if f"{one}: Lantern" in html] for place, html in shown.items()} == {
        "site": ["on_site"],
        "book": ["in_book"],
        "card": ["on_card"],
        "deck": ["on_card"],
        "announcement": ["in_announcement"],
    }
