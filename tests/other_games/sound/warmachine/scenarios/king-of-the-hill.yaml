title: King of the Hill
summary: The first to pull far enough ahead wins at once.
setup: Both players score after every turn.
figures: {winning_lead: 5}
scoring:
  inputs:
    scored: {label: Points of the turn, per_round: yes}
  values:
    total: {label: Points, gives: sum(scored)}
  ends_when: total - opponent.total >= winning_lead
  winner: total - opponent.total >= winning_lead
examples:
  - a: {scored: [1, 3, 2]}
    b: {scored: [0, 0, 1]}
    expect: {total: [6, 1], winner: a}
  - a: {scored: [1, 3, 2, 0]}
    b: {scored: [0, 0, 1, 0]}
    refused: yes
