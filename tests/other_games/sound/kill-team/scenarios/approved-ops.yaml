title: Approved Ops
summary: Three sources of points, one of which counts more.
setup: Each player picks one source.
figures: {cap: 6}
scoring:
  inputs:
    operatives: {label: Operatives at the start, range: 6-10, step: 2, default: 10}
    kills: {label: Enemies taken out}
    crit: {label: Crit op}
    tac: {label: Tac op}
    pick: {label: Picked source, choices: {crit: Crit op, kill: Kill op, tac: Tac op}}
  require:
    - that: kills <= opponent.operatives
      otherwise: The enemy did not have that many.
  values:
    grade:
      label: Kill grade
      by: [opponent.operatives, kills]
      thresholds: yes
      rows:
        6: {1+: 1, 2+: 2, 4+: 3, 5+: 4, 6+: 5}
        8: {2+: 1, 3+: 2, 5+: 3, 6+: 4, 8+: 5}
        10: {2+: 1, 4+: 2, 6+: 3, 8+: 4, 10+: 5}
      otherwise: 0
    crit_points: {label: Crit points, gives: crit, at_most: cap}
    tac_points: {label: Tac points, gives: tac, at_most: cap}
    kill_points:
      label: Kill points
      at_most: cap
      sum:
        - {label: Each grade, each: grade, gives: 1}
        - {label: The higher grade, if: grade > opponent.grade, gives: 1}
    picked: crit_points if pick == 'crit' else kill_points if pick == 'kill' else tac_points
    total:
      label: Victory points
      gives: crit_points + kill_points + tac_points + ceil(picked / 2)
  winner: total
examples:
  - a: {operatives: 6, kills: 7, crit: 5, tac: 4, pick: crit}
    b: {operatives: 10, kills: 3, crit: 3, tac: 6, pick: tac}
    expect: {total: [16, 14], winner: a}
