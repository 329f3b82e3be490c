# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: 3
title: {de: Eskorte, en: Escort}
summary:
  de: Bringe deine Diplomaten über den Tisch und töte die des Gegners.
  en: Get your diplomats across the table and kill the enemy's.

figures:
  diplomats: 3
  shared_escort: 2
  escort_range: 10 cm
  zone_start: 15 cm
  zone_depth: 15 cm

setup:
  - de: >-
      Aufgestellt wird über die ganze Tischbreite, ab {zone_start} von der Mittellinie und {zone_depth} tief. Jeder
      stellt zusätzlich {diplomats} [[diplomat|Diplomaten]] auf, ihre Eskorte jeweils innerhalb von {escort_range}.
    en: >-
      Deploy along the whole width of the table, from {zone_start} off the centre line and {zone_depth} deep. Each
      player also deploys {diplomats} [[diplomat|diplomats]], each with their escort within {escort_range}.
  - de: >-
      Weise jedem Diplomaten eine andere deiner [[referenzkarte|Referenzkarten]] zu, nie die einer
      [[persoenlichkeit|Persönlichkeit]]. Ihre Figuren sind seine Eskorte. Nur wenn die Karten nicht reichen, darf eine
      Karte {shared_escort} Diplomaten begleiten; alle übrigen Regeln gelten weiter.
    en: >-
      Assign each diplomat a different one of your [[referenzkarte|reference cards]], never that of a
      [[persoenlichkeit|character]]. Its figures are the diplomat's escort. Only if you have too few cards may one card
      escort {shared_escort} diplomats; all other rules still apply.
  - missing:
      de: Das Profil der Diplomaten, für alle Völker gleich, ist verloren.
      en: The diplomats' profile, the same for all peoples, is lost.

map:
  deployment:
    at: long edges
    from_centre: zone_start
    depth: zone_depth
    arrows: {de: Weg der Diplomaten vom Tisch, en: The diplomats' way off the table}
  objects:
    diplomat:
      name: {de: Diplomat, en: Diplomat}
      placed: {count: diplomats, in: each zone}
  note:
    de: Die Tischgröße ist [[spieltisch|redaktionell]].
    en: The table size is [[spieltisch|editorial]].

rules:
  diplomaten-bewegen:
    title: {de: Diplomaten bewegen, en: Moving diplomats}
    text:
      de: >-
        Wird die Karte gespielt, zieht erst der Diplomat, dann die Eskorte. Du bewegst ihn frei, doch er darf nie eine
        [[angriffsaktion|Angriffsaktion]] ansagen. Er darf den Tisch über die lange Kante des Gegners verlassen.
      en: >-
        When the card is played, the diplomat moves first, then the escort. The diplomat moves as you wish, but may
        never declare an [[angriffsaktion|assault]]. A diplomat may leave the table by the enemy's long edge.
  eskorte-bewegen:
    title: {de: Die Eskorte bewegen, en: Moving the escort}
    text:
      de: |
        - Angriffsaktionen darf sie nur gegen Ziele ansagen, die höchstens {escort_range} vom Diplomaten stehen.
        - Ist sie frei von Gegnern, muss ihre Bewegung höchstens {escort_range} von ihm enden. Reicht ihre [[bew|BEW]]
          nicht, zieht sie so weit wie möglich auf ihn zu.
        - In Basenkontakt mit Gegnern muss sie das [[losloesenprobe|Loslösen]] versuchen und ihm dann möglichst weit
          folgen, selbst wenn der Gegner sie erst diese Runde angegriffen oder verwickelt hat.
        - In Panik gilt nichts davon: Sie flieht wie üblich. Wieder gesammelt, muss sie schnellstmöglich auf
          {escort_range} an ihn heran.
      en: |
        - It may declare assaults only on targets within {escort_range} of the diplomat.
        - If free of opponents, it must end its move within {escort_range} of the diplomat. If its [[bew|MOV]] is too
          low, it moves as far towards the diplomat as it can.
        - In base contact with enemies, it must try to [[losloesenprobe|disengage]] and then follow as far as it can,
          even if it was attacked or engaged only this round.
        - In rout, none of this applies: it flees as usual. Once rallied, it must get back within {escort_range} of
          the diplomat as fast as it can.

objective:
  - de: Ein Diplomat ist gerettet, wenn er den Tisch über die gegenüberliegende Kante verlässt.
    en: A diplomat who leaves the table by the opposite edge is saved.

tables:
  vorsprung:
    rows: {0: 0, 1-2: 1, 3: 2, 4-5: 3, 6-7: 4, 8+: 5}
  unterlegener:
    rows: {0: 0, 1-2: 1, 3-4: 2, 5+: 3}

scoring:
  use: [ergebnis]
  inputs:
    saved:
      label: {de: Eigene Diplomaten gerettet, en: Own diplomats saved}
      range: 0-diplomats
    killed:
      label: {de: Gegnerische Diplomaten getötet, en: Enemy diplomats killed}
      range: 0-diplomats
    saved_first:
      label: {de: Als Erster einen Diplomaten gerettet, en: First to save a diplomat}
      type: yes/no
      inferred: saved > 0 and opponent.saved == 0
      wanted_when: saved > 0 and not opponent.saved_first
  require:
    - that: saved + opponent.killed <= diplomats
      otherwise:
        de: Jeder hat nur {diplomats} Diplomaten, und keiner kann zugleich gerettet und getötet sein.
        en: Each player has only {diplomats} diplomats, and none can be both saved and killed.
    - that: not (entered(a.saved_first) and entered(b.saved_first))
      otherwise:
        de: Nur ein Spieler kann als Erster gerettet haben. Es zählt der Zug der Rettung.
        en: Only one player can have been the first to save a diplomat. The turn of the rescue decides.
    - that: saved > 0 or not saved_first
      otherwise:
        de: Wer als Erster gerettet hat, hat mindestens einen Diplomaten gerettet.
        en: A player who was the first to save a diplomat has saved at least one.
  values:
    score:
      sum:
        - label: {de: Gerettete Diplomaten, en: Diplomats saved}
          by: saved
          rows: {0: 0, 1: 1, 2: 3, 3: 6}
        - label: {de: Getötete Diplomaten, en: Diplomats killed}
          by: killed
          rows: {0: 0, 1: 1, 2: 2, 3: 3}
    bonus:
      sum:
        - label:
            de: Als Erster einen Diplomaten gerettet (es zählt der Zug der Rettung)
            en: First to save a diplomat (the turn of the rescue decides)
          if: saved_first
          gives: 50
        - label: {de: Ursprünglichen Anführer des Gegners ausgeschaltet, en: Enemy's original leader eliminated}
          if: killed_leader
          gives: 50

examples:
  - title: {de: Alle gerettet, en: All saved}
    published: yes
    a: {saved: 3, killed: 1}
    b: {saved: 1}
    expect: {score: [7, 1], difference: 6, lead: 4, loser_points: 1, victory_points: [5, 1], winner: a}
  - title: {de: Unentschieden, en: A draw}
    a: {saved: 2, killed: 1, saved_first: yes}
    b: {saved: 2, killed: 1}
    expect: {score: [4, 4], difference: 0, lead: 0, victory_points: [2, 2], bonus: [50, 0], winner: draw}
  - title: {de: Genau drei Punkte Differenz, en: A difference of exactly three}
    a: {saved: 1, saved_first: yes, killed_leader: yes}
    b: {saved: 2, killed: 1}
    expect: {score: [1, 4], difference: 3, lead: 2, loser_points: 1, victory_points: [1, 3], bonus: [100, 0], winner: b}
  - title: {de: Gerettet und getötet zugleich, en: Both saved and killed}
    a: {saved: 3}
    b: {killed: 1}
    refused: yes
