# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: "4.1"
title: {de: Bomben, en: Bombs}
summary:
  de: Überstehe die Explosionen und kontrolliere die Bomben, die übrig bleiben.
  en: Survive the blasts and control the bombs that are left.
story:
  de: Zwei Armeen streiten um uralte Waffen, die niemand mehr zu entschärfen weiß.
  en: Two armies fight over ancient weapons that nobody knows how to defuse any more.
credit: {de: Nach einer Idee von Nicolas Cuny (GDR), en: From an idea by Nicolas Cuny (GDR)}

figures:
  bombs_per_zone: 2
  bombs_placed: 3 * bombs_per_zone
  bombs_left: 3
  bomb_spacing: 20 cm

setup:
  - de: >-
      Legt abwechselnd insgesamt {bombs_placed} [[marker]] als Bomben aus: {bombs_per_zone} in jede Aufstellungszone und
      {bombs_per_zone} in die neutrale Zone dazwischen. Keine Bombe darf innerhalb von {bomb_spacing} um eine andere
      Bombe liegen. Findet ihr für eine Bombe keinen erlaubten Platz, solltet ihr alle Bomben neu legen.
    en: >-
      Take turns to place {bombs_placed} [[marker|markers]] in all as bombs: {bombs_per_zone} in each deployment zone
      and {bombs_per_zone} in the neutral zone between them. No bomb may lie within {bomb_spacing} of another bomb. If
      there is no legal place for a bomb, you should place all the bombs again.
  - de: >-
      Stellt mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]] auf, besser mehr. Legt danach fest, wer
      welche Aufstellungszone erhält. Die Armeen stellen sich in [[schlachtreihe]] auf (Regelbuch S. 124). Die neutrale
      Zone zwischen ihnen ist {neutral_depth} tief.
    en: >-
      Place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more. Then decide who gets which
      deployment zone. The armies deploy in [[schlachtreihe|battle line]] (rulebook p. 124). The neutral zone between
      them is {neutral_depth} deep.
  - ruling:
      title: {de: Schlachtreihe in „Bomben“, en: Battle line in “Bombs”}
      source:
        de: Die Quelle verweist auf das Regelbuch und nennt nur die {neutral_depth} zwischen den Zonen.
        en: The source points to the rulebook and gives only the {neutral_depth} between the zones.
      decision:
        de: >-
          Die Aufstellungszonen liegen an den langen Tischkanten. Auf jedem Tisch beginnen sie {battle_line_start} von
          der Mittellinie entfernt.
        en: >-
          The deployment zones lie along the long table edges. On any table, they start {battle_line_start} from the
          centre line.
      reason:
        de: So bleibt auf beiden [[spielaufbau|erlaubten Tischgrößen]] genau die neutrale Zone frei.
        en: On both [[spielaufbau|permitted table sizes]], this leaves exactly the neutral zone.

map:
  deployment: {at: long edges, from_centre: battle_line_start}
  objects:
    bombe:
      name: {de: Bombe, en: Bomb}
      placed: {count: bombs_per_zone, in: [each zone, between zones], apart: bomb_spacing}
      around: {name: {de: Kontrollzone, en: Control zone}, range: bomb_radius}

rules:
  bomben-explodieren:
    title: {de: Welche Bombe explodiert, en: Which bomb explodes}
    text:
      de: |
        Ganz am Ende der Runden 1, 2 und 3 explodiert je eine Bombe. Jede Bombe hat eine [[kontrollzone]] mit
        {bomb_radius} Radius. Für eine Bombe zählen die Kämpfer beider Spieler auf [[hoehenstufe]] 0, deren Base ganz in
        ihrer Kontrollzone steht.

        1. Es explodiert die Bombe, deren Kämpfer zusammen die höchste [[kampfkraft]] haben.
        2. Liegen mehrere Bomben gleichauf, explodiert von ihnen die Bombe, deren Kämpfer zusammen den höchsten WID
           haben.
        3. Ist auch der WID gleich, entscheidet ein Würfelwurf.
      en: |
        At the very end of rounds 1, 2 and 3, one bomb explodes. Each bomb has a [[kontrollzone|control zone]] with a
        radius of {bomb_radius}. Both players' fighters at [[hoehenstufe|altitude level]] 0 whose base is wholly inside
        that zone count for the bomb.

        1. The bomb whose fighters have the highest total [[kampfkraft|force]] explodes.
        2. If several bombs are tied, the one among them whose fighters have the highest total RES explodes.
        3. If RES is tied too, a die roll decides.
  bombenschaden:
    title: {de: Schaden einer Bombe, en: Bomb damage}
    text:
      - de: >-
          Jeder Kämpfer, der ganz oder teilweise in der Kontrollzone der explodierenden Bombe steht, erleidet einen
          [[schadenswurf]]. Die STÄ des Wurfs beträgt {bomb_strength} minus den Abstand des Kämpfers zur Bombe in cm.
        en: >-
          Every fighter that is even partly in the control zone of the exploding bomb suffers a
          [[schadenswurf|damage roll]]. The STR of the roll is {bomb_strength} minus the fighter's distance to the bomb
          in cm.
      - ruling:
          title: {de: Rundung der Bombenstärke, en: Rounding the bomb's strength}
          source:
            de: Es wird abgerundet; ob der Abstand oder die Stärke, ist nicht eindeutig.
            en: Something is rounded down; whether the distance or the strength is unclear.
          decision:
            de: Runde zuerst den Abstand auf ganze cm ab und ziehe ihn dann von {bomb_strength} ab.
            en: First round the distance down to whole cm, then subtract it from {bomb_strength}.
          reason:
            de: Die Rundung steht in der Quelle direkt bei der Entfernung.
            en: In the source, the rounding is mentioned right after the distance.
      - calculation: bombenstaerke

objective:
  - de: >-
      [[kontrolle|Kontrolliere]] am Spielende möglichst viele Bomben. Dafür brauchst du in der Kontrollzone einer Bombe
      mehr Kampfkraft und zugleich mehr AP als der Gegner. Liegen am Spielende noch mehr als {bombs_left} Bomben auf dem
      Tisch, explodieren vor der Wertung so viele gleichzeitig, dass {bombs_left} übrig bleiben. Für diese Explosionen
      gelten dieselben Regeln wie im Spiel.
    en: >-
      [[kontrolle|Control]] as many bombs as you can at the end of the game. For that you need more force and also more
      AP in a bomb's control zone than your opponent. If more than {bombs_left} bombs are still on the table at the end,
      enough of them explode together before scoring to leave {bombs_left}. These explosions follow the same rules as
      during the game.
  - ruling:
      title: {de: Wessen Überlebende zählen, en: Whose survivors count}
      source:
        de: Der Bonus gilt „pro Kämpfer“; wem der Kämpfer gehört, steht nicht da.
        en: The bonus is “per fighter”; whose fighter is not said.
      decision:
        de: Den Bonus für Kämpfer, die eine Explosion überlebt haben, erhält jeder Spieler nur für seine eigenen Kämpfer.
        en: Each player gets the bonus for surviving a blast only for their own fighters.
      reason:
        de: Zählten alle Kämpfer, bekämen beide immer denselben Bonus.
        en: If all fighters counted, both players would always get the same bonus.

scoring:
  use: [ergebnis]
  inputs:
    bombs:
      label: {de: Kontrollierte Bomben, en: Bombs controlled}
      range: 0-bombs_left
    blast_survivors:
      label: {de: Überlebende einer Explosion, en: Blast survivors}
      note:
        de: Eigene Kämpfer, die einen Schadenswurf durch eine Bombe erlitten haben und noch auf dem Tisch stehen.
        en: Your fighters that suffered a damage roll from a bomb and are still on the table.
  require:
    - that: a.bombs + b.bombs <= bombs_left
      otherwise:
        de: Am Spielende liegen nur {bombs_left} Bomben auf dem Tisch.
        en: Only {bombs_left} bombs are on the table at the end of the game.
  values:
    victory_points:
      sum:
        - label: {de: Jede kontrollierte Bombe, en: Each bomb controlled}
          each: bombs
          gives: 1
    bonus:
      at_most: bonus_limit
      sum:
        - label:
            de: Jeder eigene Kämpfer, der einen Bomben-Schadenswurf erlitt und am Spielende noch auf dem Tisch steht
            en: Each of your fighters that suffered a bomb's damage roll and is still on the table at the end
          each: blast_survivors
          gives: 20

examples:
  - title: {de: Zwei Bomben gegen eine, en: Two bombs to one}
    a: {bombs: 2, blast_survivors: 2, destroyed_ap: 180}
    b: {bombs: 1, blast_survivors: 1, destroyed_ap: 130}
    expect: {victory_points: [2, 1], bonus: [40, 20], ranking_points: [7, 3], reaper_points: [90, -30], winner: a}
  - title: {de: Unentschieden trotz höherer Verluste, en: A draw despite heavier losses}
    a: {bombs: 1, destroyed_ap: 90}
    b: {bombs: 1, destroyed_ap: 210}
    expect: {victory_points: [1, 1], bonus: [0, 0], ranking_points: [5, 5], reaper_points: [-120, 120], winner: draw}
  - title: {de: Der Bonus stößt an seine Grenze, en: The bonus reaches its limit}
    a: {blast_survivors: 6, destroyed_ap: 60}
    b: {bombs: 3, blast_survivors: 5, destroyed_ap: 200}
    expect: {victory_points: [0, 3], bonus: [100, 100], ranking_points: [0, 9], reaper_points: [-40, 240], winner: b}
  - title: {de: Eine Bombe zu viel, en: One bomb too many}
    a: {bombs: 2}
    b: {bombs: 2}
    refused: yes
