title: King of the Land
summary: Hold the most mines and towns.
setup: Each player starts in a town of their own.
scoring:
  players: 2-6
  inputs:
    mines: {label: Mines held, range: 0-12}
    grail: {label: Holds the grail, type: yes/no}
  require:
    - {that: count(p.grail for p in players) <= 1, otherwise: There is only one grail.}
  values:
    points:
      label: Points
      sum:
        - {label: Each mine, each: mines, gives: 2}
        - {label: Richest realm, if: mines > max(o.mines for o in opponents), gives: 3}
        - {label: The grail, if: grail, gives: 5}
    beaten: {label: Players beaten, gives: count(o for o in opponents if o.points < points)}
  results: [points, beaten]
  winner: points
examples:
  - a: {mines: 4}
    b: {mines: 3, grail: yes}
    c: {mines: 1}
    d: {mines: 1}
    e: {}
    f: {mines: 2}
    expect: {points: [11, 11, 2, 2, 0, 4], beaten: [4, 4, 1, 1, 0, 3], placings: [1, 1, 4, 4, 6, 3]}
