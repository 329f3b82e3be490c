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

setup:
  - de: >-
      Legt {entrance_count} [[marker]] ({entrance_size} × {entrance_size}) als Zugänge auf die Mittellinie. Vor jeder
      langen Tischkante liegt ein Zugang, {entrance_roll} cm von der Kante entfernt.
    en: >-
      Put {entrance_count} [[marker|markers]] ({entrance_size} × {entrance_size}) on the centre line as entrances. One
      entrance lies {entrance_roll} cm from each long table edge.
  - ruling:
      title: {de: Lage der Zugänge, en: Position of the entrances}
      source:
        de: Offen bleibt, bis wohin gemessen wird und ob der übliche Abstand zur Tischkante gilt.
        en: It is left open where to measure to, and whether the usual clearance from the table edge applies.
      decision:
        de: >-
          Messt von der Tischkante bis zum nahen Rand des Zugangs. Der übliche Mindestabstand von {terrain_clearance}
          für Gelände gilt für die Zugänge nicht.
        en: >-
          Measure from the table edge to the near edge of the entrance. The usual clearance of {terrain_clearance} for
          terrain does not apply to the entrances.
      reason:
        de: So liegt der Marker bei jedem Wurf ganz auf dem Tisch, und kein Wurf ist ungültig.
        en: The marker then lies wholly on the table on every roll, and no roll is invalid.
  - de: >-
      Stellt mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]] auf, besser mehr. Die Armeen stellen sich in
      [[schlachtreihe]] auf (Regelbuch S. 124).
    en: >-
      Place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more. The armies deploy in
      [[schlachtreihe|battle line]] (rulebook p. 124).
  - ruling:
      title: {de: Schlachtreihe in „Haltet die Zugänge“, en: Battle line in “Hold the Entrances”}
      source:
        de: Die Quelle verweist nur auf das Regelbuch und nennt keine Tischkante.
        en: The source only points to the rulebook and names no table edge.
      decision:
        de: >-
          Die Aufstellungszonen liegen an den kurzen Tischkanten. Auf jedem Tisch beginnen sie {battle_line_start} von
          der Mittellinie entfernt.
        en: >-
          The deployment zones lie along the short table edges. On any table, they start {battle_line_start} from the
          centre line.
      reason:
        de: >-
          An den langen Kanten läge ein Zugang bei 33 von 36 Würfen ganz in einer Aufstellungszone. Der Abstand der Zonen
          ist derselbe wie in [[bomben]].
        en: >-
          Along the long edges, an entrance would lie wholly inside a deployment zone on 33 of 36 rolls. The gap between the
          zones is the same as in [[bomben]].

map:
  deployment: {at: short edges, from_centre: battle_line_start}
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
        - Die Zugänge sind begehbar und versperren keine [[sichtlinie]].
        - Auf jedem Zugang hat nur eine Figur Platz. Das darf auch eine Figur mit Kreaturenbase sein. Die Figur muss
          ganz auf dem Zugang stehen: Endet ihre Bewegung dort, wird sie sofort in die Mitte des Zugangs gestellt.
        - Der Rand des Zugangs gilt dann als Basenrand der Figur, etwa für Nahkampf, Beschuss und Zauber. Die Figur auf
          dem Zugang erhält Ziel/−1.
        - Keine Figur darf ihre Bewegung im Flug auf einem Zugang beenden.
      en: |
        - The entrances can be walked on and block no [[sichtlinie|line of sight]].
        - Each entrance has room for only one figure. That figure may be on a creature base. The figure must stand
          wholly on the entrance: if its movement ends there, it is put in the middle of the entrance at once.
        - The edges of the entrance then count as the edges of the figure's base, for combat, shooting, spells and so
          on. The figure on the entrance gains Target/−1.
        - No figure may end its movement on an entrance while in flight.

objective:
  - de: Besetze am Spielende die Zugänge mit deinen Figuren und töte den gegnerischen [[anfuehrer]].
    en: Have your figures on the entrances at the end of the game, and kill the enemy [[anfuehrer|leader]].
  - ruling:
      title: {de: Zwei volle Runden, en: Two full rounds}
      source:
        de: >-
          Den Bonus gibt es für jeden Marker, der „2 volle Runden“ besetzt war. Ob die Runden aufeinander folgen müssen
          und wie oft der Bonus zählt, bleibt offen.
        en: >-
          The bonus is for each marker that was occupied for “2 full rounds”. Whether the rounds must be consecutive,
          and how often the bonus counts, is left open.
      decision:
        de: >-
          Für den Bonus zählt eine Runde als voll, wenn du den Zugang vom Anfang bis zum Ende der Runde besetzt. Die
          zwei Runden müssen nicht aufeinander folgen. Jeder Spieler erhält den Bonus für jeden Zugang höchstens einmal.
        en: >-
          For the bonus, a round counts as full if you occupy the entrance from the start of the round to its end. The
          two rounds need not be consecutive. Each player gets the bonus at most once for each entrance.
      reason:
        de: >-
          Die Quelle verlangt keine Runden in Folge und vergibt den Bonus je Marker. Beide Zugänge zusammen ergeben so
          genau den Höchstbonus.
        en: >-
          The source does not ask for consecutive rounds, and awards the bonus per marker. The two entrances together
          then give exactly the maximum bonus.

scoring:
  use: [ergebnis]
  inputs:
    entrances:
      label: {de: Am Spielende besetzte Zugänge, en: Entrances occupied at the end}
      range: 0-entrance_count
    killed_leader: {type: yes/no}
    held_two_rounds:
      label: {de: Zwei volle Runden besetzte Zugänge, en: Entrances occupied for two full rounds}
      note:
        de: Die Runden müssen nicht aufeinander folgen, und jeder Zugang zählt für dich nur einmal (redaktionell).
        en: The rounds need not be consecutive, and each entrance counts for you only once (editorial).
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
            de: Gegnerischen Anführer getötet
            en: Enemy leader killed
          note:
            de: Sind beide Anführer tot, erhält niemand diesen Punkt.
            en: If both leaders are dead, nobody gets this point.
          if: killed_leader and not opponent.killed_leader
          gives: 1
    bonus:
      at_most: bonus_limit
      sum:
        - label: {de: "Jeder Zugang, den du zwei volle Runden besetzt hast", en: Each entrance that you occupied for two full rounds}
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
  - title: {de: Ein Zugang wechselt den Besitzer, en: An entrance changes hands}
    note:
      de: A hat beide Zugänge zwei volle Runden besetzt, B danach einen davon. Dieser Zugang bringt beiden den Bonus.
      en: A occupied both entrances for two full rounds, and B then one of them. That entrance earns both the bonus.
    a: {entrances: 1, held_two_rounds: 2, destroyed_ap: 80}
    b: {entrances: 1, held_two_rounds: 1, destroyed_ap: 80}
    expect: {victory_points: [1, 1], bonus: [100, 50], ranking_points: [5, 5], reaper_points: [100, 50], winner: draw}
  - title: {de: Beide Anführer fallen, en: Both leaders fall}
    a: {killed_leader: yes, held_two_rounds: 2, destroyed_ap: 210}
    b: {entrances: 1, killed_leader: yes, destroyed_ap: 260}
    expect: {victory_points: [0, 1], bonus: [100, 0], ranking_points: [2, 6], reaper_points: [50, 50], winner: b}
