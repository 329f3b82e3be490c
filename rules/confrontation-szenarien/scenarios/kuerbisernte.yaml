# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: 4
title: {de: Kürbisernte, en: Pumpkin Harvest}
summary:
  de: Liefere dem Händler mehr Kürbisse als der Gegner und vernichte die feindliche Armee.
  en: Bring the trader more pumpkins than the enemy does and destroy the enemy army.

figures:
  per_player: 8
  all_pumpkins: 2 * per_player
  spacing: 5 cm
  gap: 1.25 cm
  edge_distance: 25 cm
  zone_start: 30 cm
  zone_depth: 10 cm

setup:
  - de: >-
      Stellt den [[haendler|Händler]] und seinen Wagen in die Tischmitte. Der Händler ist eine große Figur, deren
      Sichtlinie keine Rolle spielt. Als Wagen dient eine [[kreaturenbasis|große Kreaturenbasis]]. Händler und Wagen
      sollten etwa {gap} voneinander und je {edge_distance} von der Tischkante entfernt stehen. Beide sind große,
      unveränderliche Hindernisse.
    en: >-
      Put the [[haendler|trader]] and his cart at the centre of the table. The trader is a large figure whose line of
      sight does not matter. The cart is represented by a [[kreaturenbasis|large creature base]]. Trader and cart should
      be about {gap} apart, and each {edge_distance} from the table edge. Both are large, unalterable obstacles.
  - ruling:
      title: {de: Die Basis des Händlers, en: The trader's base}
      source:
        de: Der Händler ist eine große Figur. Seine Basis nennt die Quelle nicht.
        en: The trader is a large figure. The source does not name his base.
      decision:
        de: Der Händler steht auf einer Kreaturenbasis.
        en: The trader stands on a creature base.
      reason:
        de: Mit {creature_base} gehen die Abstände zum Wagen und zu beiden langen Kanten genau auf.
        en: With {creature_base}, the distances to the cart and to both long edges add up exactly.
  - de: >-
      Legt abwechselnd je eine [[kuerbismarke|Kürbismarke]] in die gegnerische Hälfte, bis jeder Spieler {per_player}
      Marken gelegt hat. Die Marken müssen mindestens {spacing} auseinander liegen und vom Boden aus erreichbar sein.
    en: >-
      Take turns to put one [[kuerbismarke|pumpkin marker]] in the enemy half, until each player has placed {per_player}
      markers. The markers must lie at least {spacing} apart and be reachable from the ground.
  - de: >-
      Der Tisch misst hier nur {small_table_width} × {table_depth} ([[spieltisch|redaktionell]]). Die Aufstellungszonen
      liegen an den kurzen Seiten. Jede Zone beginnt {zone_start} von der Mittellinie entfernt und ist {zone_depth}
      tief.
    en: >-
      Here the table measures only {small_table_width} × {table_depth} ([[spieltisch|editorial]]). The deployment zones
      lie on the short sides. Each zone starts {zone_start} from the centre line and is {zone_depth} deep.

map:
  table: {width: small_table_width, depth: table_depth}
  deployment: {at: short edges, from_centre: zone_start, depth: zone_depth}
  objects:
    haendler:
      name: {de: Händler, en: Trader}
      size: creature_base
      from_edge: {top: edge_distance}
    wagen:
      name: {de: Wagen, en: Cart}
      size: large_base
      look: striped
      from_edge: {bottom: edge_distance}
      note: {de: "etwa {gap} vom Händler", en: "about {gap} from the trader"}
    kuerbis:
      name: {de: Kürbis, en: Pumpkin}
      look: open
      placed: {count: per_player, in: each half, apart: spacing}
  note:
    de: Die Basenmaße sind [[spieltisch|redaktionell]].
    en: The base sizes are [[spieltisch|editorial]].

rules:
  kuerbisse-abliefern:
    title: {de: Kürbisse abliefern, en: Delivering pumpkins}
    text:
      - de: |
          Kürbisse sind [[sammelbare-marke|sammelbare Marken]]. Jede Figur kann höchstens einen Kürbis tragen. Um ihn
          abzuliefern, zieht die Figur in Basenkontakt mit Händler oder Wagen. Wirf dann einen Würfel und nimm
          die Kürbismarke bei jedem Ergebnis aus dem Spiel.

          - **2–6:** Der Kürbis ist abgeliefert.
          - **1:** Die Figur erleidet einen [[schadenswurf|Schadenswurf]] mit STÄ 0 und ist von nun an mit Kürbis
            verschmiert.
        en: |
          Pumpkins are [[sammelbare-marke|collectable markers]]. A figure can carry one pumpkin at most. To deliver it,
          the figure moves into base contact with the trader or the cart. Then roll a die, and remove the pumpkin marker
          from the game whatever the result.

          - **2–6:** The pumpkin is delivered.
          - **1:** The figure suffers a [[schadenswurf|damage roll]] at STR 0 and is smeared with pumpkin from now on.
      - profile:
          title: {de: Mit Kürbis verschmiert, en: Smeared with pumpkin}
          stats:
            - [{de: BEW, en: MOV}, {de: "−2,5", en: "−2.5"}]
            - [{de: INI, en: INI}, "−1"]
            - [{de: ANG, en: ATT}, "−1"]
            - [{de: VER, en: DEF}, "−1"]
            - [{de: DIS, en: DIS}, "−2"]
            - [{de: FUR, en: FEAR}, "−5"]
          text:
            de: >-
              Außerdem gilt für die Figur +4 auf alle [[losloesenprobe|Loslösenproben]]. Sie kann alle diese
              Auswirkungen abwaschen, wenn sie frei von Gegnern ist und eine Bewegung an einem Wasser-Geländeteil
              beendet.
            en: >-
              The figure also has +4 on all [[losloesenprobe|disengagement tests]]. It can wash off all these effects if
              it is free of opponents and ends a move at a piece of water terrain.
      - ruling:
          title: {de: Kürbis bei einer 1, en: A pumpkin on a 1}
          source:
            de: Den Punkt nennt die Quelle nur bei 2 bis 6, ihre Tabelle zählt aber jede abgelieferte Marke.
            en: The source mentions the point only on 2 to 6, but its table counts every marker delivered.
          decision:
            de: Bei einer gewürfelten 1 bringt der Kürbis keinen Wertungspunkt.
            en: On a roll of 1, the pumpkin earns no scoring point.
          reason:
            de: Die Regel zum Wurf ist genauer als die Überschrift der Tabelle.
            en: The rule for the roll is more specific than the table's heading.
      - missing:
          de: Die Regeln für sammelbare Marken sind verloren.
          en: The rules for collectable markers are lost.

objective:
  - de: >-
      Du erhältst Wertungspunkte für die Kürbisse, die du abgeliefert hast, und für die [[armeepunkte|AP]], die du
      vernichtet hast.
    en: You score for the pumpkins that you delivered and for the [[armeepunkte|AP]] that you destroyed.

tables:
  vorsprung:
    rows: {0-1: 0, 2-3: 1, 4-6: 2, 7-9: 3, 10-12: 4, 13+: 5}
  unterlegener:
    rows: {0-2: 0, 3-6: 1, 7-9: 2, 10+: 3}

scoring:
  use: [ergebnis]
  text:
    - ruling:
        title: {de: Überlappende Zeilen, en: Overlapping rows}
        source:
          de: Die Tabelle des Unterlegenen hat die Zeilen 3–6 und 6–9. Die 6 steht in beiden.
          en: The loser's table has the rows 3–6 and 6–9. The 6 is in both.
        decision:
          de: Mit 6 Wertungspunkten erhält der Unterlegene 1 SP. Erst ab 7 Wertungspunkten erhält er 2 SP.
          en: With 6 scoring points the loser gets 1 VP. It takes 7 scoring points to get 2 VP.
        reason:
          de: Auch die Tabelle darüber trennt zwischen 6 und 7.
          en: The table above it also breaks between 6 and 7.
  inputs:
    pumpkins:
      label: {de: Abgelieferte Kürbisse, en: Pumpkins delivered}
      note: {de: "Kürbisse, bei denen eine 1 gewürfelt wurde, zählen nicht.", en: Pumpkins for which a 1 was rolled do not count.}
      range: 0-all_pumpkins
    destroyed_ap:
      range: 0+
      note:
        de: In dieser Ausgabe ohne [[bonus-ap|Bonus-AP]].
        en: In this edition, without [[bonus-ap|bonus AP]].
    carrying:
      label: {de: Figuren mit Kürbis am Spielende, en: Figures carrying a pumpkin at the end}
      range: 0-all_pumpkins
  require:
    - that: a.pumpkins + b.pumpkins + a.carrying + b.carrying <= all_pumpkins
      otherwise:
        de: Es gibt nur {all_pumpkins} Kürbisse, abgelieferte und getragene zusammen.
        en: There are only {all_pumpkins} pumpkins, delivered and carried together.
  values:
    score:
      sum:
        - label: {de: Jeder abgelieferte Kürbis, en: Each pumpkin delivered}
          each: pumpkins
          gives: 1
        - label: {de: Vernichtete AP, en: AP destroyed}
          by: destroyed_ap
          rows: {0-49: 0, 50-150: 1, 151-250: 2, 251+: 3}
    bonus:
      sum:
        - label: {de: Jede Figur mit Kürbis am Spielende, en: Each figure carrying a pumpkin at the end}
          each: carrying
          gives: 10
        - label: {de: Ursprünglichen Anführer des Gegners ausgeschaltet, en: Enemy's original leader eliminated}
          if: killed_leader
          gives: 20

examples:
  - title: {de: Reiche Ernte, en: A rich harvest}
    published: yes
    a: {pumpkins: 9, destroyed_ap: 17}
    b: {pumpkins: 3, destroyed_ap: 180}
    expect: {score: [9, 5], difference: 4, lead: 2, loser_points: 1, victory_points: [3, 1], winner: a}
  - title: {de: Unentschieden trotz eines Punktes mehr, en: A draw despite one more point}
    note:
      de: Beide lesen ihre Siegpunkte bei den 6 Wertungspunkten von B ab.
      en: Both players read their victory points at B's 6 scoring points.
    a: {pumpkins: 6, destroyed_ap: 50}
    b: {pumpkins: 6, destroyed_ap: 49}
    expect: {score: [7, 6], difference: 1, lead: 0, loser_points: 1, victory_points: [1, 1], winner: draw}
  - title: {de: Der Bonus hat keine Obergrenze, en: The bonus has no cap}
    a: {pumpkins: 2, destroyed_ap: 251, carrying: 9, killed_leader: yes}
    b: {pumpkins: 3, carrying: 1}
    expect: {score: [5, 3], difference: 2, lead: 1, loser_points: 1, victory_points: [2, 1], bonus: [110, 10], winner: a}
  - title: {de: Mehr Kürbisse als auf dem Feld, en: More pumpkins than the field holds}
    a: {pumpkins: 9, carrying: 2}
    b: {pumpkins: 6}
    refused: yes
