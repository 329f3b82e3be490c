title: Search and Destroy
summary: Hold more objectives than your opponent.
setup: Mark out the deployment zones and place the objectives.
map:
  players: [Defender, Attacker]
  zones:
    - at: bottom left
      width: 30 in
      depth: 22 in
      without: [{radius: 9 in}]
      mirrored: through centre
  objects:
    objective:
      name: Objective
      points: [[30, 22]]
      mirrored: through centre
scoring:
  inputs:
    held: {label: Objectives held, range: 0-5}
  values:
    points: {label: Points, each: held, gives: 5}
  winner: points
examples:
  - {a: {held: 3}, b: {held: 2}, expect: {points: [15, 10], winner: a}}
