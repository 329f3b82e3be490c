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
      Stellt einen Turm in die Tischmitte und {buildings} Gebäude einander diagonal gegenüber, je {edge_distance} von der
      kurzen und der langen Kante. Alle sind große, unzerstörbare Hindernisse auf [[kreaturenbasis|großer Kreaturenbasis]].
    en: >-
      Put a tower at the centre and {buildings} buildings diagonally opposite each other, each {edge_distance} from the
      short and the long edge. All are large, indestructible obstacles on a [[kreaturenbasis|large creature base]].
  - de: >-
      Aufgestellt wird über die ganze Tischbreite, ab {zone_start} von der Mittellinie und {zone_depth} tief. Jeder gibt
      einer seiner Figuren verdeckt einen [[fackelmarker|Fackelmarker]].
    en: >-
      Deploy along the whole width of the table, from {zone_start} off the centre line and {zone_depth} deep. Each
      player secretly gives one of their figures a [[fackelmarker|torch marker]].
  - ruling:
      title: {de: Wem die Gebäude gehören, en: Who owns the buildings}
      source:
        de: Es gibt ein eigenes und ein gegnerisches Gebäude; welches welches ist, steht nicht im Text.
        en: There is a friendly and an enemy building; the text does not say which is which.
      decision:
        de: Jedem gehört das Gebäude in seiner Hälfte.
        en: Each player owns the building in their half.
      reason:
        de: So verteidigt jeder vor seiner Aufstellungszone und muss zum Angriff über den Tisch.
        en: Each player then defends in front of their deployment zone and must cross the table to attack.
  - ruling:
      title: {de: Die Diagonale der Gebäude, en: The buildings' diagonal}
      source:
        de: Die Gebäude stehen diagonal; auf welcher Diagonale, sagt der Text nicht.
        en: The buildings stand diagonally; the text does not say on which diagonal.
      decision:
        de: Jeder hat sein Gebäude zur Rechten.
        en: Each player has their building on their right.
      reason:
        de: Beide Diagonalen sind gleich fair. Der Plan muss eine zeigen.
        en: Both diagonals are equally fair. The map has to show one.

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
    de: Tisch- und Basenmaße sind [[spieltisch|redaktionell]].
    en: Table and base sizes are [[spieltisch|editorial]].

rules:
  feuer:
    title: {de: Feuer, en: Fire}
    text:
      - de: |
          - Beendet der Fackelträger eine Bewegung in Basenkontakt mit einem Gebäude, erhält dieses so viele
            [[brandmarke|Brandmarken]], wie er [[kampfkraft|Kampfkraft]] hat. Auch
            [[nachsetzbewegung|Nachsetzen]] zählt, aber höchstens einmal pro Runde.
          - Am Rundenende zählt an jedem Gebäude mit Brandmarken die Kampfkraft in Basenkontakt: Jeder Punkt des Gegners
            legt eine Marke dazu, jeder Punkt des Besitzers nimmt eine weg.
          - Hat es dann keine Marke mehr, ist es gelöscht. Nur die Fackel entzündet es neu.
        en: |
          - When the torch bearer ends a move in base contact with a building, the building gets [[brandmarke|fire markers]] equal
            to the bearer's [[kampfkraft|force]]. A [[nachsetzbewegung|pursuit movement]] counts too, but at most once a
            round.
          - At the end of the round, count the force in base contact with each building that has fire markers: each enemy
            point adds a marker, each of the owner's points removes one.
          - If it then has no markers, the fire is out. Only the torch can light it again.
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
            de: Die Differenz der Kampfkraft wird nur einmal angewendet.
            en: The difference in force applies only once.
          reason:
            de: Der zweite Satz erläutert den ersten. So zählt jeder Punkt Kampfkraft genau einmal.
            en: The second sentence explains the first. Each point of force then counts exactly once.
  fackel:
    title: {de: Die Fackel, en: The torch}
    text:
      de: >-
        Diesen speziellen Marker können nur Figuren der eigenen Seite aufnehmen. Blockieren lässt er sich nicht: Steht
        eine Figur darauf, genügt Basenkontakt mit ihr.
      en: >-
        Only figures of its own side can pick up this special marker. It cannot be blocked: if a figure stands on it,
        base contact with that figure is enough.

objective:
  - de: >-
      Ein Gebäude brennt, wenn es am Spielende mindestens eine Brandmarke hat. Am Turm zählt die Kampfkraft in seinem
      [[kontrollbereich|Kontrollbereich]] von {control_range}.
    en: >-
      A building is burning if it has at least one fire marker at the end of the game. At the tower, count the force in
      its [[kontrollbereich|control zone]] of {control_range}.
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
        - label: {de: Brandmarken beim Gegner, en: Fire markers on the enemy building}
          by: fire
          rows: {0: 0, 1-5: 2, 6-10: 4, 11+: 6}
        - label: {de: Kampfkraft-Vorsprung am Turm, en: Lead in force at the tower}
          by: max(0, tower_strength - opponent.tower_strength)
          rows: {0: 0, 1-4: 3, 5+: 5}
        - label: {de: Eigenes Gebäude ohne Brandmarke, en: No fire marker on your own building}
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
      de: Das Feuer erreicht gerade die höchste Zeile; am Turm fehlt dazu ein Punkt Kampfkraft.
      en: The fire just reaches the top row; at the tower, A is one point of force short of it.
    a: {fire: 11, tower_strength: 7, enemy_torch_lost: yes}
    b: {fire: 0, tower_strength: 3}
    expect: {score: [10, 0], difference: 10, lead: 5, loser_points: 0, victory_points: [5, 0], bonus: [50, 0], winner: a}
