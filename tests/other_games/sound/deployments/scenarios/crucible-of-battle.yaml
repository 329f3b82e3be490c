title: Crucible of Battle
summary: Hold more objectives than your opponent.
setup: Mark out the deployment zones and place the objectives.
map:
  players: [Defender, Attacker]
  zones:
    - corners: [[0, 0], [30, 44], [0, 44]]
      mirrored: through centre
  objects:
    objective:
      name: Objective
      points: [[30, 22], [14, 32], [20, 8]]
      mirrored: through centre
scoring:
  inputs:
    held: {label: Objectives held, range: 0-5}
  values:
    points: {label: Points, each: held, gives: 5}
  winner: points
examples:
  - {a: {held: 3}, b: {held: 2}, expect: {points: [15, 10], winner: a}}
