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
      Quer über den Tisch liegen {strip_count} [[kontrollzone|Kontrollzonen]], jede {strip_width} breit und
      {strip_length} lang. Die mittlere liegt mittig auf der Mittellinie, die äußeren beginnen {strip_offset} von ihr
      entfernt. Ihr dürft sie vor dem Spiel markieren.
    en: >-
      Across the table lie {strip_count} [[kontrollzone|control zones]], each {strip_width} wide and {strip_length}
      long. The middle one is centred on the centre line; the outer ones start {strip_offset} from that line. You may
      mark them before the game.
  - de: >-
      Setzt mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]], besser mehr, und verteilt dann die
      Aufstellungszonen: an den kurzen Kanten, [[zonentiefe|{zone_depth} tief]].
    en: >-
      Place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more, then assign the deployment
      zones: along the short edges, [[zonentiefe|{zone_depth} deep]].
  - ruling:
      title: {de: Zonentiefe in „Stellung beziehen“, en: Zone depth in “Taking Position”}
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
      de: Eine Figur zählt nur für die Zone, in der ihre ganze Base steht. Steht sie in zweien, zählt sie für keine.
      en: A figure counts only for the zone that holds its whole base. If it stands in two, it counts for neither.

objective:
  de: "[[kontrolle|Kontrolliere]] möglichst viele Zonen. Vernichte für den Bonus den gegnerischen [[anfuehrer]]."
  en: "[[kontrolle|Control]] as many zones as you can. For the bonus, destroy the enemy [[anfuehrer|leader]]."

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
