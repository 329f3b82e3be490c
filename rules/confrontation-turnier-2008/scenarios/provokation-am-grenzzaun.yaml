# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: "4.8"
title: {de: Provokation am Grenzzaun, en: Provocation at the Border Fence}
summary:
  de: Erbeute beide Schädel und füge dem Gegner deutlich höhere Verluste zu.
  en: Seize both skulls and inflict far heavier losses than you take.
story:
  de: Zwei Schädel sind über den Zaun geflogen, und keine Seite lässt das auf sich sitzen.
  en: Two skulls have flown over the fence, and neither side will stand for it.
credit: {de: Nach einer Idee von RhesusFaktor (DECORD), en: From an idea by RhesusFaktor (DECORD)}

figures:
  skull_count: 2
  skull_roll_along: 3W6
  skull_roll_across: 2W6
  zone_length: 50 cm
  zone_depth: 30 cm
  loss_factor: 1.5

setup:
  - de: >-
      Ihr solltet mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]] aufstellen, besser mehr. Die
      Aufstellungszonen liegen einander diagonal gegenüber und messen je {zone_depth} × {zone_length}.
    en: >-
      You should place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more. The deployment zones
      lie diagonally opposite each other and measure {zone_depth} × {zone_length} each.
  - ruling:
      title: {de: Aufstellung in „Badminton-Manier“, en: Deploying “badminton style”}
      source:
        de: Die Quelle nennt die Maße der Zonen, aber nicht, welches an welcher Kante liegt.
        en: The source gives the zones' size, but not which side lies along which edge.
      decision:
        de: >-
          Jede Aufstellungszone liegt in einer Ecke des Tisches. Sie reicht {zone_length} an der langen Kante entlang
          und ist {zone_depth} tief.
        en: >-
          Each deployment zone lies in a corner of the table. It runs {zone_length} along the long edge and is
          {zone_depth} deep.
      reason:
        de: So liegen sich die Zonen schräg gegenüber wie die Aufschlagfelder im Badminton.
        en: The zones then face each other diagonally, like the service courts in badminton.
  - de: >-
      Legt {skull_count} Schädel aus. Messt dafür von der Tischmitte {skull_roll_along} cm in Richtung einer kurzen
      Kante und {skull_roll_across} cm in Richtung einer langen Kante. Die Schädel haben
      [[spielmarken-tragen|Tragen/1]]: Ein Kämpfer trägt höchstens einen Schädel.
    en: >-
      Place {skull_count} skulls. To do so, measure from the centre of the table {skull_roll_along} cm towards a short
      edge and {skull_roll_across} cm towards a long edge. The skulls have [[spielmarken-tragen|Carry/1]]: a fighter
      carries one skull at most.
  - ruling:
      title: {de: Lage und Art der Schädel, en: Where and what the skulls are}
      source:
        de: Richtung und Besitzer der Schädel bleiben offen. Sie heißen Marker, werden aber getragen.
        en: The skulls' direction and owners are left open. They are called markers, yet are carried.
      decision:
        de: >-
          Die Schädel sind [[spielmarke|Spielmarken]]. Sie liegen in den beiden Tischvierteln ohne Aufstellungszone.
          Würfelt nur für den ersten Schädel und spiegelt seine Lage für den zweiten an der Tischmitte. Dein eigener
          Schädel liegt in deiner Tischhälfte, also näher an deiner langen Kante.
        en: >-
          The skulls are [[spielmarke|counters]]. They lie in the two quarters of the table without a deployment zone.
          Roll for the first skull only, and mirror its position through the table's centre for the second. Your own
          skull lies in your half of the table, that is, nearer your long edge.
      reason:
        de: Marker lassen sich nicht tragen, und gespiegelt haben beide Spieler gleich weite Wege.
        en: Markers cannot be carried, and mirroring gives both players the same distances.

map:
  deployment: {at: opposite corners, width: zone_length, depth: zone_depth}
  objects:
    schaedel:
      name: {de: Schädel, en: Skull}
      from_centre: {left: skull_roll_along, top: skull_roll_across}
      mirrored: through centre

objective:
  - de: >-
      Deine Kämpfer sollen am Spielende die Schädel [[pluendern|tragen]]. Vernichte außerdem deutlich mehr
      [[armeepunkte|AP]], als du verlierst.
    en: >-
      Have your fighters [[pluendern|carry]] the skulls at the end of the game. Also destroy far more [[armeepunkte|AP]]
      than you lose.
  - ruling:
      title: {de: Der Siegpunkt für Verluste, en: The victory point for losses}
      source:
        de: Das Missionsziel verlangt „50 % oder mehr“, die Siegbedingung „mehr als 50 %“.
        en: The objective asks for “50% or more”, the victory condition for “more than 50%”.
      decision:
        de: >-
          Den Siegpunkt für Verluste erhältst du nur, wenn der Gegner mehr als das {loss_factor}-Fache der AP verloren
          hat, die du verloren hast.
        en: >-
          You get the victory point for losses only if the enemy has lost more than {loss_factor} times the AP that you
          have lost.
      reason:
        de: Über die Punkte entscheiden die Siegbedingungen; das Missionsziel fasst sie nur zusammen.
        en: The victory conditions decide the points; the objective only sums them up.

scoring:
  use: [ergebnis]
  inputs:
    own_skull:
      label: {de: Trägt am Ende den eigenen Schädel, en: Carries own skull at the end}
      type: yes/no
    enemy_skull:
      label: {de: Trägt am Ende den gegnerischen Schädel, en: Carries the enemy skull at the end}
      type: yes/no
    own_skull_first:
      label: {de: Eigenen Schädel zuerst aufgenommen, en: First to pick up own skull}
      type: yes/no
      wanted_when: own_skull and not opponent.enemy_skull_first
    enemy_skull_first:
      label: {de: Gegnerischen Schädel zuerst aufgenommen, en: First to pick up the enemy skull}
      type: yes/no
      wanted_when: enemy_skull and not opponent.own_skull_first
    killed_leader: {type: yes/no}
  require:
    - that: not (a.own_skull and b.enemy_skull) and not (b.own_skull and a.enemy_skull)
      otherwise:
        de: Der eigene Schädel des einen ist der gegnerische des anderen. Nur einer kann ihn tragen.
        en: One player's own skull is the other's enemy skull. Only one of them can carry it.
    - that: not (a.own_skull_first and b.enemy_skull_first) and not (b.own_skull_first and a.enemy_skull_first)
      otherwise:
        de: Der eigene Schädel des einen ist der gegnerische des anderen. Nur einer kann ihn zuerst aufnehmen.
        en: One player's own skull is the other's enemy skull. Only one of them can pick it up first.
    - that: entered(destroyed_ap) or not killed_leader
      otherwise:
        de: Wer den Anführer getötet hat, hat AP vernichtet. Trage sie ein, denn sie entscheiden über einen Siegpunkt.
        en: A player who killed the leader has destroyed AP. Enter them, as they decide a victory point.
  values:
    victory_points:
      sum:
        - label: {de: Eigenen Schädel am Spielende getragen, en: Carrying your own skull at the end}
          if: own_skull
          gives: 1
        - label: {de: Gegnerischen Schädel am Spielende getragen, en: Carrying the enemy skull at the end}
          if: enemy_skull
          gives: 1
        - label:
            de: Mehr als das {loss_factor}-Fache der eigenen Verluste vernichtet
            en: Destroyed more than {loss_factor} times your own losses
          note: {de: Verglichen werden die AP., en: Compare the AP.}
          if: destroyed_ap > loss_factor * opponent.destroyed_ap
          gives: 1
    bonus:
      at_most: bonus_limit
      sum:
        - label: {de: Eigenen Schädel zuerst aufgenommen, en: First to pick up your own skull}
          if: own_skull_first
          gives: 25
        - label: {de: Gegnerischen Schädel zuerst aufgenommen, en: First to pick up the enemy skull}
          if: enemy_skull_first
          gives: 25
        - label: {de: Gegnerischen Anführer getötet, en: Enemy leader killed}
          if: killed_leader
          gives: 50

examples:
  - title: {de: Ein Siegpunkt für Verluste, en: A victory point for losses}
    published: yes
    note:
      de: >-
        A hat am Spielende noch 150 AP auf dem Tisch, B noch 64. Die Quelle nennt keine Armeegröße; diese Ausgabe
        rechnet mit 300 AP. Das Beispiel geht auch bei 200 AP auf, bei 400 AP aber nicht (Verluste 250 und 336).
      en: >-
        A has 150 AP left on the table at the end, and B has 64. The source gives no army size; this edition uses 300
        AP. The example also holds at 200 AP, but not at 400 AP (losses of 250 and 336).
    a: {destroyed_ap: 236}
    b: {destroyed_ap: 150}
    expect: {victory_points: [1, 0], winner: a}
  - title: {de: Jeder trägt einen Schädel, en: One skull each}
    a: {own_skull: yes, own_skull_first: yes, destroyed_ap: 160}
    b: {own_skull: yes, own_skull_first: yes, killed_leader: yes, destroyed_ap: 200}
    expect: {victory_points: [1, 1], bonus: [25, 75], ranking_points: [5, 5], reaper_points: [-15, 115], winner: draw}
  - title: {de: Genau die Hälfte mehr reicht nicht, en: Exactly half as much again is not enough}
    a: {destroyed_ap: 150}
    b: {own_skull: yes, enemy_skull: yes, own_skull_first: yes, enemy_skull_first: yes, destroyed_ap: 100}
    expect: {victory_points: [0, 2], bonus: [0, 50], ranking_points: [1, 8], reaper_points: [50, 0], winner: b}
  - title: {de: Beide tragen denselben Schädel, en: Both carry the same skull}
    a: {own_skull: yes}
    b: {enemy_skull: yes}
    refused: yes
