"""A small book with a catalogue of units, and an army list that picks from it."""

import random

from support.libraries import write_library

FIELDS = """\
title: Units
summary: Everyone whom you can hire.
fields:
  cost: {label: Points, range: 1+}
  kind: {label: Kind, choices: {troop: Troop, hero: Hero}}
  move: {label: Move, type: decimal, default: 6}
  save: {label: Save, type: text}
  flies: {label: Flies, type: yes/no}
  abilities: {label: Abilities, type: text}
"""
UNITS = f"""{FIELDS}\
entries:
  spearman: {{name: Spearman, cost: 14, kind: troop, save: 5+, other_names: [Pikeman]}}
  griffin-rider:
    name: Griffin Rider
    cost: 90
    kind: hero
    move: 12.5
    save: 3+
    flies: yes
    abilities: Causes fear in all who stand below.
    text: It lands only at the end of a [[raid]].
  jaeger: {{name: Jäger, cost: 20, kind: troop, move: "-"}}
"""
UNITS_CSV = """\
name,Points,kind,move,save,flies,abilities,other names,text
Spearman,14,Troop,,5+,,,Pikeman,
Griffin Rider,90,hero,12.5,3+,x,Causes fear in all who stand below.,,It lands only at the end of a [[raid]].
Jäger,20,troop,-,,,,,
"""
ARMY = """\
title: Army
inputs:
  troops:
    label: Troops
    fields:
      name: {label: Name, from: units}
      count: {label: Count, range: 1+, default: 1}
      cost: {label: Points}
      kind: {label: Kind, choices: {troop: Troop, hero: Hero}}
      flies: {label: Flies, type: yes/no}
values:
  total: {label: Total, gives: sum(unit.count * unit.cost for unit in troops)}
  heroes: {label: Heroes, gives: "count(unit.kind == 'hero' for unit in troops)"}
  fliers: {label: Fliers, gives: count(unit.flies for unit in troops)}
results: [total, heroes, fliers]
require:
  - for_each: unit in troops
    group_by: unit.name
    where: {copies: sum(in_group(unit.count))}
    if: unit.kind == 'hero'
    that: copies <= 1
    otherwise: "{unit.name} is in the list {copies} times."
examples:
  - given: {troops: [{name: Own Unit, cost: 7, count: 2}]}
    expect: {total: 14}
"""
CHAPTER = "title: Hiring\ntext: A [[spearman]] is the cheapest of the [[units]].\n"


def catalogue_library(folder, files=None, csv=None):
    """With `csv`, the entries lie in that file."""
    units = UNITS if csv is None else f"{FIELDS}file: catalogues/units.csv\n"
    own = {
        "demo/catalogues/units.yaml": units,
        "demo/catalogues/units.csv": csv,
        "demo/calculations/army.yaml": ARMY,
        "demo/chapters/hiring.yaml": CHAPTER,
        "demo/tournament.yaml": "army_list: army\n",
    }
    return write_library(folder, {**own, **(files or {})})


def many_units(count):
    """Rows for UNITS_CSV, with names that differ."""
    chance = random.Random(count)
    people = ["Dwarf", "Elf", "Goblin", "Orc", "Wolfen", "Undead", "Celtic", "Royal"]
    trades = ["Archer", "Knight", "Priest", "Scout", "Guard", "Lancer", "Mage", "Raider"]
    return "".join(
        f"{chance.choice(people)} {chance.choice(trades)} {number},{chance.randint(5, 200)},"
        f"{chance.choice(['troop', 'hero'])},{chance.randint(4, 14)},{chance.randint(2, 6)}+,"
        f"{chance.choice(['yes', 'no'])},Rolls {number % 7 + 1} more dice in round {number}.,,\n"
        for number in range(count)
    )
