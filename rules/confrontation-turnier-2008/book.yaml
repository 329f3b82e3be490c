# yaml-language-server: $schema=../../schemas/book.schema.json
format: 1
number: 2
title: {de: "Confrontation: Turnierregeln 2008", en: "Confrontation: Tournament Rules 2008"}
summary:
  de: Regeländerungen, Turnierregeln und acht Missionen der Saison 2008 für Confrontation 3.D.
  en: Rule changes, tournament rules and eight missions of the 2008 season for Confrontation 3.D.
language: de
edition: "1.1"
source:
  title:
    de: Offizielle Regeln für Turniere nach Confrontation 3.D (Fassung 1.0 der Saison 2008)
    en: Official rules for Confrontation 3.D tournaments (version 1.0 for the 2008 season)
  authors:
    de: >-
      DECORD. Missionen nach Ideen von Nicolas Cuny (GDR), der GDR, Alexander Gernjak (ALPCORD), der NCORD,
      MunichMike (DECORD) und RhesusFaktor (DECORD). Confrontation ist ein Spiel von Rackham.
    en: >-
      DECORD. Missions from ideas by Nicolas Cuny (GDR), the GDR, Alexander Gernjak (ALPCORD), the NCORD,
      MunichMike (DECORD) and RhesusFaktor (DECORD). Confrontation is a game by Rackham.
  unofficial: yes
rulebook: {de: Confrontation-3-Regelbuch, en: Confrontation 3 rulebook}
unit: cm
table: {width: standard_table_width, depth: standard_table_depth}

settings:
  army_ap:
    label: {de: Armeegröße (AP), en: Army size (AP)}
    range: smallest_army_ap-largest_army_ap
    step: army_ap_step
    default: open_army_ap

figures:
  bonus_limit: 100
  ranking_points_one_nil: 6
  card_width: 6.3 cm
  card_length: 8.6 cm
  neutral_depth: 30 cm
  battle_line_start: neutral_depth / 2
  bomb_radius: 10 cm
  bomb_strength: 10
  base_stones: 7
  extra_stones: 2
  extra_stones_ap: 200
  boundary_stones: base_stones + extra_stones * ceil(army_ap / extra_stones_ap)

labels:
  army_ap: {de: Armeegröße (AP), en: Army size (AP)}
  destroyed_ap: {de: Vernichtete AP des Gegners, en: Enemy AP destroyed}
  killed_leader: {de: Gegnerischen Anführer getötet, en: Enemy leader killed}
  victory_points: {de: Siegpunkte, en: Victory points}
  bonus: {de: Bonus-AP, en: Bonus AP}
  ranking_points: {de: Ranglistenpunkte, en: Ranking points}
  reaper_points: {de: Schnitterpunkte, en: Reaper points}

tables:
  rangliste:
    title: {de: Ranglistenpunkte, en: Ranking points}
    columns:
      own: {de: Eigene Siegpunkte, en: Own victory points}
      other: {de: Siegpunkte des Gegners, en: Opponent's victory points}
      points: {de: Ranglistenpunkte, en: Ranking points}
    rows:
      3: {0: 9}
      2: {0: 8, 1: 7}
      1: {0: "{ranking_points_one_nil}", 1: 5, 2: 3}
      0: {0: 4, 1: 2, 2: 1, 3: 0}

shared_steps:
  ergebnis:
    text:
      - de: >-
          Das Spiel [[spielende|endet]] nach Runde {game_rounds}, bei Ablauf der Zeit oder sobald ein Spieler keine
          Figuren mehr hat.
        en: The game [[spielende|ends]] after round {game_rounds}, when time is up, or as soon as a player has no figures left.
    inputs:
      destroyed_ap: {range: 0+}
    values:
      ranking_points:
        by: [victory_points, opponent.victory_points]
        table: rangliste
      reaper_points:
        note:
          de: Vernichtete AP minus verlorene AP. Die Bonus-AP kommen hinzu (redaktionell).
          en: AP destroyed minus AP lost. The bonus AP are added (editorial).
        gives: destroyed_ap - opponent.destroyed_ap + bonus
    winner: victory_points
    results: [victory_points, ranking_points, reaper_points, bonus]
