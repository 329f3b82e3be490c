title: Hold the Pass
summary: Together, beat {armies_each} armies for each player before the town falls.
setup: All players are allies. The game moves the enemy armies.
figures: {armies_each: 2}
scoring:
  players: 1-6
  inputs:
    armies: {label: Armies beaten, range: 0-12}
    town_lost: {label: The town has fallen, type: yes/no, shared: yes}
  values:
    beaten: {label: Armies beaten together, gives: sum(p.armies for p in players)}
    needed: {label: Armies to beat, gives: armies_each * count(players)}
  results: [beaten, needed]
  all_win_when: beaten >= needed and not town_lost
examples:
  - title: Alone
    a: {armies: 2}
    expect: {beaten: 2, all_win: yes}
  - title: One army short
    a: {armies: 4}
    b: {armies: 1}
    c: {}
    expect: {beaten: 5, needed: 6, all_win: no}
