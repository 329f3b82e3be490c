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
      Jede Aufstellungszone reicht über die ganze Tischbreite. Sie beginnt {zone_start} von der Mittellinie entfernt und
      ist {zone_depth} tief. Jeder Spieler stellt zusätzlich zu seiner Armee {diplomats} [[diplomat|Diplomaten]] auf.
      Die Eskorte jedes Diplomaten wird höchstens {escort_range} von ihm entfernt aufgestellt.
    en: >-
      Each deployment zone runs along the whole width of the table. It starts {zone_start} from the centre line and is
      {zone_depth} deep. Each player deploys {diplomats} [[diplomat|diplomats]] in addition to their army. Each
      diplomat's escort is deployed within {escort_range} of that diplomat.
  - de: >-
      Weise jedem Diplomaten eine eigene [[referenzkarte|Referenzkarte]] deiner Armee zu, aber nie die Karte einer
      [[persoenlichkeit|Persönlichkeit]]. Die Figuren dieser Karte sind die Eskorte des Diplomaten. Nur wenn du zu
      wenige Karten hast, darfst du einer Karte {shared_escort} Diplomaten zuweisen. Alle übrigen Regeln gelten auch
      dann.
    en: >-
      Assign each diplomat a separate [[referenzkarte|reference card]] of your army, but never the card of a
      [[persoenlichkeit|character]]. The figures of that card are the diplomat's escort. Only if you have too few cards
      may you assign {shared_escort} diplomats to one card. All other rules still apply.
  - missing:
      de: Die Diplomaten haben bei allen Völkern dasselbe Profil. Dieses Profil ist verloren.
      en: The diplomats have the same profile for all peoples. This profile is lost.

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
        Wird die Referenzkarte einer Eskorte gespielt, bewegst du zuerst den Diplomaten und danach die Eskorte. Du
        darfst den Diplomaten frei bewegen, aber er darf nie eine [[angriffsaktion|Angriffsaktion]] ansagen. Der
        Diplomat darf den Tisch über die lange Kante verlassen, an der der Gegner aufgestellt hat.
      en: >-
        When an escort's reference card is played, move the diplomat first and then the escort. You may move the
        diplomat as you wish, but a diplomat may never declare an [[angriffsaktion|assault]]. The diplomat may leave the
        table by the long edge at which the enemy deployed.
  eskorte-bewegen:
    title: {de: Die Eskorte bewegen, en: Moving the escort}
    text:
      de: |
        - Die Eskorte darf eine Angriffsaktion nur gegen ein Ziel ansagen, das höchstens {escort_range} vom Diplomaten
          entfernt steht.
        - Ist die Eskorte frei von Gegnern, muss ihre Bewegung höchstens {escort_range} vom Diplomaten entfernt enden.
          Reicht ihre [[bew|BEW]] dafür nicht, zieht sie so weit wie möglich auf den Diplomaten zu.
        - Hat die Eskorte Basenkontakt mit Gegnern, muss sie versuchen, sich zu [[losloesenprobe|lösen]], und dem
          Diplomaten dann möglichst weit folgen. Das gilt selbst dann, wenn der Gegner sie erst in dieser Runde
          angegriffen oder verwickelt hat.
        - Für eine Eskorte in Panik gilt keine dieser Regeln: Sie flieht wie üblich. Hat sie sich wieder gesammelt, muss
          sie so schnell wie möglich bis auf {escort_range} zum Diplomaten zurückkehren.
      en: |
        - The escort may declare an assault only on a target within {escort_range} of the diplomat.
        - If the escort is free of opponents, it must end its move within {escort_range} of the diplomat. If its
          [[bew|MOV]] is too low for that, it moves as far towards the diplomat as it can.
        - If the escort is in base contact with enemies, it must try to [[losloesenprobe|disengage]] and then follow the
          diplomat as far as it can. This holds even if the enemy attacked or engaged it only this round.
        - None of these rules applies to an escort in rout: it flees as usual. Once it has rallied, it must get back
          within {escort_range} of the diplomat as fast as it can.

objective:
  - de: >-
      Rette deine Diplomaten und töte die Diplomaten des Gegners. Ein Diplomat ist gerettet, wenn er den Tisch über die
      gegenüberliegende Kante verlässt.
    en: Save your diplomats and kill the enemy's diplomats. A diplomat who leaves the table by the opposite edge is saved.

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
