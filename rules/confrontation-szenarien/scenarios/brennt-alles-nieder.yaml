# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: 2
title: {de: Brennt alles nieder, en: Burn It All Down}
summary:
  de: Zünde das gegnerische Gebäude an, schütze dein eigenes und halte den Turm.
  en: Set the enemy building alight, protect your own and hold the tower.

figures:
  buildings: 2
  edge_distance: 10 cm
  control_range: 7.5 cm
  zone_start: 22.5 cm
  zone_depth: 7.5 cm

setup:
  - de: >-
      Stellt einen Turm in die Tischmitte und {buildings} Gebäude einander diagonal gegenüber. Jedes Gebäude steht
      {edge_distance} von einer kurzen und {edge_distance} von einer langen Tischkante entfernt. Turm und Gebäude sind
      große, unzerstörbare Hindernisse, jedes auf einer [[kreaturenbasis|großen Kreaturenbasis]].
    en: >-
      Put a tower at the centre of the table and {buildings} buildings diagonally opposite each other. Each building
      stands {edge_distance} from a short table edge and {edge_distance} from a long one. The tower and the buildings
      are large, indestructible obstacles, each on a [[kreaturenbasis|large creature base]].
  - de: >-
      Jede Aufstellungszone reicht über die ganze Tischbreite. Sie beginnt {zone_start} von der Mittellinie entfernt und
      ist {zone_depth} tief. Jeder Spieler gibt einer seiner Figuren einen [[fackelmarker|Fackelmarker]]. Der Gegner
      erfährt nicht, welche Figur ihn trägt.
    en: >-
      Each deployment zone runs along the whole width of the table. It starts {zone_start} from the centre line and is
      {zone_depth} deep. Each player gives one of their figures a [[fackelmarker|torch marker]]. The opponent is not
      told which figure carries it.
  - ruling:
      title: {de: Wem die Gebäude gehören, en: Who owns the buildings}
      source:
        de: Es gibt ein eigenes und ein gegnerisches Gebäude; welches welches ist, steht nicht im Text.
        en: There is a friendly and an enemy building; the text does not say which is which.
      decision:
        de: Jedem Spieler gehört das Gebäude in seiner Tischhälfte.
        en: Each player owns the building in their half of the table.
      reason:
        de: So verteidigt jeder vor seiner Aufstellungszone und muss zum Angriff über den Tisch.
        en: Each player then defends in front of their deployment zone and must cross the table to attack.

map:
  deployment: {at: long edges, from_centre: zone_start, depth: zone_depth}
  objects:
    turm:
      name: {de: Turm, en: Tower}
      size: large_base
      around: {name: {de: Kontrollbereich, en: Control zone}, range: control_range}
    gebaeude:
      name: {de: Gebäude, en: Building}
      size: large_base
      look: crossed
      from_edge: {left: edge_distance, top: edge_distance}
      mirrored: through centre
  note:
    de: Der Plan zeigt eine der beiden Diagonalen. Tisch- und Basenmaße sind [[spieltisch|redaktionell]].
    en: The map shows one of the two diagonals. Table and base sizes are [[spieltisch|editorial]].

rules:
  feuer:
    title: {de: Feuer, en: Fire}
    text:
      - de: |
          - Beendet die Figur mit dem Fackelmarker eine Bewegung in Basenkontakt mit einem Gebäude, zündet sie es an.
            Das Gebäude erhält so viele [[brandmarke|Brandmarken]], wie die Figur [[kampfkraft|Kampfkraft]] hat. Auch
            eine [[nachsetzbewegung|Nachsetzbewegung]] zählt dafür, aber höchstens einmal pro Runde.
          - Zählt am Rundenende an jedem Gebäude, das Brandmarken hat, die Kampfkraft der Figuren in Basenkontakt. Für
            jeden Punkt Kampfkraft des Gegners kommt eine Brandmarke hinzu. Für jeden Punkt des Spielers, dem das
            Gebäude gehört, wird eine Brandmarke entfernt.
          - Hat das Gebäude danach keine Brandmarke mehr, ist das Feuer gelöscht. Nur der Fackelmarker kann das Gebäude
            wieder anzünden.
        en: |
          - When the figure with the torch marker ends a move in base contact with a building, it sets the building
            alight. The building gets as many [[brandmarke|fire markers]] as the figure has [[kampfkraft|force]]. A
            [[nachsetzbewegung|pursuit movement]] counts for this too, but at most once a round.
          - At the end of the round, count the force of the figures in base contact with each building that has fire
            markers. Add one fire marker for each point of the enemy's force. Remove one for each point of the player
            who owns the building.
          - If the building then has no fire marker left, the fire is out. Only the torch marker can light the building
            again.
      - ruling:
          title: {de: Umkämpftes Feuer, en: Contested fire}
          source:
            de: >-
              Die Kampfkraft des Besitzers senkt die Zahl der Marken. Gleich danach heißt es, sein Überschuss entferne
              Marken. Man könnte ihn also doppelt abziehen.
            en: >-
              The owner's force lowers the number of markers. The next sentence has the owner's surplus remove markers. So
              it could be subtracted twice.
          decision:
            de: >-
              Stehen Figuren beider Spieler am Gebäude, ändert sich die Zahl der Brandmarken nur einmal um den
              Unterschied ihrer Kampfkraft.
            en: >-
              If both players have figures at the building, the number of fire markers changes only once, by the
              difference in their force.
          reason:
            de: Der zweite Satz erläutert den ersten. So zählt jeder Punkt Kampfkraft genau einmal.
            en: The second sentence explains the first. Each point of force then counts exactly once.
  fackel:
    title: {de: Die Fackel, en: The torch}
    text:
      de: >-
        Der Fackelmarker ist ein spezieller Marker. Nur die Figuren des Spielers, dem er gehört, können ihn aufnehmen.
        Niemand kann den Fackelmarker blockieren: Steht eine Figur auf dem Marker, genügt zum Aufnehmen der Basenkontakt
        mit dieser Figur.
      en: >-
        The torch marker is a special marker. Only the figures of the player who owns it can pick it up. Nobody can
        block the torch marker: if a figure stands on the marker, base contact with that figure is enough to pick it up.

objective:
  - de: >-
      Brenne das gegnerische Gebäude nieder, schütze dein eigenes und kontrolliere den Turm. Ein Gebäude brennt, wenn es
      am Spielende mindestens eine Brandmarke hat. Der Turm hat einen [[kontrollbereich|Kontrollbereich]] von
      {control_range}. Punkte für den Turm erhält der Spieler, der dort mehr Kampfkraft hat.
    en: >-
      Burn down the enemy building, protect your own and control the tower. A building is burning if it has at least one
      fire marker at the end of the game. The tower has a [[kontrollbereich|control zone]] of {control_range}. The
      player who has more force there scores for the tower.
  - ruling:
      title: {de: Den Kontrollbereich messen, en: Measuring the control zone}
      source:
        de: Der Turm hat einen Kontrollbereich von {control_range}. Von wo aus gemessen wird, bleibt offen.
        en: The tower has a control zone of {control_range}. Where to measure from is left open.
      decision:
        de: Der Kontrollbereich wird ab dem Turmrand gemessen.
        en: Measure the control zone from the tower's edge.
      reason:
        de: An den Rand lässt sich das Maßband anlegen, an die Mitte des Turms nicht.
        en: A tape measure can be held to the tower's edge, but not to its centre.

tables:
  turm:
    columns:
      lead: {de: Vorsprung an Kampfkraft, en: Lead in force}
      points: {de: Wertungspunkte, en: Scoring points}
    rows: {0: 0, 1-4: 3, 5+: 5}
  vorsprung:
    rows: {0: 0, 1-2: 1, 3-4: 2, 5-6: 3, 7-8: 4, 9+: 5}
  unterlegener:
    rows: {0: 0, 1-3: 1, 4-5: 2, 6+: 3}

scoring:
  use: [ergebnis]
  inputs:
    fire:
      label: {de: Brandmarken auf dem gegnerischen Gebäude, en: Fire markers on the enemy building}
    tower_strength:
      label: {de: Eigene Kampfkraft am Turm, en: Own force at the tower}
    enemy_torch_lost:
      label: {de: Gegner trägt seine Fackel nicht mehr, en: Enemy no longer carries their torch}
      type: yes/no
  values:
    score:
      sum:
        - label: {de: Brandmarken auf dem gegnerischen Gebäude, en: Fire markers on the enemy building}
          by: fire
          rows: {0: 0, 1-5: 2, 6-10: 4, 11+: 6}
        - label: {de: Kampfkraft-Vorsprung am Turm, en: Lead in force at the tower}
          by: max(0, tower_strength - opponent.tower_strength)
          table: turm
        - label: {de: Eigenes Gebäude ohne Brandmarke, en: No fire marker on your own building}
          note:
            de: Es zählt der Stand am Spielende.
            en: Check this at the end of the game.
          if: opponent.fire == 0
          gives: 1
    bonus:
      sum:
        - label: {de: Gegner trägt am Spielende seine Fackel nicht mehr, en: Enemy no longer carries their torch at the end}
          if: enemy_torch_lost
          gives: 50
        - label: {de: Ursprünglichen Anführer des Gegners ausgeschaltet, en: Enemy's original leader eliminated}
          if: killed_leader
          gives: 50

examples:
  - title: {de: Der Turm entscheidet, en: The tower decides}
    published: yes
    note:
      de: Die Quelle nennt nur den Vorsprung von B am Turm. Er ist hier als Kampfkraft 6 gegen 0 eingetragen.
      en: The source gives only B's lead at the tower. It is entered here as a force of 6 against 0.
    a: {fire: 7}
    b: {fire: 1, tower_strength: 6}
    expect: {score: [4, 7], difference: 3, lead: 2, loser_points: 2, victory_points: [2, 4], winner: b}
  - title: {de: Unentschieden, en: A draw}
    a: {fire: 6, tower_strength: 2}
    b: {fire: 10, tower_strength: 2, killed_leader: yes}
    expect: {score: [4, 4], difference: 0, lead: 0, victory_points: [2, 2], bonus: [0, 50], winner: draw}
  - title: {de: Die elfte Brandmarke, en: The eleventh fire marker}
    note:
      de: >-
        A erreicht mit den Brandmarken gerade die höchste Zeile. Am Turm fehlt A ein Punkt Kampfkraft zur höchsten
        Zeile.
      en: A's fire markers just reach the top row. At the tower, A is one point of force short of the top row.
    a: {fire: 11, tower_strength: 7, enemy_torch_lost: yes}
    b: {fire: 0, tower_strength: 3}
    expect: {score: [10, 0], difference: 10, lead: 5, loser_points: 0, victory_points: [5, 0], bonus: [50, 0], winner: a}
