title: A Feast for Crows
summary: Everyone fights everyone, and the most kill points win.
setup: Each player takes one table edge. The depth of the zones is made up for this test.
map:
  zones:
    - {at: bottom, width: 32 in, depth: 6 in}
    - {at: left, width: 32 in, depth: 6 in}
    - {at: top, width: 32 in, depth: 6 in}
    - {at: right, width: 32 in, depth: 6 in}
scoring:
  players: 3-4
  inputs:
    warlords: {label: Warlords killed, range: 0-3}
    hearthguard: {label: Hearthguard killed}
    warriors: {label: Warriors killed}
    levy: {label: Levy killed}
  require:
    - that: sum(p.warlords for p in players) <= count(players)
      otherwise: More warlords were killed than took part.
  values:
    kill_points:
      label: Kill points
      sum:
        - {label: Each warlord, each: warlords, gives: 3}
        - {label: Each hearthguard, each: hearthguard, gives: 1}
        - {label: Warriors, each: ceil(warriors / 2), gives: 1}
        - {label: Levy, each: ceil(levy / 3), gives: 1}
  winner: kill_points
examples:
  - title: Three warbands
    a: {warlords: 1, warriors: 5}
    b: {hearthguard: 4, levy: 10}
    c: {levy: 1}
    expect: {kill_points: [6, 8, 1], placings: [2, 1, 3], winner: b}
  - title: A shared first place
    a: {warlords: 2}
    b: {hearthguard: 6}
    c: {warriors: 3}
    d: {}
    expect: {kill_points: [6, 6, 2, 0], placings: [1, 1, 3, 4], winner: draw}
  - title: Two are too few
    a: {levy: 3}
    b: {levy: 6}
    refused: yes
