title: {de: Spiel, en: Game}
players: 2
use: [ergebnis]
inputs:
  points: {range: 0-8}
examples:
  - {a: {points: 1}, b: {points: 1}, expect: {rank_points: [1, 1], winner: draw}}
