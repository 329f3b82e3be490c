format: 1
number: 1
title: {de: Hafenregeln, en: Harbour Rules}
summary: {de: Kisten bergen., en: Salvage crates.}
language: de
edition: "1.10"
source: {title: {de: Eigenes Werk, en: Own work}, authors: {de: Das Projekt, en: The project}}
rulebook: {de: Grundbuch, en: core book}
unit: cm
table: {width: 90 cm, depth: 60 cm}
lengths:
  K: {size: 4 in, name: {de: K, en: S}}
settings:
  size: {label: {de: Größe, en: Size}, range: 100-300, step: 100, default: 100}
labels:
  points: {de: Punkte, en: Points}
tables:
  rang:
    columns: {lead: {de: Vorsprung, en: Lead}, rank_points: {de: Rangpunkte, en: Rank points}}
    rows: {bis -1: 0, 0: 1, ab 1: 3}
shared_steps:
  ergebnis:
    values:
      rank_points: {label: {de: Rangpunkte, en: Rank points}, by: points - opponent.points, table: rang}
    winner: points
