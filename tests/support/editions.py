"""A small book with a kept edition 1.0, and an edition 1.1 that differs from it in every way."""

from support.command import regelwerk
from support.libraries import BOOK, SCENARIO, write_library

CHAPTER = """\
title: Basics
number: 1
rules:
  moving: {title: Moving, text: A figure moves up to 10 cm in a straight line.}
  jumping: {title: Jumping, text: A figure jumps over one chest.}
  hiding:
    title: Hiding
    text:
      - A figure may hide behind a chest.
      - ruling: {title: Lids, source: It is silent., decision: Lids count., reason: They are tall.}
  resting: {title: Resting, text: A figure may rest.}
"""
DECK = """\
title: Events
summary: Draw one.
kinds:
  weather:
    title: Weather
    cards:
      rain: {title: Rain, text: It rains.}
      fog: {title: Fog, text: Nobody sees.}
      hail: {title: Hail, text: Ice falls.}
"""
FIRST = {
    "library.yaml": "format: 1\ntitle: Club\nsite_url: https://example.org/\n",
    "demo/book.yaml": BOOK.replace("edition: 1", 'edition: "1.0"'),
    "demo/chapters/basics.yaml": CHAPTER,
    "demo/decks/events.yaml": DECK,
    "demo/scenarios/siege.yaml": SCENARIO.replace("Raid", "Siege"),
    "demo/scenarios/duel.yaml": SCENARIO.replace("Raid", "Duel"),
    "demo/scenarios/hunt.yaml": SCENARIO.replace("Raid", "Hunt"),
}
NOTES = """\
"1.1":
  summary: Raids were too rich.
  reasons: {raid: Three chests decided <b>every</b> game.}
  moved: {jumping: leaping, duel: showdown}
"""


def first_edition(folder):
    write_library(folder, FIRST)
    kept = regelwerk("release", "demo", "--rules", folder)
    assert kept.status == 0, kept.err
    return folder


def second_edition(folder):
    """Not kept yet."""
    first_edition(folder)
    chapter = CHAPTER.replace("10 cm", "12 cm").replace("jumping:", "leaping:")
    raid = SCENARIO.replace("1-2: 1, 3-5: 3", "1-3: 1, 4-5: 3").replace("{chests: 3}", "{chests: 4}")
    (folder / "demo/scenarios/duel.yaml").rename(folder / "demo/scenarios/showdown.yaml")
    (folder / "demo/scenarios/hunt.yaml").unlink()
    return write_library(
        folder,
        {
            "demo/book.yaml": BOOK.replace("edition: 1", 'edition: "1.1"'),
            "demo/changes.yaml": NOTES,
            "demo/chapters/basics.yaml": "".join(
                line for line in chapter.splitlines(True) if "Lids" not in line
            ),
            "demo/decks/events.yaml": DECK.replace("It rains.", "It pours."),
            "demo/scenarios/raid.yaml": raid,
        },
    )
