# yaml-language-server: $schema=../../schemas/book.schema.json
format: 1
number: 1
title: {de: "Confrontation: Sechs Szenarien", en: "Confrontation: Six Scenarios"}
summary:
  de: Sechs Szenarien mit eigener Wertung für Confrontation.
  en: Six scenarios with their own scoring for Confrontation.
language: de
edition: "1.1"
source:
  title: {de: Szenariensammlung für Confrontation, en: A collection of scenarios for Confrontation}
  authors:
    de: Die Quelle nennt ihre Verfasser nicht. Confrontation ist ein Spiel von Rackham.
    en: The source does not name its authors. Confrontation is a game by Rackham.
  unofficial: yes
unit: cm
table: {width: table_width, depth: table_depth}

figures:
  table_width: 120 cm
  small_table_width: 80 cm
  table_depth: 60 cm
  infantry_base: 2.5 cm
  creature_base: 3.75 cm
  large_base: 5 cm

labels:
  score: {de: Wertungspunkte, en: Scoring points}
  bonus: {de: Bonus-AP, en: Bonus AP}
  destroyed_ap: {de: Vernichtete AP des Gegners, en: Enemy AP destroyed}

shared_steps:
  ergebnis:
    text:
      - ruling:
          title: {de: Unentschieden, en: Draws}
          source:
            de: >-
              Ein Unentschieden kommt nur in einem Beispiel vor, bei gleichen Wertungspunkten. Kürbisernte und
              Schafsjagd geben aber auch bei einer Differenz von 1 keinen Vorsprung.
            en: >-
              A draw appears in one example only, with equal scoring points. But Pumpkin Harvest and Sheep Hunt give
              no lead at a difference of 1 either.
          decision:
            de: >-
              Bei einem SP-Vorsprung von 0 endet das Spiel unentschieden. Beide Spieler erhalten dann die SP für die
              niedrigeren Wertungspunkte.
            en: With a VP lead of 0, the game is a draw. Both players then get the VP for the lower score.
          reason:
            de: Ohne Vorsprung müssen beide Spieler gleich viele Siegpunkte haben.
            en: Without a lead, both players must have the same victory points.
      - ruling:
          title: {de: Nichts erreicht, en: Nothing achieved}
          source:
            de: Die Tabellen für Wertungspunkte haben keine Zeile für den Fall, dass jemand nichts oder zu wenig erreicht.
            en: The tables of scoring points have no row for a player who achieves nothing, or too little.
          decision:
            de: Die Tabelleneinträge, die 0 Wertungspunkte bringen, hat diese Ausgabe ergänzt.
            en: This edition has added the table entries that give 0 scoring points.
          reason:
            de: Im Beispiel der [[kuerbisernte|Kürbisernte]] bringen 17 vernichtete AP keinen Punkt.
            en: In the example of [[kuerbisernte|Pumpkin Harvest]], 17 AP destroyed score nothing.
    inputs:
      killed_leader:
        label: {de: Gegnerischen Anführer ausgeschaltet, en: Enemy leader eliminated}
        note:
          de: Es zählt nur die Figur, die zu Spielbeginn Anführer war.
          en: Only the figure that was the leader at the start of the game counts.
        type: yes/no
    values:
      difference:
        label: {de: Differenz, en: Difference}
        note: {de: Die höheren Wertungspunkte minus die niedrigeren., en: The higher score minus the lower.}
        gives: abs(a.score - b.score)
      lead:
        label: {de: SP-Vorsprung, en: VP lead}
        by: difference
        table: vorsprung
      lower_score:
        label: {de: Wertungspunkte des Unterlegenen, en: Loser's scoring points}
        note: {de: Die niedrigere der beiden Summen., en: The lower of the two scores.}
        gives: min(a.score, b.score)
      loser_points:
        label: {de: SP des Unterlegenen, en: Loser's VP}
        by: lower_score
        table: unterlegener
      victory_points:
        label: {de: Siegpunkte, en: Victory points}
        note:
          de: Der Sieger erhält die SP des Unterlegenen plus den SP-Vorsprung ([[ergebnis|redaktionell]]).
          en: The winner gets the loser's VP plus the VP lead ([[ergebnis|editorial]]).
        gives: loser_points + lead if score > opponent.score else loser_points
    winner: victory_points
    results: [victory_points, score, bonus]
