"""The page on which a player keeps an army list."""

from dataclasses import replace

from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.model.calculation import Calculation, Input
from regelwerk.model.text import Text

# No id has an underscore, so no chapter or scenario can take this page's place.
ARMY_PAGE = "army_list"
ARMY_FILES = (
    "assets/storage/files.js",
    *(f"assets/army/{name}.css" for name in ("army", "lists")),
    *(f"assets/army/{name}.js" for name in ("yaml", "file", "lists", "sheet", "army")),
)


def army_form(book: Book, locale: Locale) -> Calculation | None:
    """The book's limits, asking also for the player and the army's name, to be kept and shared with them."""
    if not (book.tournament and book.tournament.army_list):
        return None
    calculation = book.all_calculations[book.tournament.army_list]
    place = calculation.place
    added_inputs = (
        Input(
            f"_{key}",
            Text({locale.language: locale.say(f"army.{key}")}, place=place),
            "text",
            "",
            place=place,
        )
        for key in ("player", "name")
    )
    return replace(calculation, inputs=(*added_inputs, *calculation.inputs))
