number: 2.1
title: {de: Bergung, en: Salvage}
summary: {de: Berge mehr Kisten., en: Salvage more crates.}
figures:
  crates: 3 + 2 * size / 100
  zone: K + K
setup:
  - de: Legt {crates} [[kiste|Kisten]] aus und stellt {zone} tief auf.
    en: Lay out {crates} [[kiste|crates]] and deploy {zone} deep.
  - missing: {de: Das Bild., en: The picture.}
map:
  deployment: {at: long edges, depth: zone}
  objects:
    crate: {name: {de: Kiste, en: Crate}, size: 3 cm, row: {count: crates, spacing: 9 cm}}
scoring:
  use: [ergebnis]
  inputs:
    held: {label: {de: Geborgene Kisten, en: Crates salvaged}, range: 0-9}
    captain: {label: {de: Kapitän gefangen, en: Captain caught}, type: yes/no}
  require:
    - that: a.held + b.held <= 9
      otherwise: {de: Zu viele Kisten., en: Too many crates.}
  values:
    points:
      sum:
        - {label: {de: Kisten, en: Crates}, by: held, rows: {0: 0, 1-2: 1, 3+: 4}}
        - {label: {de: Kapitän, en: Captain}, if: captain, gives: 2}
      at_most: 5
  results: [points]
examples:
  - a: {held: 3, captain: ja}
    b: {held: 2}
    expect: {points: [5, 1], rank_points: [3, 0], winner: a}
