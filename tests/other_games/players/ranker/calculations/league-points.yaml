title: League points
text: First place gets twice the number of seats, and each further place {fewer} fewer. Tied players share equally.
players: 2-4
figures: {seats: 4, fewer: 2}
inputs:
  score: {label: Game points}
values:
  ahead: {label: Players ahead, gives: count(o for o in opponents if o.score > score)}
  level: {label: Players level, gives: count(o for o in opponents if o.score == score)}
  league_points:
    label: League points
    sum:
      - {label: First place, gives: 2 * seats}
      - {label: Each player ahead, each: ahead, gives: -fewer}
      - {label: Each player level, each: level, gives: -fewer / 2}
winner: league_points
examples:
  - {published: yes, a: {score: 3}, b: {score: 2}, c: {score: 1}, d: {score: 0}, expect: {league_points: [8, 6, 4, 2]}}
  - {published: yes, a: {score: 3}, b: {score: 3}, c: {score: 0}, d: {score: 0}, expect: {league_points: [7, 7, 3, 3]}}
  - {published: yes, a: {score: 3}, b: {score: 2}, expect: {league_points: [8, 6]}}
