title: Invade
summary: Get your units into the enemy half.
setup: Deploy as usual.
scoring:
  inputs:
    strength: {label: Unit strength in the enemy half}
    routed: {label: Points routed}
  values:
    higher: max(a.strength, b.strength)
    lower: min(a.strength, b.strength)
    leads: strength > opponent.strength
    scenario_points:
      label: Scenario points
      first:
        - {label: Seven or less together, if: a.strength + b.strength <= 7, gives: strength}
        - {label: Level, if: higher == lower, gives: 3}
        - {label: The loser has nothing, if: lower == 0, gives: 7 if leads else 0}
        - {label: Under a third, if: lower < higher / 3, gives: 6 if leads else 1}
        - {label: Under two thirds, if: lower < 2 * higher / 3, gives: 5 if leads else 2}
        - {label: Closer, gives: 4 if leads else 3}
    routed_bonus:
      label: Bonus for routing
      by: routed
      thresholds: yes
      rows: {500+: 1, 1110+: 2, 1695+: 3}
      otherwise: 0
    total:
      label: Tournament points
      sum:
        - {label: Scenario points, gives: scenario_points}
        - {label: Win, if: scenario_points > opponent.scenario_points, gives: 3}
        - {label: Draw, if: scenario_points == opponent.scenario_points, gives: 1}
        - {label: Routing, gives: routed_bonus}
  winner: scenario_points
examples:
  - a: {strength: 7, routed: 1110}
    b: {strength: 1, routed: 500}
    expect: {scenario_points: [6, 1], total: [11, 2], winner: a}
