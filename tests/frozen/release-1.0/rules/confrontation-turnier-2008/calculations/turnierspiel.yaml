# yaml-language-server: $schema=../../../schemas/calculation.schema.json
title: {de: Wertung eines Turnierspiels, en: Scoring a tournament game}
players: 2

figures:
  victory_points_at_stake: 3

use: [ergebnis]
inputs:
  victory_points: {range: 0-victory_points_at_stake}
  bonus: {range: 0-bonus_limit}
require:
  - that: a.victory_points + b.victory_points <= victory_points_at_stake
    otherwise:
      de: >-
        {a.victory_points}:{b.victory_points} ist nicht möglich, denn ein Spiel vergibt zusammen höchstens
        {victory_points_at_stake} Siegpunkte.
      en: >-
        {a.victory_points}:{b.victory_points} is not possible, as a game awards at most {victory_points_at_stake}
        victory points in all.
    rule: ranglistenpunkte
results: [ranking_points, reaper_points]

examples:
  - title: {de: Knapper Sieg mit Bonus, en: A narrow win with a bonus}
    a: {victory_points: 2, destroyed_ap: 180, bonus: 50}
    b: {victory_points: 1, destroyed_ap: 120}
    expect: {ranking_points: [7, 3], reaper_points: [110, -60], winner: a}
  - title: {de: So zählt ein Freilos, en: What a bye counts as}
    a: {victory_points: 1}
    expect: {ranking_points: [6, 2], reaper_points: [0, 0], winner: a}
  - title: {de: Zu viele Siegpunkte, en: Too many victory points}
    a: {victory_points: 2}
    b: {victory_points: 2}
    refused: yes
