# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: "4.4"
title: {de: Grenzkriege, en: Border Wars}
summary:
  de: Schiebe Grenzsteine in die gegnerische Hälfte und rücke selbst dorthin vor.
  en: Push boundary stones into the enemy half and advance there yourself.
story:
  de: Hier verläuft die Grenze dort, wo am Abend die Steine stehen.
  en: Here the border runs wherever the stones stand at nightfall.
credit: {de: Nach einer Idee von Alexander Gernjak (ALPCORD), en: From an idea by Alexander Gernjak (ALPCORD)}

figures:
  stones_removed: 4
  stones_left: boundary_stones - stones_removed
  stone_size: 3.75 cm
  stone_height: 5 cm
  push: 5 cm
  zone_depth: 15 cm

setup:
  - de: >-
      Reiht {boundary_stones} Grenzsteine (bei {army_ap} AP) in gleichen Abständen auf der Mittellinie auf. Zur Tischkante
      sollten {terrain_clearance} frei bleiben, untereinander dürfen sie enger stehen. Jeder ist ein großes Geländeteil
      ({stone_size} × {stone_size}, {stone_height} hoch). Er nimmt keinen Schaden; nur das Schieben wirkt auf ihn.
    en: >-
      At {army_ap} AP, line up {boundary_stones} boundary stones evenly along the centre line. They should keep
      {terrain_clearance} from the table edge, but may stand closer to each other. Each is a large terrain piece
      ({stone_size} × {stone_size}, {stone_height} high). It takes no damage; only pushing affects it.
  - ruling:
      title: {de: Anzahl der Grenzsteine, en: Number of boundary stones}
      source:
        de: Zu {base_stones} Steinen kommen {extra_stones} je {extra_stones_ap} AP; ab wann, zeigt nur das Beispiel.
        en: To {base_stones} stones add {extra_stones} per {extra_stones_ap} AP; only the example shows from where.
      decision:
        de: Es sind {base_stones} Steine plus {extra_stones} je angefangene {extra_stones_ap} AP der ganzen Armeegröße.
        en: There are {base_stones} stones plus {extra_stones} per {extra_stones_ap} AP of the whole army size, or part of it.
      reason:
        de: Nur so geht das Beispiel der Quelle auf.
        en: Only this matches the source's example.
  - calculation: grenzstein-anzahl
  - de: >-
      Setzt mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]], besser mehr, und verteilt dann die
      Aufstellungszonen: an den langen Kanten, [[zonentiefe|{zone_depth} tief]]. Stehen alle Figuren, lost
      {stones_removed} Steine aus und entfernt sie.
    en: >-
      Place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more, then assign the deployment
      zones: along the long edges, [[zonentiefe|{zone_depth} deep]]. Once all figures are deployed, remove
      {stones_removed} stones at random.
  - ruling:
      title: {de: Zonentiefe in „Grenzkriege“, en: Zone depth in “Border Wars”}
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
  objects:
    grenzstein:
      name: {de: Grenzstein, en: Boundary stone}
      size: stone_size
      row: {count: boundary_stones, from_edge: terrain_clearance}
      note:
        de: bei {army_ap} AP, so weit verteilt wie erlaubt
        en: at {army_ap} AP, spread as widely as allowed

rules:
  grenzsteine-kontrollieren:
    title: {de: Steine kontrollieren, en: Controlling stones}
    text:
      de: |
        Du kontrollierst einen Stein, wenn alles zutrifft:

        - Deine Kämpfer berühren ihn mit so viel ihrer Basenvorderseite wie möglich.
        - Mindestens einer davon ist frei von Gegnern, auf [[hoehenstufe]] 0 und durch keinen Effekt bewegungsunfähig.
        - Kein Gegner berührt ihn. Figuren aus einem anderen Volk als ihre Hauptarmee zählen dabei nicht.
      en: |
        You control a stone if all of these hold:

        - Your fighters touch it with as much of the front of their base as possible.
        - At least one of them is free of opponents, at [[hoehenstufe|altitude level]] 0 and not immobilised by any effect.
        - No opponent touches it. Figures of a different people from their main army do not count for this.
  grenzsteine-schieben:
    title: {de: Steine schieben, en: Pushing stones}
    text:
      de: |
        - In der [[versorgungsphase]] darfst du jeden kontrollierten Stein genau {push} in die gegnerische Hälfte schieben, egal mit wie vielen Kämpfern. An einem Hindernis (Gelände, beliebiger Kämpfer, magischer Effekt …) hält er an.
        - Wer schiebt, rückt mit und behält Lage und Ausrichtung zum Stein. Erfüllen mehrere die Bedingungen, wählst du einen oder mehrere davon.
        - Ist Weg oder Endposition eines Mitrückenden versperrt, kommt er in Kontakt an die dir zugewandte Seite des Steins. Das darf nur einer deiner Wahl; weitere Blockierte bleiben stehen.
      en: |
        - In the [[versorgungsphase|maintenance phase]] you may push each stone you control exactly {push} into the enemy half, however many fighters push. It stops at any obstacle (terrain, any fighter, a magical effect …).
        - The pusher moves along, keeping its position and facing relative to the stone. If several meet the conditions, choose one or more of them.
        - If a pusher's path or end position is blocked, put it against the side of the stone that faces you. Only one, of your choice, may do so; other blocked ones stay behind.

objective:
  - de: >-
      Bring Steine und Kämpfer in die gegnerische Hälfte. Kämpfer auf der Mittellinie oder aus einem anderen Volk als
      die Hauptarmee zählen nicht.
    en: >-
      Get stones and fighters into the enemy half. Fighters on the centre line, or of a different people from the main
      army, do not count.
  - ruling:
      title: {de: Der dritte Siegpunkt in „Grenzkriege“, en: The third victory point in “Border Wars”}
      source:
        de: Das Missionsziel vergleicht mit den AP des Gegners „in der eigenen“ Hälfte, ohne zu sagen, wessen.
        en: The objective compares with the opponent's AP in the “own” half, without saying whose.
      decision:
        de: Verglichen werden die AP, die jeder Spieler in der Hälfte des anderen hat.
        en: Compare the AP that each player has in the other's half.
      reason:
        de: So steht es in den Siegbedingungen, und nur einer kann den Punkt erhalten.
        en: The victory conditions put it this way, and only one player can get the point.
  - ruling:
      title: {de: Die äußeren Grenzsteine, en: The outer boundary stones}
      source:
        de: Ob auch ein entfernter Stein der äußerste sein kann, steht dort nicht.
        en: It does not say whether a removed stone can be the outermost one.
      decision:
        de: „Ganz links“ und „ganz rechts“ meinen die verbliebenen Steine.
        en: “Leftmost” and “rightmost” refer to the stones that remain.
      reason:
        de: Der Bonus fragt nach den Steinen, die am Spielende stehen.
        en: The bonus asks about the stones standing at the end of the game.

scoring:
  use: [ergebnis]
  inputs:
    army_ap:
      label: {de: Armeegröße bis (AP), en: Army size up to (AP)}
      shared: yes
      note:
        de: Bestimmt die Zahl der Steine. Ohne Angabe gelten {open_army_ap} AP.
        en: Sets the number of stones. If it is left out, {open_army_ap} AP applies.
      range: smallest_army_ap-largest_army_ap
      step: army_ap_step
      default: open_army_ap
    stones:
      label: {de: Steine in der gegnerischen Hälfte, en: Stones in the enemy half}
    furthest_cm:
      label: {de: Weitester Stein (cm ab Mittellinie), en: Furthest stone (cm from the centre line)}
      note:
        de: Haben beide einen Stein drüben, entscheidet die Weite über einen Siegpunkt.
        en: If both have a stone across, the distance decides a victory point.
      type: decimal
      needed_when: stones > 0 and opponent.stones > 0
    advanced_ap:
      label: {de: Eigene AP in der gegnerischen Hälfte, en: Own AP in the enemy half}
      note:
        de: Für beide eintragen, denn der Vergleich entscheidet über einen Siegpunkt.
        en: Enter it for both, as the comparison decides a victory point.
    left_stone:
      label: {de: Stein ganz links verschoben, en: Leftmost stone pushed}
      note: {de: Für beide von derselben Tischseite aus gesehen., en: Seen from the same side of the table for both.}
      type: yes/no
      inferred: entered(army_ap) and stones == stones_left
      wanted_when: an_outer_stone_is_missing and stones > left_stone + right_stone and not opponent.left_stone
    right_stone:
      label: {de: Stein ganz rechts verschoben, en: Rightmost stone pushed}
      type: yes/no
      inferred: entered(army_ap) and stones == stones_left
      wanted_when: an_outer_stone_is_missing and stones > left_stone + right_stone and not opponent.right_stone
  require:
    - that: a.stones + b.stones <= stones_left
      otherwise:
        de: Bei {army_ap} AP bleiben nur {stones_left} Steine auf dem Tisch. Prüfe die Steine und die Armeegröße.
        en: At {army_ap} AP only {stones_left} stones stay on the table. Check the stones and the army size.
    - that: not (a.left_stone and b.left_stone)
      otherwise:
        de: Der Stein ganz links kann nur in einer Hälfte stehen.
        en: The leftmost stone can be in one half only.
    - that: not (a.right_stone and b.right_stone)
      otherwise:
        de: Der Stein ganz rechts kann nur in einer Hälfte stehen.
        en: The rightmost stone can be in one half only.
    - that: stones >= left_stone + right_stone
      otherwise:
        de: Jeder verschobene äußere Stein zählt bei den Steinen in der gegnerischen Hälfte mit. Dort sind zu wenige eingetragen.
        en: Each outer stone that was pushed counts among the stones in the enemy half. Too few are entered there.
    - that: stones > 0 or furthest_cm == 0
      otherwise:
        de: Ohne einen Stein in der gegnerischen Hälfte gibt es keinen weitesten Stein.
        en: A player with no stone in the enemy half has no furthest stone.
    - that: furthest_cm > 0 or not (entered(furthest_cm) and stones > 0 and opponent.stones > 0)
      otherwise:
        de: Ein Stein in der gegnerischen Hälfte steht weiter als 0 cm von der Mittellinie. Trage die Weite ein.
        en: A stone in the enemy half is more than 0 cm from the centre line. Enter the distance.
    - that: furthest_cm <= game_rounds * push + stone_size / 2
      otherwise:
        de: So weit kommt kein Stein in {game_rounds} Runden zu je {push}.
        en: No stone gets that far in {game_rounds} rounds of {push} each.
  values:
    an_outer_stone_is_missing: >-
      entered(army_ap) and a.stones + b.stones + (not (a.left_stone or b.left_stone))
      + (not (a.right_stone or b.right_stone)) > stones_left
    victory_points:
      sum:
        - label: {de: Mehr Steine in die gegnerische Hälfte geschoben, en: Pushed more stones into the enemy half}
          if: stones > opponent.stones
          gives: 1
        - label:
            de: Einen Stein am weitesten über die Mittellinie geschoben
            en: Pushed a stone furthest past the centre line
          note:
            de: Entfällt bei Gleichstand.
            en: Not awarded if tied.
          if: stones > 0 and (opponent.stones == 0 or furthest_cm > opponent.furthest_cm)
          gives: 1
        - label: {de: Am Spielende mehr AP in der gegnerischen Hälfte, en: More AP in the enemy half at the end}
          if: advanced_ap > opponent.advanced_ap
          gives: 1
    bonus:
      at_most: bonus_limit
      sum:
        - label: {de: Stein ganz links am Ende in der gegnerischen Hälfte, en: Leftmost stone ends in the enemy half}
          if: left_stone
          gives: 50
        - label: {de: Stein ganz rechts am Ende in der gegnerischen Hälfte, en: Rightmost stone ends in the enemy half}
          if: right_stone
          gives: 50

examples:
  - title: {de: Mehr Steine und weiter geschoben, en: "More stones, pushed further"}
    given: {army_ap: 400}
    a: {stones: 4, furthest_cm: 15, advanced_ap: 90, left_stone: yes, destroyed_ap: 140}
    b: {stones: 2, furthest_cm: 10, advanced_ap: 120, right_stone: yes, destroyed_ap: 100}
    expect: {victory_points: [2, 1], bonus: [50, 50], ranking_points: [7, 3], reaper_points: [90, 10], winner: a}
  - title: {de: Gleich weit geschoben, en: Pushed equally far}
    given: {army_ap: 400}
    a: {stones: 3, furthest_cm: 10, advanced_ap: 60, destroyed_ap: 110}
    b: {stones: 2, furthest_cm: 10, advanced_ap: 85, destroyed_ap: 130}
    expect: {victory_points: [1, 1], bonus: [0, 0], ranking_points: [5, 5], reaper_points: [-20, 20], winner: draw}
  - title: {de: Ein halber Zentimeter entscheidet, en: Half a centimetre decides}
    given: {army_ap: 400}
    a: {stones: 3, furthest_cm: 12, advanced_ap: 70, left_stone: yes, right_stone: yes, destroyed_ap: 90}
    b: {stones: 3, furthest_cm: 12.5, advanced_ap: 70, destroyed_ap: 90}
    expect: {victory_points: [0, 1], bonus: [100, 0], ranking_points: [2, 6], reaper_points: [100, 0], winner: b}
  - title: {de: Mehr Steine als auf dem Tisch, en: More stones than are on the table}
    given: {army_ap: 400}
    a: {stones: 5, furthest_cm: 10}
    b: {stones: 3, furthest_cm: 5}
    refused: yes
