# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: "4.5"
title: {de: Heilende Quellen, en: Healing Springs}
summary:
  de: Kontrolliere die Quellen und töte den gegnerischen Anführer.
  en: Control the springs and kill the enemy leader.
story:
  de: Dieses Wasser schließt Wunden, wenn es den Trinkenden nicht vorher umbringt.
  en: This water closes wounds, if it does not kill the drinker first.
credit: {de: Nach einer Idee der NCORD, en: From an idea by the NCORD}

figures:
  spring_count: 2
  spring_margin: 10 cm
  spring_roll: 1W6
  zone_depth: 30 cm

setup:
  - de: >-
      Legt {spring_count} Confrontation-Spielkarten ({card_width} × {card_length}) als Quellen auf die Mittellinie, je
      eine {spring_margin} von jeder langen Kante. Sie sind unpassierbar, versperren aber keine [[sichtlinie]].
    en: >-
      Put {spring_count} Confrontation cards ({card_width} × {card_length}) on the centre line as springs, one
      {spring_margin} from each long edge. They are impassable, but block no [[sichtlinie|line of sight]].
  - de: >-
      Setzt mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]], besser mehr, und verteilt dann die
      Aufstellungszonen: an den kurzen Kanten, [[zonentiefe|{zone_depth} tief]].
    en: >-
      Place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more, then assign the deployment
      zones: along the short edges, [[zonentiefe|{zone_depth} deep]].
  - ruling:
      title: {de: Zonentiefe in „Heilende Quellen“, en: Zone depth in “Healing Springs”}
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
  deployment: {at: short edges, depth: zone_depth}
  objects:
    quelle:
      name: {de: Quelle, en: Spring}
      width: card_width
      depth: card_length
      look: water
      row: {count: spring_count, runs: top to bottom, from_edge: spring_margin}
      note: {de: Ausrichtung nicht vorgegeben, en: orientation not specified}

rules:
  aus-der-quelle-trinken:
    title: {de: Aus der Quelle trinken, en: Drinking from a spring}
    text:
      - de: >-
          Jede verletzte Figur in Basenkontakt mit einer Quelle darf in der [[versorgungsphase]] trinken. Wirf
          {spring_roll} für ihr [[wundlevel]]:
        en: >-
          Every wounded figure in base contact with a spring may drink in the [[versorgungsphase|maintenance phase]].
          Roll {spring_roll} for its [[wundlevel|wound level]]:
      - table: quellwasser

objective:
  de: "[[kontrolle|Kontrolliere]] am Spielende mehr Quellen als der Gegner und töte seinen [[anfuehrer]]."
  en: "[[kontrolle|Control]] more springs than your opponent at the end of the game, and kill their [[anfuehrer|leader]]."

tables:
  quellwasser:
    title: {de: Wirkung der Quelle, en: Effect of the spring}
    dice: 1W6
    columns:
      roll: {de: Wurf, en: Roll}
      effect: {de: Wirkung, en: Effect}
    rows:
      1: {de: Eine Stufe schlechter; das kann sofort töten., en: One level worse; this can kill outright.}
      2-3: {de: Keine Wirkung., en: No effect.}
      4-6: {de: Eine Stufe geheilt., en: One level healed.}

scoring:
  use: [ergebnis]
  inputs:
    springs:
      label: {de: Kontrollierte Quellen, en: Springs controlled}
      range: 0-spring_count
    killed_leader: {type: yes/no}
    healings:
      label: {de: Gelungene Heilungen an einer Quelle, en: Successful healings at a spring}
  require:
    - that: a.springs + b.springs <= spring_count
      otherwise:
        de: Es gibt nur {spring_count} Quellen.
        en: There are only {spring_count} springs.
  values:
    victory_points:
      sum:
        - label: {de: Jede kontrollierte Quelle (Basenkontakt), en: Each spring controlled (base contact)}
          each: springs
          gives: 1
        - label:
            de: Gegnerischer Anführer getötet, der eigene lebt
            en: Enemy leader killed, and your own is alive
          if: killed_leader and not opponent.killed_leader
          gives: 1
    bonus:
      at_most: bonus_limit
      sum:
        - label: {de: Jede gelungene Heilung an einer Quelle, en: Each successful healing at a spring}
          each: healings
          gives: 20

examples:
  - title: {de: Der Anführer entscheidet, en: The leader decides}
    a: {springs: 1, killed_leader: yes, healings: 2, destroyed_ap: 220}
    b: {springs: 1, healings: 3, destroyed_ap: 150}
    expect: {victory_points: [2, 1], bonus: [40, 60], ranking_points: [7, 3], reaper_points: [110, -10], winner: a}
  - title: {de: Beide Anführer fallen, en: Both leaders fall}
    a: {springs: 1, killed_leader: yes, destroyed_ap: 240}
    b: {springs: 1, killed_leader: yes, healings: 1, destroyed_ap: 200}
    expect: {victory_points: [1, 1], bonus: [0, 20], ranking_points: [5, 5], reaper_points: [40, -20], winner: draw}
  - title: {de: Die sechste Heilung bringt nichts mehr, en: The sixth healing adds nothing}
    a: {healings: 4, destroyed_ap: 70}
    b: {springs: 2, killed_leader: yes, healings: 6, destroyed_ap: 260}
    expect: {victory_points: [0, 3], bonus: [80, 100], ranking_points: [0, 9], reaper_points: [-110, 290], winner: b}
