title: {en: Raid, de: Überfall}
summary: {en: Take the chests., de: Nimm die Truhen.}
figures: {placed: 5}
setup:
  en: Place {placed} chests.
  de: Stelle 4 Truhen auf.
scoring:
  inputs:
    chests: {label: {en: Chests, de: Truhen}, range: 0-5}
  values:
    points:
      label: {en: Points, de: Punkte}
      by: chests
      rows: {0: 0, 1-2: 1, 3-5: 3}
  winner: points
examples:
  - a: {chests: 3}
    b: {chests: 1}
    expect: {points: [3, 1], winner: a}
