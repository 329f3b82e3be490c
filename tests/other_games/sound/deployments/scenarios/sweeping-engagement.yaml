title: Sweeping Engagement
summary: Hold more objectives than your opponent.
setup: Mark out the deployment zones and place the objectives.
map:
  players: [Defender, Attacker]
  zones:
    - corners: [[0, 0], [60, 0], [60, 14], [30, 14], [30, 8], [0, 8]]
      mirrored: through centre
  objects:
    objective:
      name: Objective
      points: [[30, 22], [18, 38], [10, 18]]
      mirrored: through centre
scoring:
  inputs:
    held: {label: Objectives held, range: 0-5}
  values:
    points: {label: Points, each: held, gives: 5}
  winner: points
examples:
  - {a: {held: 3}, b: {held: 2}, expect: {points: [15, 10], winner: a}}
