format: 1
title: Test Book
summary: A book for tests.
language: en
edition: 1
source: {title: Tests, authors: Nobody}
table: {width: 120 cm, depth: 60 cm}
tables:
  ranking:
    title: Ranking points
    columns: {own: Own points, other: Opponent's points, ranking_points: Ranking points}
    rows:
      3: {0: 9, 1: 8}
      1: {0: 6, 1: 5, 3: 2}
      0: {0: 4, 1: 3, 3: 0}
shared_steps:
  result:
    values:
      ranking_points: {label: Ranking points, by: [points, opponent.points], table: ranking}
