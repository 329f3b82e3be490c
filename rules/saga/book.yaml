# yaml-language-server: $schema=../../schemas/book.schema.json
format: 1
number: 4
title: {de: "SAGA: Szenariokarten", en: "SAGA: Scenario Cards"}
summary:
  de: Karten für Gelände, Aufstellung, Spieldauer, Sonderregel und Sieg. Eine jeder Art ergibt ein Spiel.
  en: Cards for terrain, deployment, game length, special rule and victory. One of each kind makes a game.
language: de
edition: "1.1"
source:
  title:
    de: Deutsche Karten zum Szenario „Battle of Heroes“ aus dem Book of Battles
    en: German cards for the scenario “Battle of Heroes” from the Book of Battles
  authors:
    de: SAGA und das Book of Battles stammen von Studio Tomahawk. Wer die Karten übersetzt hat, nennt die Quelle nicht.
    en: SAGA and the Book of Battles are by Studio Tomahawk. The source does not say who translated the cards.
  unofficial: yes
unit: in
table: {width: table_width, depth: table_depth}

lengths:
  SK: {size: very_short_size, name: {de: SK, en: VS}}
  K: {size: short_size, name: {de: K, en: S}}
  M: {size: medium_size}
  L: {size: long_size}

figures:
  table_width: 48 in
  table_depth: 36 in
  very_short_size: 2 in
  short_size: 4 in
  medium_size: 6 in
  long_size: 12 in

labels:
  massacre_points: {de: Vernichtungspunkte, en: Massacre points}
  survival_points: {de: Überlebenspunkte, en: Survival points}
  total: {de: Punkte insgesamt, en: Total points}
