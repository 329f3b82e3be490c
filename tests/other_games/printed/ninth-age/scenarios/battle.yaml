title: Battle
summary: The lead in victory points divides twenty battle points.
setup: Deploy as usual.
scoring:
  inputs:
    army_size: {label: Army size, range: 1+, default: 4500, shared: yes}
    victory_points: {label: Victory points}
  require:
    - that: lead <= 20
      otherwise: The rows for greater leads are left out here.
  values:
    lead:
      label: Lead in per cent
      gives: 100 * abs(a.victory_points - b.victory_points) / army_size
    battle_points:
      label: Battle points
      by: lead
      rows:
        up to 5%: 10:10
        over 5 up to 10%: 11:9
        over 10 up to 20%: 12:8
      first_number_if: victory_points > opponent.victory_points
  winner: battle_points
examples:
  - a: {victory_points: 225}
    expect: {battle_points: [10, 10], winner: draw}
  - b: {victory_points: 226}
    expect: {battle_points: [9, 11], winner: b}
