# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: 1
title: {de: Grenzsteine, en: Boundary Stones}
summary:
  de: Schiebe Grenzsteine in die gegnerische Hälfte und vernichte die feindliche Armee.
  en: Push boundary stones into the enemy half and destroy the enemy army.

figures:
  placed: 9
  removed: 3
  remaining: placed - removed
  spacing: 10 cm
  clearance: 5 cm
  zone_start: 22.5 cm
  zone_depth: 7.5 cm
  push: 1 cm

setup:
  - de: >-
      Stellt {placed} [[grenzstein|Grenzsteine]] in einer Reihe auf: einen in die Tischmitte, die übrigen links und
      rechts davon. Die Mittelpunkte benachbarter Steine sollten etwa {spacing} auseinander liegen. Jeder Stein ist ein
      großes, unzerstörbares Hindernis auf einer [[kreaturenbasis|Kreaturenbasis]]. Innerhalb von {clearance} um einen
      Stein darf kein Gelände liegen.
    en: >-
      Line up {placed} [[grenzstein|boundary stones]]: one at the centre of the table, the rest to its left and right.
      The centres of neighbouring stones should be about {spacing} apart. Each stone is a large, indestructible obstacle
      on a [[kreaturenbasis|creature base]]. No terrain may lie within {clearance} of a stone.
  - de: >-
      Jede Aufstellungszone reicht über die ganze Tischbreite. Sie beginnt {zone_start} von der Mittellinie entfernt und
      ist {zone_depth} tief.
    en: >-
      Each deployment zone runs along the whole width of the table. It starts {zone_start} from the centre line and is
      {zone_depth} deep.
  - de: >-
      Wenn beide Armeen aufgestellt sind, lost ihr {removed} Steine aus und nehmt sie vom Tisch. Der mittlere Stein
      bleibt immer stehen.
    en: >-
      Once both armies are deployed, pick {removed} stones at random and take them off the table. The middle stone
      always stays.

map:
  deployment: {at: long edges, from_centre: zone_start, depth: zone_depth}
  objects:
    grenzstein:
      name: {de: Grenzstein, en: Boundary stone}
      size: creature_base
      row: {count: placed, spacing: spacing}
      around: {name: {de: Kein Gelände, en: No terrain}, range: clearance}
      note: {de: "{removed} werden entfernt", en: "{removed} are removed"}
  note:
    de: Tisch- und Basenmaße sind [[spieltisch|redaktionell]].
    en: Table and base sizes are [[spieltisch|editorial]].

rules:
  steine-schieben:
    title: {de: Steine schieben, en: Pushing stones}
    text:
      - de: |
          - Ein Stein darf nur am Rundenende geschoben werden, und nur geradlinig auf eine Aufstellungszone zu.
          - Eine Figur, die schiebt, muss hinter dem Stein oder seitlich an ihm stehen. Sie darf den Stein nicht ziehen.
          - Zähle die [[kampfkraft|Kampfkraft]] deiner schiebenden Figuren zusammen. Für jeden Punkt rückt der Stein
            {push} vor. Der Stein bewegt sich auch dann, wenn Figuren beider Spieler an ihm stehen.
          - Jede Figur, die Basenkontakt mit dem Stein hat, rückt mit ihm vor, soweit das möglich ist. Dadurch kann sich
            die Figur aus einem Kampf lösen.
        en: |
          - A stone may be pushed only at the end of the round, and only straight towards a deployment zone.
          - A figure that pushes must stand behind the stone or at its side. It may not pull the stone.
          - Add up the [[kampfkraft|force]] of your pushing figures. The stone advances {push} for each point. The stone
            moves even if both players have figures at it.
          - Every figure in base contact with the stone moves with it if it can. This may take the figure out of a
            combat.
      - note:
          de: Mit Würfeln in verschiedenen Farben lässt sich die Bewegung der Steine gut festhalten.
          en: Dice of different colours are a good way to track how the stones have moved.
      - ruling:
          title: {de: Umkämpfte Steine, en: Contested stones}
          source:
            de: Auch ein umkämpfter Stein bewegt sich; wohin und wie weit, bleibt offen.
            en: A contested stone moves too; where to and how far is left open.
          decision:
            de: >-
              Schieben beide Spieler denselben Stein, bewegt ihn nur der Spieler mit der höheren Kampfkraft. Der Stein
              rückt einmal vor, um {push} für jeden Punkt Unterschied.
            en: >-
              If both players push the same stone, only the player with the higher force moves it. The stone advances
              once, by {push} for each point of difference.
          reason:
            de: So zählt jeder Punkt Kampfkraft genau einmal, und die Reihenfolge spielt keine Rolle.
            en: Each point of force then counts exactly once, and the order does not matter.

objective:
  - de: >-
      Gewertet wird am Spielende. Für dich zählt jeder Stein, den du in die gegnerische Hälfte geschoben hast, egal wie
      weit. Außerdem zählen die [[armeepunkte|AP]], die du vernichtet hast.
    en: >-
      Score at the end of the game. Every stone that you pushed into the enemy half counts for you, no matter how far.
      So do the [[armeepunkte|AP]] that you destroyed.
  - ruling:
      title: {de: Die äußeren Steine, en: The outer stones}
      source:
        de: Zwei Boni gelten dem Stein ganz links und ganz rechts. Gerade diese können aber ausgelost worden sein.
        en: Two bonuses are for the leftmost and the rightmost stone. But those very stones may have been removed.
      decision:
        de: >-
          Als Stein „ganz links“ und „ganz rechts“ gelten die beiden äußeren der {remaining} Steine, die auf dem Tisch
          geblieben sind.
        en: The “leftmost” and “rightmost” stones are the outer two of the {remaining} stones that stayed on the table.
      reason:
        de: So sind beide Boni in jedem Spiel zu holen.
        en: Both bonuses can then be won in every game.

# The shared step `ergebnis` in book.yaml reads these two to turn `score` into victory points.
tables:
  vorsprung:
    rows: {0: 0, 1-2: 1, 3-4: 2, 5-6: 3, 7: 4, 8+: 5}
  unterlegener:
    rows: {0-1: 0, 2-3: 1, 4: 2, 5+: 3}

scoring:
  use: [ergebnis]   # adds inputs, values and the winner; labels that are left out are in book.yaml too
  inputs:
    stones:
      label: {de: Steine in der gegnerischen Hälfte, en: Stones in the enemy half}
      range: 0-remaining
    destroyed_ap:
      range: 0+
      note:
        de: In dieser Ausgabe ohne [[bonus-ap|Bonus-AP]].
        en: In this edition, without [[bonus-ap|bonus AP]].
    furthest_cm:
      label: {de: Weitester Stein (cm), en: Furthest stone (cm)}
      note:
        de: >-
          Miss von der Mittellinie aus. Haben beide Spieler einen Stein in die gegnerische Hälfte geschoben, entscheidet
          die Weite über einen Bonus.
        en: >-
          Measure from the centre line. If both players have pushed a stone into the enemy half, the distance decides a
          bonus.
      type: decimal
      wanted_when: stones > 0 and opponent.stones > 0
    left_stone:
      label: {de: Stein ganz links verschoben, en: Leftmost stone pushed}
      note:
        de: Links und rechts gelten für beide Spieler von derselben Tischseite aus.
        en: Both players take left and right from the same side of the table.
      type: yes/no
      inferred: stones == remaining
      wanted_when: an_outer_stone_is_missing and stones > left_stone + right_stone and not opponent.left_stone
    right_stone:
      label: {de: Stein ganz rechts verschoben, en: Rightmost stone pushed}
      type: yes/no
      inferred: stones == remaining
      wanted_when: an_outer_stone_is_missing and stones > left_stone + right_stone and not opponent.right_stone
  require:
    - that: a.stones + b.stones <= remaining
      otherwise:
        de: Es stehen nur {remaining} Steine auf dem Tisch.
        en: There are only {remaining} stones on the table.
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
    - that: furthest_cm <= zone_start + zone_depth
      otherwise:
        de: So weit von der Mittellinie stünde der Stein nicht mehr auf dem Tisch.
        en: That far from the centre line, the stone would be off the table.
  values:
    an_outer_stone_is_missing: >-
      a.stones + b.stones + (not (a.left_stone or b.left_stone))
      + (not (a.right_stone or b.right_stone)) > remaining
    score:
      sum:
        - label: {de: Jeder Stein in der gegnerischen Hälfte, en: Each stone in the enemy half}
          each: stones
          gives: 1
        - label: {de: Vernichtete AP, en: AP destroyed}
          by: destroyed_ap
          rows: {0-49: 0, 50-150: 1, 151-250: 2, 251+: 3}
    bonus:
      sum:
        - label:
            de: Einen Stein am weitesten in die gegnerische Hälfte geschoben
            en: Pushed a stone furthest into the enemy half
          note:
            de: Bei gleicher Weite erhält niemand diesen Bonus.
            en: If the distances are equal, nobody gets this bonus.
          if: stones > 0 and (opponent.stones == 0 or furthest_cm > opponent.furthest_cm)
          gives: 50
        - label: {de: Stein ganz links in der gegnerischen Hälfte, en: Leftmost stone in the enemy half}
          if: left_stone
          gives: 10
        - label: {de: Stein ganz rechts in der gegnerischen Hälfte, en: Rightmost stone in the enemy half}
          if: right_stone
          gives: 10
        - label: {de: Ursprünglichen Anführer des Gegners ausgeschaltet, en: Enemy's original leader eliminated}
          if: killed_leader
          gives: 30

examples:
  - title: {de: Unentschieden, en: A draw}
    published: yes
    a: {stones: 3, destroyed_ap: 120}
    b: {stones: 1, destroyed_ap: 259}
    expect: {score: [4, 4], difference: 0, lead: 0, loser_points: 2, victory_points: [2, 2], winner: draw}
  - title: {de: Klarer Sieg mit Bonus, en: A clear win with a bonus}
    a: {stones: 4, destroyed_ap: 260, furthest_cm: 12, left_stone: yes, killed_leader: yes}
    b: {stones: 1, destroyed_ap: 100, furthest_cm: 5, right_stone: yes}
    expect: {score: [7, 2], difference: 5, lead: 3, loser_points: 1, victory_points: [4, 1], bonus: [90, 10], winner: a}
  - title: {de: Ein AP entscheidet, en: One AP decides}
    note:
      de: Die weitesten Steine kamen gleich weit, also erhält niemand diesen Bonus.
      en: The furthest stones got equally far, so nobody gets that bonus.
    a: {stones: 2, destroyed_ap: 151, furthest_cm: 8}
    b: {stones: 2, destroyed_ap: 150, furthest_cm: 8}
    expect: {score: [4, 3], difference: 1, lead: 1, loser_points: 1, victory_points: [2, 1], bonus: [0, 0], winner: a}
  - title: {de: Ein Stein zu viel, en: One stone too many}
    a: {stones: 4}
    b: {stones: 3}
    refused: yes
