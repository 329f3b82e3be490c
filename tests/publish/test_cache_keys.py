from support.libraries import SCENARIO, write_library

from regelwerk.load.library import load_library
from regelwerk.model.calculation import Calculation
from regelwerk.model.walk import content_text, find_all


def test_a_key_follows_the_content_and_not_the_lines(tmp_path):
    def key(name, scenario):
        folder = write_library(tmp_path / name, {"demo/scenarios/raid.yaml": scenario})
        return content_text(load_library(folder).library)

    assert (
        key("one", SCENARIO) == key("moved", f"\n\n{SCENARIO}") != key("new", SCENARIO.replace("five", "six"))
    )


def test_what_a_book_holds_twice_is_found_once_and_is_in_the_key(shipped):
    book = shipped.books["confrontation-turnier-2008"]
    assert sum(found is book.ranking.game for found in find_all(book, Calculation)) == 1
    assert content_text(book.ranking.game) in content_text(book.ranking)
