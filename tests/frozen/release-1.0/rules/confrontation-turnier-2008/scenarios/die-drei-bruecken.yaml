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
      - **Fluss:** Er teilt den Tisch der Länge nach und ist {river_width} breit. Markierungen oder Manasteine genügen als Ufer.
      - **{bridge_count} Brücken** auf der Mittellinie: eine in der Tischmitte, die anderen {bridge_margin} vom linken und rechten Rand. Jede besteht aus zwei Rackham-Spielkarten, Längsseite an Längsseite ({bridge_width} breit, {card_length} lang).
      - **{ford_count} Furten,** je eine mittig zwischen zwei Brücken. Jede ist eine Karte ({ford_width} breit, {card_length} lang).
    en: |
      - **River:** It divides the table lengthways and is {river_width} wide. Marks or mana gems will do for its banks.
      - **{bridge_count} bridges** on the centre line: one in the middle of the table, the others {bridge_margin} from the left and right edges. Each is two Rackham cards, long side to long side ({bridge_width} wide, {card_length} long).
      - **{ford_count} fords,** each midway between two bridges. Each is one card ({ford_width} wide, {card_length} long).
  - de: >-
      Ihr solltet mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]] setzen, besser mehr. Verteilt dann die
      Aufstellungszonen: an den langen Kanten, [[zonentiefe|{zone_depth} tief]]. [[kundschafter]] dürfen hier auch
      näher als ihre BEW an Geländeteile, nur nicht darauf.
    en: >-
      You should place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more. Then assign the deployment
      zones: along the long edges, [[zonentiefe|{zone_depth} deep]]. Here [[kundschafter|Scouts]] may deploy within
      their MOV of terrain pieces, but not on them.
  - ruling:
      title: {de: Zonentiefe in „Die drei Brücken“, en: Zone depth in “The Three Bridges”}
      source:
        de: Die Zonen liegen {zone_depth} „von der Tischkante entfernt“.
        en: The zones lie {zone_depth} “away from the table edge”.
      decision:
        de: Die Zonen beginnen direkt an der Tischkante.
        en: The zones start right at the table edge.
      reason:
        de: Das Maß gilt als [[zonentiefe|Tiefe der Zone]], die sonst offen bliebe.
        en: The distance is taken as the [[zonentiefe|zone's depth]], which would otherwise be left open.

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
          - Der Fluss ist [[gelaendeeffekte|tiefes Wasser]]. Hinüber geht es nur über Brücken und Furten oder mit Sprung oder Fliegen.
          - Brücken sind unzerstörbar und haben keine [[strukturpunkte]].
          - Furten sind [[schwieriges-gelaende|schwieriges Gelände]]: Auf {ford_crossing} kostet Bewegung das Doppelte.
        en: |
          - The river is [[gelaendeeffekte|deep water]]. It can be crossed only by bridge or ford, or with Leap or Flight.
          - Bridges are indestructible and have no [[strukturpunkte|structure points]].
          - Fords are [[schwieriges-gelaende|difficult terrain]]: movement costs double over {ford_crossing}.
      - ruling:
          title: {de: Länge der Furt, en: Length of a ford}
          source:
            de: Die Furt ist {card_length} lang, kostet aber nur auf {ford_crossing} doppelt.
            en: A ford is {card_length} long, but costs double over only {ford_crossing}.
          decision:
            de: Von den {card_length} einer Furt kosten nur {ford_crossing} doppelt.
            en: Of a ford's {card_length}, only {ford_crossing} cost double.
          reason:
            de: Beide Maße stehen ausdrücklich da und lassen sich zusammen spielen.
            en: Both lengths are stated outright and can be played together.

objective:
  - de: "[[kontrolle|Kontrolliere]] möglichst viele Brücken."
    en: "[[kontrolle|Control]] as many bridges as you can."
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
