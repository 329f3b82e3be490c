"""What the search finds in the shipped books, run under Node."""

from pathlib import Path

import pytest
from support.search import Search, labelled_queries, missed_queries

GERMAN = {
    "umlauts": [
        ("kurbis", "Kürbisernte"),
        ("kuerbis", "Kürbisernte"),
        ("KÜRBIS", "Kürbisernte"),
        ("Zah", "Zäh"),
        ("armeegroesse", "Armeegröße"),
        ("Fluß", "Den Fluss überqueren"),
    ],
    "parts of compounds": [
        ("schaf", "Schafsjagd"),
        ("ernte", "Kürbisernte"),
        ("deckung", "Deckung: Teildeckung und Volldeckung"),
    ],
    "inflected forms": [
        ("Grenzsteinen", "Grenzsteine"),
        ("Baume", "Baum fällt!"),
        ("Anführers", "Anführer"),
        ("Wälder", "Wald und Sumpf"),
    ],
    "words typed apart": [("schnitter punkte", "Schnitterpunkte"), ("krieg maschine", "Kriegsmaschinen")],
    "words typed together": [("baumfällt", "Baum fällt!"), ("Bombenschaden", "Schaden einer Bombe")],
    "one typo": [
        ("Schafsjgad", "Schafsjagd"),
        ("Sichtline", "Sichtlinie"),
        ("Nebell", "Nebel"),
        ("Maroeur", "Marodeur"),
        ("Kierbisernte", "Kürbisernte"),
    ],
    "synonyms and abbreviations": [("Aufklärer", "Kundschafter"), ("KK", "Kampfkraft")],
    "names, numbers and questions": [
        ("Angriffswucht/X", "Angriffswucht/X"),
        ("1.2.5", "Zäh"),
        ("wie lange dauert ein Spiel", "Spieldauer"),
    ],
}


@pytest.fixture(scope="module")
def search(shipped, tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    return {language: Search(shipped, language, folder) for language in shipped.languages}


@pytest.mark.parametrize("kind", GERMAN)
def test_it_is_among_the_first_three(search, kind):
    answers = search["de"].answers(query for query, _ in GERMAN[kind])
    for (query, title), answer in zip(GERMAN[kind], answers, strict=True):
        assert title in [hit["title"] for hit in answer["hits"][:3]], query


@pytest.mark.parametrize(
    ("language", "query", "title"),
    [
        ("de", "Sichtlinie", "Sichtlinie"),
        ("de", "kontrolle", "Kontrolle von Objekten"),
        ("de", "Zäh", "Zäh"),
        ("de", "kurbis", "Kürbisernte"),
        ("de", "Nahkampf", "Nahkampf"),
        ("de", "drucken", "Drucken"),
        ("de", "Ergebniszettel", "Drucken"),
        ("de", "Armeeliste drucken", "Armeeliste prüfen und drucken"),
        ("de", "Regel 1.2.5", "Zäh"),
        ("en", "rally", "Rallying"),
        ("en", "pumpkin", "Pumpkin Harvest"),
        ("en", "Schnitterpunkte", "Reaper points"),
    ],
)
def test_what_is_meant_comes_first_and_a_rule_before_its_term(search, language, query, title):
    first = search[language].answer(query)["hits"][0]
    assert first["title"] == title
    assert "glossary" not in first["address"]


def test_a_part_has_to_be_a_word_of_the_compound(search):
    assert not [title for title in search["de"].titles("schaf") if "Meisterschaft" in title]


def test_two_typos_in_a_short_word_are_another_word(search):
    assert not search["de"].titles("Kanapé"), "not every rule that says “kann”"


def test_english_does_not_search_the_german_text(search):
    assert not search["en"].titles("höchstens")


@pytest.mark.parametrize(
    ("language", "query", "anchor", "line"),
    [
        ("de", "Wann habe ich Deckung?", "deckung", ""),
        ("en", "Do I have line of sight?", "sichtlinie", ""),
        ("en", "line of site", "sichtlinie", ""),
        ("en", "LoS", "sichtlinie", ""),
        ("de", "LoS", "sichtlinie", ""),
        ("en", "VPs", "ergebnis", ""),
        ("de", "Wer kontrolliert das Ziel?", "kontrolle", ""),
        ("de", "gezogen", "marodeur", "zieh"),
        ("en", "forest", "gelaendeeffekte", "wood"),
        ("en", "Does a forest block line of sight?", "gelaendeeffekte", "wood"),
        ("de", "Wald Sichtlinie", "gelaendeeffekte", "Wald"),
    ],
)
def test_questions_as_players_type_them(search, language, query, anchor, line):
    answer = search[language].answer(query)
    lines = [hit["line"] for hit in answer["hits"][:3] if hit["address"].endswith(f"#{anchor}")]
    assert lines, answer["hits"][:3]
    assert line.lower() in lines[0].lower()
    assert not answer["corrections"]


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize(("half", "most_missed"), [("tuning", 2), ("held-out", 3)])
def test_model_labelled_queries_keep_finding_their_rule(search, language, half, most_missed):
    """A floor against regressions. Do not tune on the held-out half, or docs/search.md loses its figure."""
    labelled = labelled_queries(Path(__file__).with_name("search_queries") / f"{half}.tsv", language)
    assert len(labelled) == 50
    missed = missed_queries(search[language], labelled)
    assert len(missed) <= most_missed, missed
