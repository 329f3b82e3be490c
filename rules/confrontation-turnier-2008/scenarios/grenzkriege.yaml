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
      Ihr braucht {base_stones} Grenzsteine und je angefangene {extra_stones_ap} AP Armeegröße {extra_stones} weitere.
      Bei {army_ap} AP sind das {boundary_stones} Steine. Stellt sie in gleichen Abständen auf die Mittellinie. Die
      Steine sollten mindestens {terrain_clearance} von der Tischkante entfernt stehen. Untereinander dürfen sie einen
      kleineren Abstand haben. Jeder Stein ist ein großes Geländeteil ({stone_size} × {stone_size}, {stone_height}
      hoch). Ein Stein nimmt keinen Schaden, und außer dem Schieben wirkt kein Spieleffekt auf ihn.
    en: >-
      You need {base_stones} boundary stones, and {extra_stones} more per {extra_stones_ap} AP of army size or part of
      it. At {army_ap} AP that makes {boundary_stones} stones. Line them up evenly along the centre line. The stones
      should stand at least {terrain_clearance} from the table edge. They may stand closer than that to each other. Each
      stone is a large terrain piece ({stone_size} × {stone_size}, {stone_height} high). A stone takes no damage, and no
      game effect but pushing affects it.
  - calculation: grenzstein-anzahl
  - de: >-
      Stellt mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]] auf, besser mehr. Legt danach fest, wer
      welche Aufstellungszone erhält. Die Zonen liegen an den langen Tischkanten und reichen von dort {zone_depth} weit
      auf den Tisch ([[zonentiefe|redaktionell]]). Wenn alle Figuren aufgestellt sind, lost ihr {stones_removed} Steine
      aus und nehmt sie vom Tisch.
    en: >-
      Place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more. Then decide who gets which
      deployment zone. The zones lie along the long table edges and reach {zone_depth} onto the table from there
      ([[zonentiefe|editorial]]). Once all figures are deployed, pick {stones_removed} stones at random and take them
      off the table.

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
        Du kontrollierst einen Stein, wenn alle drei Bedingungen erfüllt sind:

        - Deine Kämpfer berühren den Stein mit so viel ihrer Basenvorderseite wie möglich.
        - Mindestens einer dieser Kämpfer ist frei von Gegnern, steht auf [[hoehenstufe]] 0 und ist durch keinen Effekt
          bewegungsunfähig.
        - Kein Gegner berührt den Stein. Gegnerische Figuren, die nicht zum Volk der gegnerischen Hauptarmee gehören,
          zählen dabei nicht.
      en: |
        You control a stone if all three conditions are met:

        - Your fighters touch the stone with as much of the front of their base as possible.
        - At least one of these fighters is free of opponents, is at [[hoehenstufe|altitude level]] 0 and is not
          immobilised by any effect.
        - No opponent touches the stone. Enemy figures that are not of the same people as the enemy's main army do not
          count for this.
  grenzsteine-schieben:
    title: {de: Steine schieben, en: Pushing stones}
    text:
      de: |
        - In der [[versorgungsphase]] darfst du jeden Stein, den du kontrollierst, genau {push} weit in die gegnerische
          Hälfte schieben. Die Zahl der Kämpfer ändert diese Strecke nicht. Trifft der Stein auf ein Hindernis, etwa
          Gelände, irgendeinen Kämpfer oder einen magischen Effekt, bleibt er direkt davor stehen.
        - Der Kämpfer, der schiebt, rückt mit dem Stein vor und behält dabei seine Lage und Ausrichtung zum Stein. Nur
          Kämpfer, die die Bedingungen für die Kontrolle erfüllen, dürfen mitrücken. Können mehrere Kämpfer schieben,
          wählst du, ob einer oder mehrere mitrücken.
        - Versperrt ein Hindernis den Weg oder die Endposition eines mitrückenden Kämpfers, stellst du den Kämpfer in
          Basenkontakt an die Seite des Steins, die dir zugewandt ist. Sind mehrere Kämpfer blockiert, wählst du einen
          von ihnen, den du so versetzt. Die anderen blockierten Kämpfer bleiben stehen.
      en: |
        - In the [[versorgungsphase|maintenance phase]] you may push each stone that you control exactly {push} into the
          enemy half. The number of fighters does not change this distance. If the stone meets an obstacle, such as
          terrain, any fighter or a magical effect, it stops right in front of it.
        - The fighter that pushes moves with the stone, and keeps its position and facing relative to the stone. Only
          fighters that meet the conditions for control may move along. If several fighters can push, you choose
          whether one or more move along.
        - If an obstacle blocks the path or the end position of a fighter that moves along, put the fighter in base
          contact with the side of the stone that faces you. If several fighters are blocked, choose one of them to
          place in this way. The other blocked fighters stay where they are.

objective:
  - de: >-
      Schiebe Steine in die gegnerische Hälfte und rücke mit deinen Kämpfern dorthin vor. Für die AP in der gegnerischen
      Hälfte zählt ein Kämpfer nicht, wenn er auf der Mittellinie steht oder einem anderen Volk angehört als deine
      Hauptarmee.
    en: >-
      Push stones into the enemy half and advance there with your fighters. A fighter does not count for the AP in the
      enemy half if it stands on the centre line or is of a different people from your main army.
  - ruling:
      title: {de: Die äußeren Grenzsteine, en: The outer boundary stones}
      source:
        de: Ob auch ein entfernter Stein der äußerste sein kann, steht dort nicht.
        en: It does not say whether a removed stone can be the outermost one.
      decision:
        de: >-
          Als Stein „ganz links“ und „ganz rechts“ gelten die beiden äußeren der Steine, die auf dem Tisch geblieben
          sind.
        en: The “leftmost” and “rightmost” stones are the outer two of the stones that stayed on the table.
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
        de: >-
          Haben beide Spieler einen Stein in die gegnerische Hälfte geschoben, entscheidet die Weite über einen
          Siegpunkt.
        en: If both players have pushed a stone into the enemy half, the distance decides a victory point.
      type: decimal
      needed_when: stones > 0 and opponent.stones > 0
    advanced_ap:
      label: {de: Eigene AP in der gegnerischen Hälfte, en: Own AP in the enemy half}
      note:
        de: Tragt den Wert für beide Spieler ein, denn der Vergleich entscheidet über einen Siegpunkt.
        en: Enter the value for both players, as the comparison decides a victory point.
    left_stone:
      label: {de: Stein ganz links verschoben, en: Leftmost stone pushed}
      note: {de: Links und rechts gelten für beide Spieler von derselben Tischseite aus., en: Both players take left and right from the same side of the table.}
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
            de: Bei gleicher Weite erhält niemand diesen Punkt.
            en: If the distances are equal, nobody gets this point.
          if: stones > 0 and (opponent.stones == 0 or furthest_cm > opponent.furthest_cm)
          gives: 1
        - label: {de: "Am Spielende mehr AP in der gegnerischen Hälfte, als der Gegner in deiner Hälfte hat", en: More AP in the enemy half at the end than the enemy has in your half}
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
