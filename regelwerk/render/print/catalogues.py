"""Whether a catalogue's columns fit across a page of the book."""

from regelwerk.language.locale import Locale
from regelwerk.model.catalogue import Catalogue
from regelwerk.render.print.wide_tables import split_profile


def catalogue_fits_a_table(catalogue: Catalogue, locale: Locale, most_columns: int = 12) -> bool:
    def longest(cells: list[object]) -> str:
        return max((locale.show(cell) for cell in cells), key=len)

    names = ("", longest([entry.title for entry in catalogue.entries]))
    stats = [
        (locale.plain(field.label), longest([entry.shown(field) or "" for entry in catalogue.entries]))
        for field in catalogue.stats
    ]
    return len(split_profile([names, *stats], locale, most_columns)) == 1
