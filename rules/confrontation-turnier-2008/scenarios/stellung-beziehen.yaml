# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: "4.6"
title: {de: Stellung beziehen, en: Taking Position}
summary:
  de: Kontrolliere die drei Streifen in der Tischmitte.
  en: Control the three strips in the middle of the table.
story:
  de: Ehe die Heere eintreffen, sichert die Vorhut den Boden, auf dem sie kämpfen werden.
  en: Before the hosts arrive, the vanguard secures the ground they will fight on.
credit: {de: Nach einer Idee der GDR, en: From an idea by the GDR}

figures:
  strip_count: 3
  strip_width: 20 cm
  strip_length: 60 cm
  strip_offset: 10 cm
  zone_depth: 20 cm

setup:
  - de: >-
      Quer über den Tisch liegen {strip_count} [[kontrollzone|Kontrollzonen]]. Jede Kontrollzone ist {strip_width} breit
      und {strip_length} lang. Die mittlere Zone liegt mittig auf der Mittellinie. Die beiden äußeren Zonen beginnen
      {strip_offset} von der Mittellinie entfernt. Ihr dürft die Kontrollzonen vor dem Spiel markieren.
    en: >-
      Across the table lie {strip_count} [[kontrollzone|control zones]]. Each control zone is {strip_width} wide and
      {strip_length} long. The middle zone is centred on the centre line. The two outer zones start {strip_offset} from
      the centre line. You may mark the control zones before the game.
  - de: >-
      Stellt mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]] auf, besser mehr. Legt danach fest, wer
      welche Aufstellungszone erhält. Die Aufstellungszonen liegen an den kurzen Tischkanten und reichen von dort
      {zone_depth} weit auf den Tisch ([[zonentiefe|redaktionell]]).
    en: >-
      Place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more. Then decide who gets which
      deployment zone. The deployment zones lie along the short table edges and reach {zone_depth} onto the table from
      there ([[zonentiefe|editorial]]).

map:
  deployment: {at: short edges, depth: zone_depth}
  areas:
    kontrollzone:
      name: {de: Kontrollzone, en: Control zone}
      width: strip_width
      depth: strip_length
      row: {count: strip_count, spacing: strip_offset + strip_width / 2}

rules:
  zonen-halten:
    title: {de: Zonen halten, en: Holding zones}
    text:
      de: >-
        Eine Figur zählt nur für die Kontrollzone, in der ihre ganze Base steht. Steht ihre Base in zwei Kontrollzonen,
        zählt die Figur für keine der beiden.
      en: >-
        A figure counts only for the control zone that holds its whole base. If its base is in two control zones, the
        figure counts for neither.

objective:
  de: >-
    [[kontrolle|Kontrolliere]] möglichst viele Kontrollzonen. Dafür brauchst du dort mehr Kampfkraft und zugleich mehr
    AP als der Gegner. Vernichte für den Bonus den gegnerischen [[anfuehrer]].
  en: >-
    [[kontrolle|Control]] as many control zones as you can. For that you need more force and also more AP there than
    your opponent. For the bonus, destroy the enemy [[anfuehrer|leader]].

scoring:
  use: [ergebnis]
  inputs:
    zones:
      label: {de: Kontrollierte Zonen, en: Zones controlled}
      range: 0-strip_count
    killed_leader: {type: yes/no}
  require:
    - that: a.zones + b.zones <= strip_count
      otherwise:
        de: Es gibt nur {strip_count} Kontrollzonen.
        en: There are only {strip_count} control zones.
  values:
    victory_points:
      sum:
        - label: {de: Jede kontrollierte Zone, en: Each zone controlled}
          each: zones
          gives: 1
    bonus:
      at_most: bonus_limit
      sum:
        - label: {de: Gegnerischen Anführer vernichtet, en: Enemy leader destroyed}
          if: killed_leader
          gives: 100

examples:
  - title: {de: Zwei Zonen gegen eine, en: Two zones to one}
    a: {zones: 2, killed_leader: yes, destroyed_ap: 230}
    b: {zones: 1, destroyed_ap: 170}
    expect: {victory_points: [2, 1], bonus: [100, 0], ranking_points: [7, 3], reaper_points: [160, -60], winner: a}
  - title: {de: Niemand hält eine Zone, en: Nobody holds a zone}
    a: {killed_leader: yes, destroyed_ap: 250}
    b: {killed_leader: yes, destroyed_ap: 280}
    expect: {victory_points: [0, 0], bonus: [100, 100], ranking_points: [4, 4], reaper_points: [70, 130], winner: draw}
  - title: {de: Eine einzige Zone genügt, en: A single zone is enough}
    note:
      de: Über den Sieg entscheiden allein die Siegpunkte, nicht Verluste oder Bonus.
      en: Victory points alone decide the winner, not losses or the bonus.
    a: {killed_leader: yes, destroyed_ap: 320}
    b: {zones: 1, destroyed_ap: 90}
    expect: {victory_points: [0, 1], bonus: [100, 0], ranking_points: [2, 6], reaper_points: [330, -230], winner: b}
