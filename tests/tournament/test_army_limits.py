"""The 2008 army limits, each on both sides of its boundary. The numbers are the source's."""

import pytest
from support.libraries import shipped_library

from regelwerk.diagnostics import Place
from regelwerk.language.locale import Locale
from regelwerk.model.army import ArmyList
from regelwerk.tournament.army import judge_army_list

BOOK = "confrontation-turnier-2008"


class Anywhere(dict):
    def __missing__(self, path):
        return Place(path)


def verdict(*figures, **game):
    library = shipped_library()
    army = ArmyList("", "", {"figures": list(figures), **game}, Anywhere(), place=Place("list"))
    return judge_army_list(army, library.books[BOOK].calculations["armeeliste"], Locale(library, "en"))


def troop(cost=10, name="Guard", **more):
    return {"name": name, "cost": cost, **more}


def hero(cost=120, name="Hero", **more):
    return troop(cost, name, kind="character", **more)


def extras(kind, *names, cost=0):
    return [{"name": name, "kind": kind, "cost": cost} for name in names]


def mage(rank=1, name="Mage", **more):
    return troop(**{"name": name, "mystic": "magician", "rank": rank, "power": 4, **more})


def priest(mystic, miracles):
    return troop(mystic=mystic, rank=1, aspects=3, extras=extras("miracle", *"abcdefg"[:miracles]))


def beside_hero(*figures, **game):
    return verdict(hero(), *figures, **game)


def carriers(count, kind, **more):
    return [troop(name=f"T{n}", extras=extras(kind, "Same" + " " * n), **more) for n in range(count)]


MAGE = {"mystic": "magician", "rank": 1, "power": 4}
PRIEST = {"mystic": "priest", "rank": 1, "aspects": 3}

# The rule, a list with one variable, its last legal and first illegal value, and words of the breach.
BOUNDARIES = [
    ("armeegroesse", lambda n: beside_hero(troop(140), troop(n, "B")), 140, 141, "401 AP; the limit is 400"),
    ("anteil-einer-figur", lambda n: beside_hero(troop(n)), 200, 201, "Guard costs 201 AP; the limit is 200"),
    (
        "anteil-einer-figur",
        lambda n: beside_hero(troop(190, extras=extras("other", "x", cost=n))),
        10,
        11,
        "201",
    ),
    (
        "anteil-der-kriegsmaschinen",
        lambda n: beside_hero(troop(n, "Gun", kind="war_machine"), troop(10, kind="crew", count=2)),
        100,
        101,
        "121 AP; the limit is 120",
    ),
    ("anteil-der-kriegsmaschinen", lambda n: verdict(troop(n, kind="crew_character")), 120, 121, "121"),
    ("anteil-der-persoenlichkeiten", lambda n: verdict(hero(n)), 60, 59, "59 AP and must reach 60"),
    ("anteil-der-persoenlichkeiten", lambda n: verdict(hero(n), army_ap=300), 45, 44, "must reach 45"),
    ("anteil-der-persoenlichkeiten", lambda n: beside_hero(hero(n, "B")), 80, 81, "201 AP; the limit is 200"),
    ("anteil-der-persoenlichkeiten", lambda n: verdict(hero(n), hero(30, "Krähe")), 60, 59, "59 AP"),
    ("anteil-der-persoenlichkeiten", lambda n: verdict(hero(special=n)), "none", "crow", "has 0 characters"),
    (
        "blister-und-boxen",
        lambda n: beside_hero(*[troop()] * n, army_ap=300),
        2,
        3,
        "Guard: the list takes 3",
    ),
    ("blister-und-boxen", lambda n: beside_hero(*[troop()] * n), 2, 3, "3 blisters; the limit is 2"),
    ("blister-und-boxen", lambda n: beside_hero(*[troop()] * n, army_ap=500), 4, 5, "the limit is 4"),
    ("blister-und-boxen", lambda n: beside_hero(*[troop(per_pack=3)] * n), 6, 7, "3 blisters"),
    (
        "blister-und-boxen",
        lambda n: beside_hero(*[troop()] * n, troop(9, "V", model="guard")),
        1,
        2,
        "3 blisters",
    ),
    ("blister-und-boxen", lambda n: beside_hero(*[troop(pack="box")] * n, army_ap=800), 1, 2, "2 boxes"),
    ("blister-und-boxen", lambda n: beside_hero(*[troop(pack="box", per_pack=6)] * n), 6, 7, "2 boxes"),
    ("blister-und-boxen", lambda n: beside_hero(troop(pack="box"), *[troop()] * n), 1, 2, "3 blisters"),
    ("figurenanzahl", lambda n: beside_hero(troop(30, count=n)), 3, 4, "Guard: 4 figures"),
    ("figurenanzahl", lambda n: beside_hero(troop(n, count=3)), 30, 31, "at 31 AP each the limit is 2"),
    ("figurenanzahl", lambda n: beside_hero(troop(n, count=2)), 50, 51, "at 51 AP each the limit is 1"),
    (
        "figurenanzahl",
        lambda n: beside_hero(troop(29, count=3, extras=extras("other", "x", cost=n))),
        1,
        2,
        "31",
    ),
    ("figurenanzahl", lambda n: beside_hero(troop(31, count=n, per_pack=4)), 4, 5, "the limit is 4"),
    ("figurenanzahl", lambda n: beside_hero(troop(31, count=n, per_pack=4, pack="box")), 2, 3, "limit is 2"),
    *(
        (
            "mystikerraenge",
            lambda n, ap=ap: beside_hero(mage(n), army_ap=ap),
            most,
            most + 1,
            f"limit is {most}",
        )
        for ap, most in {300: 4, 400: 5, 500: 5, 600: 6, 700: 6, 800: 7}.items()
    ),
    *(
        (
            "mystikerraenge",
            lambda n, ap=ap: verdict(hero(rank=n), army_ap=ap),
            most,
            most + 1,
            "The characters",
        )
        for ap, most in {300: 2, 400: 3, 500: 3, 600: 4, 700: 4, 800: 5}.items()
    ),
    ("mystikerraenge", lambda n: beside_hero(mage(2, count=n)), 2, 3, "6 ranks"),
    ("mystikerraenge", lambda n: beside_hero(mage(n)), 1, 0, "Mage: the mystic rank is missing"),
    ("kosten-der-zauber", lambda n: beside_hero(mage(power=n, extras=extras("spell", "a"))), 1, 0, "Power"),
    ("kosten-der-zauber", lambda n: beside_hero(mage(extras=extras("spell", "a", cost=n))), 0, 1, "the 1 AP"),
    (
        "kosten-der-wunder",
        lambda n: beside_hero(priest(n, 1)),
        "priest",
        "magician",
        "not entered as a priest",
    ),
    (
        "kosten-der-wunder",
        lambda n: beside_hero(troop(**PRIEST, extras=extras("miracle", "a", cost=n))),
        0,
        1,
        "1",
    ),
    ("anzahl-der-wunder", lambda n: beside_hero(priest("priest", n)), 6, 7, "7 miracles"),
    ("anzahl-der-wunder", lambda n: beside_hero(priest("warrior_priest", n)), 3, 4, "the limit is 3"),
    *(
        (
            "artefakte-wunder-zauber",
            lambda n, kind=kind, ap=ap, more=more: beside_hero(*carriers(n, kind, **more), army_ap=ap),
            most,
            most + 1,
            f"Same is in the list {most + 1} times",
        )
        for kind, more in {"artefact": {}, "treatment": {}, "spell": MAGE, "miracle": PRIEST}.items()
        for ap, most in {500: 1, 600: 2}.items()
    ),
    (
        "artefakte-wunder-zauber",
        lambda n: beside_hero(troop(count=n, extras=extras("artefact", "a"))),
        1,
        2,
        "2",
    ),
    ("artefakte-wunder-zauber", lambda n: beside_hero(*carriers(2, n)), "other", "artefact", "2 times"),
    (
        "elementarbeschwoerungen",
        lambda n: beside_hero(mage(2, extras=extras("elemental", *n))),
        "a",
        "ab",
        "2",
    ),
    (
        "elementarbeschwoerungen",
        lambda n: beside_hero(mage(n, extras=extras("elemental", "a"))),
        2,
        1,
        "rank 2",
    ),
    (
        "elementarbeschwoerungen",
        lambda n: verdict(mage(cost=70, kind="character", mystic=n, extras=extras("elemental", "a"))),
        "warrior_mage",
        "magician",
        "Mage has rank 1",
    ),
    ("na-goth", lambda n: beside_hero(mage(extras=extras("spell", n))), "Blitz", "na’goth", "is banned"),
    (
        "arkanum-der-magier",
        lambda n: beside_hero(mage(1, n, extras=extras("spell", "Arkanum I"))),
        "Harlekin",
        "M",
        "M:",
    ),
    ("schatten", lambda n: verdict(hero(special=n)), "none", "shadow", "Hero is banned"),
    *(
        (
            "na-goth",
            lambda n: beside_hero(mage(extras=extras("spell", n))),
            "Arena Gothica",
            name,
            "is banned",
        )
        for name in ("Na‘Goth", "Na´Goth", "Na`Goth", "NaʼGoth", "NAGOTH", "Beschwörung von Na-Goth (II)")
    ),
    (
        "arkanum-der-magier",
        lambda n: beside_hero(mage(extras=extras("spell", n))),
        "Arkanum II",
        "Arkanum I – der Magier",
        "only the Harlequin",
    ),
    ("schatten", lambda n: verdict(hero(name=n)), "Schattenläufer", "Schatten des Königs", "is banned"),
    ("schatten", lambda n: beside_hero(troop(name="Shadow of Ur", kind=n)), "troop", "character", "banned"),
    (
        "sukkubus-und-bote-des-lichts",
        lambda n: beside_hero(troop(name="Sukkubus", count=n)),
        1,
        2,
        "2 figures",
    ),
    (
        "sukkubus-und-bote-des-lichts",
        lambda n: beside_hero(*[troop(special="messenger")] * n, army_ap=500),
        2,
        3,
        "3 figures in the list; the limit is 2",
    ),
    ("heimatlose-soeldner-verbuendete", lambda n: beside_hero(troop(origin=n)), "stateless", "ally", "Guard"),
    *(
        (
            rule,
            lambda n, origin=origin: beside_hero(troop(origin=origin), **{n: "yes"}),
            admits,
            other,
            "Guard",
        )
        for rule, origin, admits, other in [
            ("heimatlose-soeldner-verbuendete", "ally", "allies", "mercenaries"),
            ("heimatlose-soeldner-verbuendete", "ally", "allies_and_mercenaries", "alliances"),
            ("heimatlose-soeldner-verbuendete", "mercenary", "mercenaries", "allies"),
            ("heimatlose-soeldner-verbuendete", "mercenary", "allies_and_mercenaries", "alliances"),
            ("allianzen", "alliance", "alliances", "allies_and_mercenaries"),
        ]
    ),
    ("keine-fraktionen", lambda n: beside_hero(faction="Lodge", no_factions=n), "no", "yes", "Lodge"),
    ("keine-fraktionen", lambda n: beside_hero(faction=n, no_factions="yes"), "", "Lodge", "Lodge"),
    (
        "ohne-incantation-und-divination",
        lambda n: beside_hero(priest("priest", 1), no_magic=n),
        "no",
        "yes",
        "has a",
    ),
    (
        "ohne-incantation-und-divination",
        lambda n: beside_hero(mage(extras=extras(n, "Orb")), no_magic="yes"),
        "artefact",
        "spell",
        "Mage has Orb",
    ),
    ("evolution-armeegroesse", lambda n: beside_hero(troop(n, count=2), troop_limit_ap=40), 40, 41, "41 AP"),
    ("anfuehrer", lambda n: verdict(hero(80), hero(n, "B")), 79, 80, "80 AP: Hero, B"),
    ("anfuehrer", lambda n: verdict(hero(80), hero(n, "B", leader="yes")), 80, 79, "B (79 AP) cannot lead"),
    (
        "anfuehrer",
        lambda n: verdict(hero(80, leader="yes"), hero(80, "B", leader=n)),
        "no",
        "yes",
        "only one",
    ),
    ("anfuehrer", lambda n: beside_hero(troop(150, leader=n)), "no", "yes", "Guard (150 AP) cannot lead"),
    ("gesamtkosten", lambda n: beside_hero(troop(n)), 1, 0, "Guard: the AP on the card are missing"),
    ("armeeblatt", lambda n: beside_hero(troop(name=n)), "A", "", "10 AP has no name"),
    ("armeeblatt", lambda n: beside_hero(troop(extras=extras("other", n))), "A", "", "an extra has no name"),
]


@pytest.mark.parametrize(("rule", "army", "legal", "illegal", "words"), BOUNDARIES)
def test_a_limit_holds_up_to_its_boundary_and_no_further(rule, army, legal, illegal, words):
    assert army(legal).breaches == ()
    breaches = army(illegal).breaches
    assert {breach.requirement.rule for breach in breaches} == {rule}
    assert any(words in breach.message for breach in breaches), breaches


def test_every_requirement_has_a_boundary():
    broken = {id(one.requirement) for _, army, _, illegal, _ in BOUNDARIES for one in army(illegal).breaches}
    requirements = shipped_library().books[BOOK].calculations["armeeliste"].requirements
    assert [one.place for one in requirements if id(one) not in broken] == []


@pytest.mark.parametrize(
    ("figure", "cost"),
    [
        (mage(extras=extras("spell", "a")), 10),
        (mage(2, extras=extras("spell", "a", "b") + extras("elemental", "c")), 18),
        (priest("priest", 1), 10),
        (priest("priest", 4), 19),
    ],
)
def test_the_first_spell_and_the_first_miracle_are_free(figure, cost):
    assert beside_hero(figure).known["figure_ap"] == [120, cost]


@pytest.mark.parametrize(
    ("figures", "leader"),
    [
        ([hero(70), hero(60, "B", extras=extras("artefact", "a", cost=11))], "B"),
        ([hero(70), hero(70, "B", leader="yes")], "B"),
        ([hero(70), troop(150), hero(90, "Krähe")], "Hero"),
    ],
)
def test_the_dearest_character_leads(figures, leader):
    found = verdict(*figures)
    assert (found.breaches, found.known["leader"]) == ((), [leader])
