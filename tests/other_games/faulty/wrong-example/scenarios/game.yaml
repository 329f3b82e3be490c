title: Game
summary: The lead in victory points shifts the points for win and loss.
setup: Play any mission.
scoring:
  inputs:
    won: {label: Won the mission, type: yes/no}
    victory_points: {label: Victory points}
  require:
    - that: not (a.won and b.won)
      otherwise: Only one player can win.
    - that: difference <= 1149
      otherwise: The rows for greater differences are left out here.
  values:
    difference: {label: Difference, gives: abs(a.victory_points - b.victory_points)}
    shift:
      label: Shift
      by: difference
      rows: {0-249: 0, 250-549: 2, 550-849: 4, 850-1149: 6}
    points:
      label: Points
      sum:
        - {label: Win or loss, gives: 30 if won else 10}
        - {label: Ahead, if: victory_points > opponent.victory_points, gives: shift}
        - {label: Behind, if: victory_points < opponent.victory_points, gives: -shift}
  winner: won
examples:
  - published: yes
    a: {won: yes, victory_points: 0}
    b: {victory_points: 832}
    expect: {points: [24, 16]}
