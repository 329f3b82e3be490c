ranking:
  game: spiel
  columns:
    points: {heading: {de: Punkte, en: Points}}
  order:
    - total: rank_points
    - {opponents_total: rank_points, label: {de: Gegner, en: Opponents}}
  bye:
    a: {points: 1}
game_length: dauer
army_list: liste
