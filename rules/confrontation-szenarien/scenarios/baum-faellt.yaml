# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: 6
title: {de: Baum fällt!, en: Timber!}
summary:
  de: Fälle Bäume und sichere dir möglichst viel Bauholz.
  en: Fell trees and secure as much timber as you can.

figures:
  trees: 9
  spacing: 7.5 cm
  zone_start: 22.5 cm
  zone_depth: 7.5 cm

setup:
  - de: >-
      Stellt {trees} Bäume auf. Der erste Baum steht in der Tischmitte, die übrigen Bäume stellt ihr abwechselnd auf.
      Alle Bäume müssen in der [[baumflaeche|Baumfläche]] und mindestens {spacing} auseinander stehen. Findet ihr für
      einen Baum keinen erlaubten Platz, stellt ihr alle Bäume neu auf, bis jeder einen Platz hat.
    en: >-
      Set up {trees} trees. The first tree stands at the centre of the table; take turns to place the others. All trees
      must stand in the [[baumflaeche|tree area]] and at least {spacing} apart. If there is no legal place for a tree,
      set all the trees up again until each has a place.
  - missing:
      de: Lage und Größe der Baumfläche sind verloren. Legt sie vor dem Spiel gemeinsam fest.
      en: The position and size of the tree area are lost. Agree on them before the game.
  - de: >-
      Jede Aufstellungszone reicht über die ganze Tischbreite. Sie beginnt {zone_start} von der Mittellinie entfernt und
      ist {zone_depth} tief.
    en: >-
      Each deployment zone runs along the whole width of the table. It starts {zone_start} from the centre line and is
      {zone_depth} deep.

map:
  deployment: {at: long edges, from_centre: zone_start, depth: zone_depth}
  objects:
    erster-baum:
      name: {de: Erster Baum, en: First tree}
      size: infantry_base
      around: {name: {de: Kein weiterer Baum, en: No other tree}, range: spacing}
  missing:
    de: Die Baumfläche, in der alle {trees} Bäume stehen, ist verloren.
    en: The tree area, in which all {trees} trees stand, is lost.
  note:
    de: Tisch- und Basenmaße sind [[spieltisch|redaktionell]].
    en: Table and base sizes are [[spieltisch|editorial]].

rules:
  baeume-faellen:
    title: {de: Bäume fällen, en: Felling trees}
    text:
      - profile:
          title: {de: Baum, en: Tree}
          stats:
            - [{de: WID, en: RES}, 8]
            - [{de: Strukturpunkte, en: Structure points}, 4]
          text:
            de: >-
              Ein Baum ist ein großes, zerstörbares Hindernis auf einer Infanteriebasis. Er hat die Fähigkeiten
              Unveränderlich und Empfindlich/Feuer.
            en: >-
              A tree is a large, destructible obstacle on an infantry base. It has the abilities Unalterable and
              Vulnerable/Fire.
      - de: >-
          Nimmt eine Figur einem Baum den letzten [[strukturpunkte|Strukturpunkt]], wird der Baum durch eine
          [[holzmarke|Holzmarke]] ersetzt. Die Holzmarke ist eine [[sammelbare-marke|sammelbare Marke]].
        en: >-
          When a figure takes a tree's last [[strukturpunkte|structure point]], replace the tree with a
          [[holzmarke|wood marker]]. The wood marker is a [[sammelbare-marke|collectable marker]].
      - missing:
          de: Die Regeln für sammelbare Marken sind verloren.
          en: The rules for collectable markers are lost.

objective:
  - de: Du erhältst Wertungspunkte für die Holzmarken, die du am Spielende besitzt.
    en: You score for the wood markers that you hold at the end of the game.

tables:
  vorsprung:
    rows: {0: 0, 1-2: 1, 3-4: 2, 5-6: 3, 7-9: 4, 10+: 5}
  unterlegener:
    rows: {0: 0, 1-2: 1, 3-4: 2, 5+: 3}

scoring:
  use: [ergebnis]
  inputs:
    wood:
      label: {de: Holzmarken im Besitz, en: Wood markers held}
      range: 0-trees
    felled:
      label: {de: Gefällte Bäume, en: Trees felled}
      range: 0-trees
      wanted_when: a.wood + b.wood > a.felled + b.felled
  require:
    - that: a.wood + b.wood <= trees
      otherwise:
        de: Aus {trees} Bäumen werden höchstens {trees} Holzmarken.
        en: There are {trees} trees, so at most {trees} wood markers.
    - that: a.felled + b.felled <= trees
      otherwise:
        de: Es gibt nur {trees} Bäume zu fällen.
        en: There are only {trees} trees to fell.
    - that: a.wood + b.wood <= a.felled + b.felled or not (entered(a.felled) or entered(b.felled))
      otherwise:
        de: Jede Holzmarke stammt von einem gefällten Baum. Trage die gefällten Bäume beider Spieler ein.
        en: Each wood marker comes from a felled tree. Enter the trees that both players felled.
  values:
    score:
      by: wood
      rows: {0: 0, 1: 1, 2: 2, 3: 3, 4: 5, 5: 6, 6: 7, 7: 9, 8: 11, 9: 13}
    bonus:
      sum:
        - label: {de: Jeder selbst gefällte Baum, en: Each tree you felled}
          each: felled
          gives: 10
        - label: {de: Ursprünglichen Anführer des Gegners ausgeschaltet, en: Enemy's original leader eliminated}
          if: killed_leader
          gives: 10

examples:
  - title: {de: Vier Marken gegen eine, en: Four markers against one}
    published: yes
    a: {wood: 4}
    b: {wood: 1}
    expect: {score: [5, 1], difference: 4, lead: 2, loser_points: 1, victory_points: [3, 1], winner: a}
  - title: {de: Unentschieden, en: A draw}
    note:
      de: Gefällte Bäume bringen nur Bonus-AP und entscheiden das Spiel nicht.
      en: Felled trees earn only bonus AP and do not decide the game.
    a: {wood: 3, felled: 5}
    b: {wood: 3, felled: 2, killed_leader: yes}
    expect: {score: [3, 3], difference: 0, lead: 0, victory_points: [2, 2], bonus: [50, 30], winner: draw}
  - title: {de: Alles Holz ist verteilt, en: All the wood is taken}
    a: {wood: 4, felled: 4}
    b: {wood: 5, felled: 5}
    expect: {score: [5, 6], difference: 1, lead: 1, loser_points: 3, victory_points: [3, 4], bonus: [40, 50], winner: b}
  - title: {de: Mehr Holz als Bäume, en: More wood than trees}
    a: {wood: 5}
    b: {wood: 5}
    refused: yes
