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
      Legt {spring_count} Confrontation-Spielkarten ({card_width} × {card_length}) als Quellen auf die Mittellinie. Vor
      jeder langen Tischkante liegt eine Quelle, {spring_margin} von der Kante entfernt. Die Quellen sind unpassierbar,
      versperren aber keine [[sichtlinie]].
    en: >-
      Put {spring_count} Confrontation cards ({card_width} × {card_length}) on the centre line as springs. One spring
      lies {spring_margin} from each long table edge. The springs are impassable, but block no
      [[sichtlinie|line of sight]].
  - de: >-
      Stellt mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]] auf, besser mehr. Legt danach fest, wer
      welche Aufstellungszone erhält. Die Zonen liegen an den kurzen Tischkanten und reichen von dort {zone_depth} weit
      auf den Tisch ([[zonentiefe|redaktionell]]).
    en: >-
      Place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more. Then decide who gets which
      deployment zone. The zones lie along the short table edges and reach {zone_depth} onto the table from there
      ([[zonentiefe|editorial]]).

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
          Jede verletzte Figur, die Basenkontakt mit einer Quelle hat, darf in der [[versorgungsphase]] aus ihr trinken.
          Wirf {spring_roll}, um zu bestimmen, wie sich das [[wundlevel]] der Figur ändert:
        en: >-
          Every wounded figure in base contact with a spring may drink from it in the
          [[versorgungsphase|maintenance phase]]. Roll {spring_roll} to see how the figure's [[wundlevel|wound level]]
          changes:
      - table: quellwasser

objective:
  - de: >-
      [[kontrolle|Kontrolliere]] am Spielende mehr Quellen als der Gegner und töte seinen [[anfuehrer]]. Für die
      Kontrolle einer Quelle zählen die Kämpfer, die Basenkontakt mit ihr haben. Du brauchst dort mehr Kampfkraft und
      zugleich mehr AP als der Gegner.
    en: >-
      [[kontrolle|Control]] more springs than your opponent at the end of the game, and kill their [[anfuehrer|leader]].
      The fighters in base contact with a spring count for controlling it. You need more force and also more AP there
      than your opponent.
  - ruling:
      title: {de: Wie ein Anführer stirbt, en: How a leader dies}
      source:
        de: >-
          Den Siegpunkt gibt es für das Töten des gegnerischen Anführers, solange der eigene lebt. Ein Anführer kann
          aber auch an der Quelle sterben.
        en: >-
          The victory point is for killing the enemy leader while your own is alive. But a leader can also die at a
          spring.
      decision:
        de: >-
          Für den Siegpunkt zählt nur, ob ein Anführer tot ist. Wie er gestorben ist, spielt keine Rolle, auch wenn es
          das Wasser einer Quelle war.
        en: >-
          For the victory point, all that counts is whether a leader is dead. How the leader died does not matter, even
          if it was the water of a spring.
      reason:
        de: >-
          Der eigene Anführer muss am Leben sein, gleich woran er sonst gestorben wäre. Für beide Anführer soll dasselbe
          gelten.
        en: Your own leader has to be alive, whatever else might have killed them. The same should hold for both leaders.

tables:
  quellwasser:
    title: {de: Wirkung der Quelle, en: Effect of the spring}
    dice: 1W6
    columns:
      roll: {de: Wurf, en: Roll}
      effect: {de: Wirkung, en: Effect}
    rows:
      1: {de: Die Verletzung wird eine Stufe schwerer. Das kann die Figur sofort töten., en: The wound gets one level worse. This can kill the figure outright.}
      2-3: {de: Nichts ändert sich., en: Nothing changes.}
      4-6: {de: Die Verletzung heilt um eine Stufe., en: The wound heals by one level.}

scoring:
  use: [ergebnis]
  inputs:
    springs:
      label: {de: Kontrollierte Quellen, en: Springs controlled}
      range: 0-spring_count
    killed_leader:
      label: {de: Gegnerischer Anführer ist tot, en: Enemy leader is dead}
      note:
        de: Wie er gestorben ist, spielt keine Rolle (redaktionell).
        en: How the leader died does not matter (editorial).
      type: yes/no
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
        - label: {de: Jede kontrollierte Quelle, en: Each spring controlled}
          each: springs
          gives: 1
        - label:
            de: Der gegnerische Anführer ist tot
            en: The enemy leader is dead
          note:
            de: Dein eigener Anführer muss noch leben.
            en: Your own leader must still be alive.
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
  - title: {de: Ein Anführer stirbt an der Quelle, en: A leader dies at a spring}
    note:
      de: A hat den Anführer von B getötet, aber den eigenen an eine Quelle verloren. Niemand erhält diesen Siegpunkt.
      en: A has killed B's leader but lost their own to a spring. Nobody gets that victory point.
    a: {springs: 1, killed_leader: yes, destroyed_ap: 150}
    b: {killed_leader: yes, destroyed_ap: 90}
    expect: {victory_points: [1, 0], bonus: [0, 0], ranking_points: [6, 2], reaper_points: [60, -60], winner: a}
  - title: {de: Die sechste Heilung bringt nichts mehr, en: The sixth healing adds nothing}
    a: {healings: 4, destroyed_ap: 70}
    b: {springs: 2, killed_leader: yes, healings: 6, destroyed_ap: 260}
    expect: {victory_points: [0, 3], bonus: [80, 100], ranking_points: [0, 9], reaper_points: [-110, 290], winner: b}
