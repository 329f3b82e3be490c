title: Raid
summary: Take the chests.
setup: Place five chests.
scoring:
  inputs:
    held: {label: Holds the chest, type: yes/no, per_round: yes}
  values:
    score: {label: Score, for_each: round, if: held, gives: 2}
    points:
      label: Points
      by: sum(score)
      rows: {0: 0, 2: 1, 4+: 3}
  winner: points
examples:
  - a: {held: [yes, yes]}
    expect: {points: [3, 0]}
