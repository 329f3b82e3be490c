# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: "4.2"
title: {de: Die drei Brücken, en: The Three Bridges}
summary:
  de: Halte die Brücken und Furten über den Fluss.
  en: Hold the bridges and fords across the river.
story:
  de: Wer die Übergänge hält, bestimmt, wessen Heer morgen zu essen hat.
  en: Whoever holds the crossings decides whose army eats tomorrow.
credit: {de: Nach einer Idee von Nicolas Cuny (GDR), en: From an idea by Nicolas Cuny (GDR)}

figures:
  bridge_count: 3
  ford_count: 2
  river_width: card_length
  bridge_width: 2 * card_width
  ford_width: card_width
  bridge_margin: 10 cm
  ford_crossing: 8 cm
  zone_depth: 10 cm

setup:
  - de: |
      - Ein **Fluss** teilt den Tisch der Länge nach und ist {river_width} breit. Als Ufer genügen Markierungen oder
        Manasteine.
      - Legt **{bridge_count} Brücken** auf die Mittellinie: eine in die Tischmitte, die beiden anderen {bridge_margin}
        vom linken und vom rechten Tischrand entfernt. Jede Brücke besteht aus zwei Rackham-Spielkarten, die Längsseite
        an Längsseite liegen ({bridge_width} breit, {card_length} lang).
      - Legt **{ford_count} Furten** aus, jede mittig zwischen zwei Brücken. Jede Furt ist eine einzelne Spielkarte
        ({ford_width} breit, {card_length} lang).
    en: |
      - A **river** divides the table lengthways and is {river_width} wide. Marks or mana gems will do for its banks.
      - Put **{bridge_count} bridges** on the centre line: one in the middle of the table, the other two {bridge_margin}
        from the left and right table edges. Each bridge is made of two Rackham cards that lie long side to long side
        ({bridge_width} wide, {card_length} long).
      - Place **{ford_count} fords**, each midway between two bridges. Each ford is a single card ({ford_width} wide,
        {card_length} long).
  - de: >-
      Ihr solltet mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]] aufstellen, besser mehr. Legt danach
      fest, wer welche Aufstellungszone erhält. Die Zonen liegen an den langen Tischkanten und reichen von dort
      {zone_depth} weit auf den Tisch ([[zonentiefe|redaktionell]]). [[kundschafter]] dürfen in dieser Mission auch
      näher als ihre BEW an einem Geländeteil aufgestellt werden, aber nicht auf dem Geländeteil.
    en: >-
      You should place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more. Then decide who gets
      which deployment zone. The zones lie along the long table edges and reach {zone_depth} onto the table from there
      ([[zonentiefe|editorial]]). In this mission [[kundschafter|Scouts]] may deploy within their MOV of a terrain
      piece, but not on the piece.

map:
  deployment: {at: long edges, depth: zone_depth}
  areas:
    fluss: {name: {de: Fluss, en: River}, look: water, depth: river_width}
  objects:
    bruecke:
      name: {de: Brücke, en: Bridge}
      width: bridge_width
      depth: card_length
      look: striped
      row: {count: bridge_count, from_edge: bridge_margin}
    furt:
      name: {de: Furt, en: Ford}
      width: ford_width
      depth: card_length
      look: dotted
      between: bruecke

rules:
  fluss-ueberqueren:
    title: {de: Den Fluss überqueren, en: Crossing the river}
    text:
      - de: |
          - Der Fluss ist [[gelaendeeffekte|tiefes Wasser]]. Eine Figur kann ihn nur auf einer Brücke, durch eine Furt
            oder mit den Fähigkeiten Sprung oder Fliegen überqueren.
          - Die Brücken sind unzerstörbar und haben keine [[strukturpunkte]].
          - Die Furten sind [[schwieriges-gelaende|schwieriges Gelände]]. Wer eine Furt durchquert, zahlt für
            {ford_crossing} des Weges die doppelte Bewegung.
        en: |
          - The river is [[gelaendeeffekte|deep water]]. A figure can cross it only by a bridge, by a ford, or with the
            abilities Leap or Flight.
          - The bridges are indestructible and have no [[strukturpunkte|structure points]].
          - The fords are [[schwieriges-gelaende|difficult terrain]]. A figure that crosses a ford pays double movement
            for {ford_crossing} of the way.

objective:
  - de: >-
      [[kontrolle|Kontrolliere]] möglichst viele Brücken. Dafür brauchst du dort mehr Kampfkraft und zugleich mehr AP
      als der Gegner.
    en: >-
      [[kontrolle|Control]] as many bridges as you can. For that you need more force and also more AP there than your
      opponent.
  - ruling:
      title: {de: Kontrolle von Brücken und Furten, en: Controlling bridges and fords}
      source:
        de: Die Mission nennt weder Basenkontakt noch eine Kontrollzone.
        en: The mission names neither base contact nor a control zone.
      decision:
        de: Für die Kontrolle einer Brücke oder Furt zählen nur Kämpfer, deren Base ganz darauf steht.
        en: Only fighters whose base is wholly on a bridge or ford count for controlling it.
      reason:
        de: Beide sind begehbare Flächen, und für Zonen verlangen die Kontrollregeln die ganze Base.
        en: Both are areas to stand on, and for zones the control rules ask for the whole base.

scoring:
  use: [ergebnis]
  inputs:
    bridges:
      label: {de: Kontrollierte Brücken, en: Bridges controlled}
      range: 0-bridge_count
    fords:
      label: {de: Kontrollierte Furten, en: Fords controlled}
      range: 0-ford_count
  require:
    - that: a.bridges + b.bridges <= bridge_count
      otherwise:
        de: Es gibt nur {bridge_count} Brücken.
        en: There are only {bridge_count} bridges.
    - that: a.fords + b.fords <= ford_count
      otherwise:
        de: Es gibt nur {ford_count} Furten.
        en: There are only {ford_count} fords.
  values:
    victory_points:
      sum:
        - label: {de: Jede kontrollierte Brücke, en: Each bridge controlled}
          each: bridges
          gives: 1
    bonus:
      at_most: bonus_limit
      sum:
        - label: {de: Jede kontrollierte Furt, en: Each ford controlled}
          each: fords
          gives: 50

examples:
  - title: {de: Zwei Brücken gehalten, en: Two bridges held}
    a: {bridges: 2, fords: 1, destroyed_ap: 160}
    b: {destroyed_ap: 110}
    expect: {victory_points: [2, 0], bonus: [50, 0], ranking_points: [8, 1], reaper_points: [100, -50], winner: a}
  - title: {de: Furten entscheiden nichts, en: Fords decide nothing}
    a: {bridges: 1, fords: 2, destroyed_ap: 120}
    b: {bridges: 1, destroyed_ap: 140}
    expect: {victory_points: [1, 1], bonus: [100, 0], ranking_points: [5, 5], reaper_points: [80, 20], winner: draw}
  - title: {de: Alle Übergänge in einer Hand, en: Every crossing in one hand}
    a: {destroyed_ap: 75}
    b: {bridges: 3, fords: 2, destroyed_ap: 300}
    expect: {victory_points: [0, 3], bonus: [0, 100], ranking_points: [0, 9], reaper_points: [-225, 325], winner: b}
