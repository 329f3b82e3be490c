number: 2.2
title: {de: Wettlauf, en: Race}
summary: {de: Halte die Stege., en: Hold the piers.}
scoring:
  use: [ergebnis]
  inputs:
    piers: {label: {de: Stege, en: Piers}, range: 0-2, per_round: yes}
  values:
    round_points: {label: {de: Runde, en: Round}, for_each: round, each: piers, gives: 2}
    points: {gives: sum(round_points)}
  ends_when: points >= 6
  results: [points]
examples:
  - a: {piers: [2, 2, 1]}
    refused: yes
