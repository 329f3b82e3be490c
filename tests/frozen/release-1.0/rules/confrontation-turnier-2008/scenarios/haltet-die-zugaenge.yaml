# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: "4.7"
title: {de: Haltet die Zugänge, en: Hold the Entrances}
summary:
  de: Besetze die beiden Zugänge und töte den gegnerischen Anführer.
  en: Occupy the two entrances and kill the enemy leader.
story:
  de: Zwei Falltüren führen in die Tiefe, und auf jeder hat nur einer Platz.
  en: Two trapdoors lead below, and each has room for only one.
credit: {de: Nach einer Idee von MunichMike (DECORD), en: From an idea by MunichMike (DECORD)}

figures:
  entrance_count: 2
  entrance_size: 5 cm
  entrance_roll: 2W6
  zone_depth: 45 cm

setup:
  - de: >-
      Legt {entrance_count} [[marker]] ({entrance_size} × {entrance_size}) als Zugänge auf die Mittellinie, je einen
      {entrance_roll} cm von jeder langen Kante.
    en: >-
      Put {entrance_count} [[marker|markers]] ({entrance_size} × {entrance_size}) on the centre line as entrances, one
      {entrance_roll} cm from each long edge.
  - ruling:
      title: {de: Lage der Zugänge, en: Position of the entrances}
      source:
        de: Offen bleibt, bis wohin gemessen wird und ob der übliche Abstand zur Tischkante gilt.
        en: It is left open where to measure to, and whether the usual clearance from the table edge applies.
      decision:
        de: Gemessen wird bis zum nahen Rand des Markers. Der Mindestabstand von {terrain_clearance} gilt für ihn nicht.
        en: Measure to the marker's near edge. The clearance of {terrain_clearance} does not apply to it.
      reason:
        de: So liegt der Marker bei jedem Wurf ganz auf dem Tisch, und kein Wurf ist ungültig.
        en: The marker then lies wholly on the table on every roll, and no roll is invalid.
  - de: >-
      Setzt mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]], besser mehr. Aufgestellt wird in
      [[schlachtreihe]] (Regelbuch S. 124).
    en: >-
      Place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more. Deploy in
      [[schlachtreihe|battle line]] (rulebook p. 124).
  - ruling:
      title: {de: Schlachtreihe in „Haltet die Zugänge“, en: Battle line in “Hold the Entrances”}
      source:
        de: Die Quelle verweist nur auf das Regelbuch und nennt keine Tischkante.
        en: The source only points to the rulebook and names no table edge.
      decision:
        de: Die Aufstellungszonen liegen an den kurzen Kanten und sind {zone_depth} tief.
        en: The deployment zones lie along the short edges and are {zone_depth} deep.
      reason:
        de: >-
          An den langen Kanten läge ein Zugang bei 33 von 36 Würfen ganz in einer Aufstellungszone. Der Abstand der Zonen
          ist derselbe wie in [[bomben]].
        en: >-
          Along the long edges, an entrance would lie wholly inside a deployment zone on 33 of 36 rolls. The gap between the
          zones is the same as in [[bomben]].

map:
  deployment: {at: short edges, depth: zone_depth}
  objects:
    zugang:
      name: {de: Zugang, en: Entrance}
      size: entrance_size
      look: crossed
      row: {count: entrance_count, runs: top to bottom, from_edge: entrance_roll}

rules:
  zugaenge-besetzen:
    title: {de: Zugänge besetzen, en: Occupying entrances}
    text:
      de: |
        - Zugänge sind begehbar und versperren keine [[sichtlinie]].
        - Auf jedem hat nur eine Figur Platz, auch eine mit Kreaturenbase. Sie muss ganz darauf stehen: Endet ihre Bewegung dort, rückt sie sofort in die Mitte.
        - Der Rand des Markers gilt dann als Rand ihrer Base, etwa für Nahkampf, Beschuss und Zauber. Sie erhält Ziel/−1.
        - Im Flug darf niemand seine Bewegung auf einem Zugang beenden.
      en: |
        - Entrances can be walked on and block no [[sichtlinie|line of sight]].
        - Each has room for only one figure, which may be on a creature base. It must stand wholly on it: on ending its movement there, it is put in the middle at once.
        - The marker's edges then count as the edges of its base, for combat, shooting, spells and so on. It gains Target/−1.
        - Nobody may end their movement on an entrance while in flight.

objective:
  de: Stehe am Spielende auf den Zugängen und töte den gegnerischen [[anfuehrer]].
  en: Stand on the entrances at the end of the game, and kill the enemy [[anfuehrer|leader]].

scoring:
  use: [ergebnis]
  inputs:
    entrances:
      label: {de: Am Spielende besetzte Zugänge, en: Entrances occupied at the end}
      range: 0-entrance_count
    killed_leader: {type: yes/no}
    held_two_rounds:
      label: {de: Zwei volle Runden besetzte Zugänge, en: Entrances occupied for two full rounds}
      range: 0-entrance_count
  require:
    - that: a.entrances + b.entrances <= entrance_count
      otherwise:
        de: Es gibt nur {entrance_count} Zugänge, und auf jedem steht höchstens eine Figur.
        en: There are only {entrance_count} entrances, and each holds at most one figure.
  values:
    victory_points:
      sum:
        - label: {de: Jeder am Spielende besetzte Zugang, en: Each entrance occupied at the end}
          each: entrances
          gives: 1
        - label:
            de: Gegnerischen Anführer getötet (entfällt, wenn beide tot sind)
            en: Enemy leader killed (not awarded if both are dead)
          if: killed_leader and not opponent.killed_leader
          gives: 1
    bonus:
      at_most: bonus_limit
      sum:
        - label: {de: Jeder zwei volle Runden besetzte Zugang, en: Each entrance occupied for two full rounds}
          each: held_two_rounds
          gives: 50

examples:
  - title: {de: Beide Zugänge gegen den Anführer, en: Both entrances against the leader}
    a: {entrances: 2, held_two_rounds: 1, destroyed_ap: 130}
    b: {killed_leader: yes, destroyed_ap: 190}
    expect: {victory_points: [2, 1], bonus: [50, 0], ranking_points: [7, 3], reaper_points: [-10, 60], winner: a}
  - title: {de: Jeder hält einen Zugang, en: One entrance each}
    a: {entrances: 1, held_two_rounds: 1, destroyed_ap: 100}
    b: {entrances: 1, held_two_rounds: 1, destroyed_ap: 125}
    expect: {victory_points: [1, 1], bonus: [50, 50], ranking_points: [5, 5], reaper_points: [25, 75], winner: draw}
  - title: {de: Beide Anführer fallen, en: Both leaders fall}
    a: {killed_leader: yes, held_two_rounds: 2, destroyed_ap: 210}
    b: {entrances: 1, killed_leader: yes, destroyed_ap: 260}
    expect: {victory_points: [0, 1], bonus: [100, 0], ranking_points: [2, 6], reaper_points: [50, 50], winner: b}
