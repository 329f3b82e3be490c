title:
    en: Raid
  de: Überfall
summary: Take the chests.
setup: Place five chests.
scoring:
  inputs:
    chests: {label: Chests, range: 0-5}
  values:
    points:
      label: Points
      by: chests
      rows: {0: 0, 1-2: 1, 3-5: 3}
  winner: points
examples:
  - a: {chests: 3}
    b: {chests: 1}
    expect: {points: [3, 1], winner: a}
