title: Ranking points
inputs:
  result: {label: Result, choices: {win: Win, draw: Draw, loss: Loss}, per_round: yes}
values:
  round_points:
    label: Points of the round
    for_each: round
    sum:
      - {label: Result, by: result, rows: {win: 6, draw: 3, loss: 1}}
      - {label: Each earlier win, if: result == 'win', each: count(earlier(result == 'win')), gives: 1}
  total: {label: Ranking points, gives: sum(round_points)}
examples:
  - given: {result: [win, win, win, win]}
    expect: {total: 30}
  - given: {result: [win, loss, win, draw]}
    expect: {total: 17}
