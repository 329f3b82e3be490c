title: Raid
summary: Take the chests.
setup: Place five chests.
scoring:
  inputs:
    held: {label: Holds the chest, type: yes/no, per_round: yes}
  values:
    score: {label: Score, for_each: round, if: held, gives: round_number}
    points:
      label: Points
      by: sum(score)
      rows: {0: 0, 1-20100: 1}
  winner: points
examples:
  - a: {held: [yes, yes]}
    expect: {points: [1, 0]}
