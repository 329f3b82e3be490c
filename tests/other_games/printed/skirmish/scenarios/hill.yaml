title: The Hill
summary: Hold the hill and hunt the enemy leader.
setup:
  - Roll for the weather.
  - table:
      title: Weather
      pasted: |
        | 2d6+1 | Weather                           |
        |-------|-----------------------------------|
        | 3-5   | Fog: nobody sees beyond the hill. |
        | 6-12  | Clear skies                       |
        | 13    | Storm                             |
        | –     | Night, by agreement only          |
tables:
  margins:
    columns: {margin: Margin, outcome: Outcome, share: Tournament points}
    rows:
      0-1: [Draw, 10:10]
      2-5: [Minor win, 13:7]
      6 points or more: [Massacre, 20:0]
scoring:
  inputs:
    hill: {label: Holds the hill, type: yes/no, per_round: yes}
    destroyed: {label: Army points destroyed}
    leader: {label: Enemy leader, choices: {unhurt: Unhurt, wounded: Wounded, killed: Killed}}
  values:
    hill_points:
      label: Points for the hill
      for_each: round
      sum:
        - {label: Holds the hill, if: hill, gives: 1}
        - {label: Twice running, if: hill and previous(hill), gives: 1}
    points:
      label: Victory points
      sum:
        - {label: The hill, gives: sum(hill_points)}
        - {label: Enemy leader, by: leader, rows: {unhurt: 0, wounded: 1, killed: 3}}
        - {label: Losses, by: destroyed, thresholds: yes, rows: {150+: 1, 300+: 2, 450+: 3}, otherwise: 0}
    margin: {label: Margin, gives: abs(a.points - b.points)}
    outcome: {label: Outcome, by: margin, table: margins}
    share: {label: Tournament points, by: margin, table: margins, first_number_if: points > opponent.points}
  ends_when: round_number == 4
  winner: share
  results: [share, outcome]
examples:
  - a: {hill: [yes, yes, no, yes], destroyed: 299, leader: wounded}
    b: {destroyed: 450}
    expect: {points: [6, 3], outcome: Minor win, share: [13, 7]}
  - a: {hill: [no, no, no, no, no]}
    refused: yes
