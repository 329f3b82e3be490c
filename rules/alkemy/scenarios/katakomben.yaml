# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: 1
title: {de: Die Katakomben des Xinzhu Zhe, en: The Catacombs of Xinzhu Zhe}
summary:
  de: Bewache die Eingänge der Tunnel und erreiche als Erster {target} Siegpunkte.
  en: Guard the tunnel entrances and be the first to reach {target} victory points.
story:
  de: Wer die Tunnel lange genug hält, birgt die wichtigsten Werke Xinzhu Zhes.
  en: Whoever holds the tunnels long enough recovers the most important works of Xinzhu Zhe.

figures:
  target: 16
  side_entrances: 4
  entrances: side_entrances + 1
  entrance_size: 1 in
  entrance_spacing: 13 in
  entrance_edge: 5 in
  terrain_pieces: 8
  terrain_spacing: 3 in
  markers: 3
  marker_spacing: 10 in
  marker_edge: 6 in
  zone_start: 19 in
  zone_depth: table_width / 2 - zone_start
  reach: 1 in

setup:
  - de: |
      1. Legt den [[haupteingang|Haupteingang]] in die Mitte eines Tisches von {table_width} × {table_depth}. Jeder
         [[tunneleingang|Eingang]] hat {entrance_size} Durchmesser.
      2. Stellt abwechselnd insgesamt {terrain_pieces} Geländestücke auf, mindestens {terrain_spacing} von jeder Kante
         und voneinander. Das Los bestimmt, wer beginnt.
      3. Legt abwechselnd {side_entrances} weitere Eingänge auf Geländestücke, jeder Spieler einen in jede Tischhälfte:
         {entrance_spacing} voneinander, {entrance_edge} vom Rand. Nummeriert sie von 2 bis 5, etwa mit Würfeln.
      4. Jeder legt {markers} Marker für [[angereichertes-gelaende|angereichertes Gelände]] auf Geländestücke,
         mindestens {marker_spacing} voneinander und {marker_edge} vom Rand. Wer eine vergleichende
         [[geist|Geistesprobe]] gewinnt, wählt, wer beginnt.
      5. Stellt mindestens {zone_start} von der Tischmitte auf. Es beginnt, wer mehr [[profilkarte|Profilkarten]] hat;
         bei Gleichstand, wer die Figur mit dem höchsten Geist hat; sonst entscheidet ein Würfel.
    en: |
      1. Put the [[haupteingang|main entrance]] at the centre of a table of {table_width} × {table_depth}. Every
         [[tunneleingang|entrance]] is {entrance_size} across.
      2. Take turns to place {terrain_pieces} terrain pieces in all, at least {terrain_spacing} from every edge and from
         each other. Decide at random who starts.
      3. Take turns to put {side_entrances} more entrances on terrain pieces, each player one in each half of the table:
         {entrance_spacing} from each other, {entrance_edge} from the edge. Number them 2 to 5, with dice for instance.
      4. Each player puts {markers} markers for [[angereichertes-gelaende|enriched terrain]] on terrain pieces, at least
         {marker_spacing} from each other and {marker_edge} from the edge. The winner of an opposed [[geist|Mind test]]
         chooses who starts.
      5. Deploy at least {zone_start} from the centre of the table. The player with more [[profilkarte|profile cards]]
         starts; if tied, the one who has the figure with the highest Mind; failing that, roll a die.
  - ruling:
      title: {de: Abstände der Eingänge, en: Spacing of the entrances}
      source:
        de: Die Eingänge liegen {entrance_spacing} voneinander und {entrance_edge} vom Rand, ohne ein „mindestens“.
        en: The entrances lie {entrance_spacing} from each other and {entrance_edge} from the edge, with no “at least”.
      decision:
        de: Die Abstände der Eingänge sind Mindestabstände.
        en: The distances for the entrances are minimums.
      reason:
        de: Genau lassen sie sich nicht alle zugleich einhalten, und die übrigen Abstände sind ebenfalls Mindestwerte.
        en: They cannot all be met exactly at once, and the other distances are minimums too.
  - ruling:
      title: {de: Marker für angereichertes Gelände, en: Markers for enriched terrain}
      source:
        de: >-
          Der Schritt ist verstümmelt. Erst tragen die Marker die Essenz des eigenen Volkes, dann sind zwei „des
          Gegners“ und einer heißt nur „Marker Element“.
        en: >-
          The step is garbled. First the markers bear the essence of one's own people, then two are “the opponent's”
          and one is just called “marker element”.
      decision:
        de: >-
          Lege je einen Marker mit der [[essenz|Essenz]] des gegnerischen Volkes in beide Hälften und einen mit deiner
          eigenen in deine Hälfte.
        en: >-
          Put one marker with the [[essenz|essence]] of the opponent's people in each half, and one with your own
          essence in your half.
      reason:
        de: Das folgt der Aufzählung der Quelle und gibt jedem Spieler {markers} Marker seiner Essenz.
        en: This follows the source's list and gives each player {markers} markers of their essence.
  - ruling:
      title: {de: Tisch und Aufstellungszonen, en: Table and deployment zones}
      source:
        de: Bei der Tischgröße ist die Einheit unleserlich. An welchen Kanten aufgestellt wird, bleibt offen.
        en: The unit of the table size is illegible. The source does not say at which edges to deploy.
      decision:
        de: Aufgestellt wird an den kurzen Kanten, {zone_depth} tief.
        en: Deploy at the short edges, {zone_depth} deep.
      reason:
        de: >-
          Alle anderen Maße sind in Zoll, also auch die des Tisches. Dann sind nur die kurzen Kanten auf ganzer Länge
          weiter als {zone_start} von der Mitte entfernt.
        en: >-
          All other measurements are in inches, so the table's are too. Only the short edges are then more than
          {zone_start} from the centre along their whole length.
  - missing:
      de: Eine Abbildung gibt es nicht. Der Plan ist nach dem Text gezeichnet.
      en: There is no picture. The map is drawn from the text.

map:
  deployment: {at: short edges, from_centre: zone_start}
  objects:
    haupteingang:
      name: {de: Haupteingang, en: Main entrance}
      size: entrance_size
      shape: round
    gelaende:
      name: {de: Gelände, en: Terrain}
      look: dotted
      placed: {count: terrain_pieces, from_edge: terrain_spacing, apart: terrain_spacing}
    eingang:
      name: {de: Eingang, en: Entrance}
      size: entrance_size
      shape: round
      look: open
      placed: {count: side_entrances / 2, in: each half, from_edge: entrance_edge, apart: entrance_spacing}
    marker:
      name: {de: Marker, en: Marker}
      look: solid
      placed: {count: markers, in: each half, from_edge: marker_edge, apart: marker_spacing}
  note:
    de: Die weiteren Eingänge und die Marker liegen auf Geländestücken.
    en: The other entrances and the markers lie on terrain pieces.

rules:
  eingang-bewachen:
    title: {de: Einen Eingang bewachen, en: Guarding an entrance}
    text:
      de: |
        - Eine Figur, die höchstens {reach} von einem Eingang und in keinem Nahkampf steht, kann für 1
          [[aktionspunkt|AP]] sein [[waechter|Wächter]] werden. Jeder Eingang hat nur einen: Der bisherige verliert den
          Posten.
        - Einmal pro Runde hat jeder Wächter eine kostenlose [[waechteraktion|Wächteraktion]], die nur hierfür gilt:
          Kommt eine andere Figur durch Bewegung oder Angriff bis auf {reach} an seinen Eingang, darf er sie angreifen.
          Er zieht in Basekontakt, muss aber innerhalb von {reach} um den Eingang bleiben.
        - Wird er selbst angegriffen, darf er den Angriff erwidern und erhält dann den zusätzlichen Angriffswürfel. Das
          verbraucht seine Wächteraktion dieser Runde. Haltet die Aktion am besten mit einem Marker auf der Profilkarte fest.
      en: |
        - A figure within {reach} of an entrance and not in melee may spend 1 [[aktionspunkt|AP]] to become its
          [[waechter|guard]]. An entrance has only one: the previous guard loses the post.
        - Once a round each guard has a free [[waechteraktion|guard action]], for this use only: when another figure
          comes within {reach} of the entrance by a move or an attack, the guard may attack it. The guard moves into
          base contact but must stay within {reach} of the entrance.
        - A guard who is attacked may attack back, and then gets the extra attack die. This uses up that round's guard action.
          The action is best tracked with a marker on the profile card.
  tunnel-nutzen:
    title: {de: Die Tunnel nutzen, en: Using the tunnels}
    text:
      - de: >-
          Jede Figur darf einmal pro Runde für 1 AP in einen Eingang steigen, der höchstens {reach} entfernt ist. Würfle
          für jede einzeln, auch wenn zwei mit derselben Karte am selben Eingang starten. Bewacht ein Gegner den
          Ausgang, darf er eine Angriffsbewegung auf sie ansagen.
        en: >-
          Once a round, each figure may spend 1 AP to go down an entrance within {reach}. Roll for each one separately,
          even if two start at the same entrance with the same card. If an enemy guards the exit, that guard may
          declare an attack move against the figure.
      - table: tunnelwurf
      - de: >-
          [[alchemist|Alchemisten]] erscheinen nie an ihrem Einstieg. Sie wählen bei 1, 6 und dessen Nummer.
        en: >-
          [[alchemist|Alchemists]] never appear where they went down. They choose on a 1, a 6 or that entrance's number.
      - ruling:
          title: {de: Alchemisten im Tunnel, en: Alchemists in the tunnels}
          source:
            de: >-
              Alchemisten erscheinen nie an ihrem Startort und dürfen deshalb bei drei Ergebnissen wählen. Ob Startort
              und Haupteingang dann zur Wahl stehen, sagt die Quelle nicht eigens.
            en: >-
              Alchemists never appear where they started, and so may choose on three results. The source does not spell
              out whether they may then choose their starting place or the main entrance.
          decision:
            de: Alchemisten dürfen jeden Eingang außer ihrem Einstieg wählen, auch den Haupteingang.
            en: Alchemists may choose any entrance but the one they went down, even the main one.
          reason:
            de: Das „nie“ der Quelle gilt ohne Ausnahme, und sie behandelt alle drei Ergebnisse gleich.
            en: The source's “never” has no exception, and it treats all three results alike.
      - ruling:
          title: {de: Abstand zum gewählten Eingang, en: Distance from a chosen entrance}
          source:
            de: Den Umkreis von {reach} nennt die Quelle nur für die Würfe 2 bis 5.
            en: The source gives the range of {reach} only for rolls of 2 to 5.
          decision:
            de: >-
              Auch am gewählten Eingang gilt: höchstens {reach} entfernt.
            en: At a chosen entrance too, appear within {reach}.
          reason:
            de: Die Wahl ändert den Ausgang, nicht den Abstand zu ihm.
            en: The choice changes the exit, not the distance from it.

objective:
  - de: >-
      An jedem Rundenende bringen bewachte Eingänge [[siegpunkte|Siegpunkte]]. Wer dann {target} oder mehr hat, gewinnt.
      Unentschieden endet das Spiel, wenn beide das in derselben Runde schaffen oder wenn es am Ende keiner geschafft
      hat. Das Spiel endet auch, wenn ein Spieler keine Figuren mehr hat.
    en: >-
      At the end of every round, guarded entrances earn [[siegpunkte|victory points]]. A player who then has {target} or
      more wins. The game is a draw if both get there in the same round, or if neither has by the end. The game also
      ends when a player has no figures left.
  - ruling:
      title: {de: Runden und Punkte, en: Rounds and points}
      source:
        de: >-
          Gewertet wird je Spielrunde, gewonnen am Ende eines „Zuges“. Dass die Punkte sich summieren, steht nicht da,
          und eine Rundenzahl fehlt.
        en: >-
          Points are scored each round, but the game is won at the end of a “turn”. The source does not say that points
          add up, and gives no number of rounds.
      decision:
        de: Die Punkte aller Runden summieren sich. Der Sieg wird am Rundenende geprüft; ein Rundenlimit gibt es nicht.
        en: The points of all rounds add up. Check for a win at the end of the round; there is no round limit.
      reason:
        de: In einer Runde allein sind {target} Punkte nicht zu erreichen, und Punkte gibt es nur am Rundenende.
        en: One round alone cannot give {target} points, and points come only at the end of a round.
  - ruling:
      title: {de: Der Haupteingang zählt mit, en: The main entrance counts}
      source:
        de: Die Tabelle reicht bis fünf Eingänge und nennt den Haupteingang noch einmal gesondert.
        en: The table goes up to five entrances and lists the main entrance again on its own.
      decision:
        de: Der Haupteingang zählt als Eingang und bringt seine Punkte zusätzlich, auch bei allen {entrances}.
        en: The main entrance counts as an entrance and earns its points on top, even with all {entrances}.
      reason:
        de: Ohne ihn gibt es nur {side_entrances} Eingänge.
        en: Without it there are only {side_entrances} entrances.
  - ruling:
      title: {de: Auslöschung und Gleichzeitigkeit, en: Wipe-outs and dead heats}
      source:
        de: >-
          Das Spiel ist unentschieden, wenn ein Spieler keine Figuren mehr hat oder beide zugleich {target} Punkte
          erreichen. Wer {target} Punkte erreicht, gewinnt aber. Welche Regel vorgeht, sagt die Quelle nicht.
        en: >-
          The game is a draw if a player has no figures left, or if both reach {target} points at once. But a player
          who reaches {target} points wins, and the source does not say which rule comes first.
      decision:
        de: >-
          Die Runde einer Auslöschung wird noch gewertet und ist die letzte. Wer dann als Einziger {target} SP hat,
          gewinnt. Sonst endet das Spiel unentschieden, auch bei ungleichen Punkten.
        en: >-
          The round of a wipe-out is still scored and is the last. A player who then is the only one with {target} VP
          wins. Otherwise the game is a draw, even with unequal points.
      reason:
        de: So behalten beide Regeln der Quelle ihren Sinn.
        en: This way both of the source's rules keep their point.

tables:
  tunnelwurf:
    title: {de: Tunnelwurf, en: Tunnel die}
    dice: 1W6
    columns:
      roll: {de: Wurf, en: Roll}
      exit: {de: Die Figur erscheint, en: The figure appears}
    rows:
      1: {de: wieder an ihrem Einstieg, en: back where it went down}
      2-5:
        de: höchstens {reach} vom Eingang mit dieser Nummer
        en: within {reach} of the entrance with that number
      6:
        de: am Eingang deiner Wahl; nur so auch am Haupteingang
        en: at the entrance of your choice; the only way to the main one

scoring:
  inputs:
    guarded:
      label: {de: Bewachte Eingänge, en: Entrances guarded}
      note: {de: Den Haupteingang mitgezählt., en: Including the main entrance.}
      range: 0-entrances
      per_round: yes
    main:
      label: {de: Haupteingang bewacht, en: Main entrance guarded}
      type: yes/no
      per_round: yes
    wiped_out:
      label: {de: Keine eigenen Figuren mehr, en: No figures of your own left}
      note:
        de: Die Runde der Auslöschung ist die letzte. Trage keine spätere ein.
        en: The round of the wipe-out is the last. Do not enter a later one.
      type: yes/no
      ends_game: yes
  require:
    - for_each: round
      that: a.guarded + b.guarded <= entrances
      otherwise:
        de: Es gibt nur {entrances} Eingänge, und jeder hat höchstens einen Wächter.
        en: There are only {entrances} entrances, and each has one guard at most.
    - for_each: round
      that: not (a.main and b.main)
      otherwise:
        de: Den Haupteingang kann in einer Runde nur ein Spieler bewachen.
        en: Only one player can guard the main entrance in a round.
    - for_each: round
      that: a.guarded + b.guarded != entrances or a.main or b.main or max(a.guarded, b.guarded) == entrances
      otherwise:
        de: Sind alle {entrances} Eingänge bewacht, gehört der Haupteingang dazu. Trage ein, wer ihn bewacht.
        en: If all {entrances} entrances are guarded, the main one is among them. Enter who guards it.
    - for_each: round
      that: guarded >= 1 or not main
      otherwise:
        de: Wer den Haupteingang bewacht, zählt ihn bei den bewachten Eingängen mit.
        en: A player who guards the main entrance counts it among the entrances guarded.
    - for_each: round
      that: guarded == 0 or not wiped_out or round_number < rounds_played
      otherwise:
        de: Wer keine Figuren mehr hat, bewacht keinen Eingang. Das Spiel endet mit der Runde der Auslöschung.
        en: A player with no figures left guards no entrance. The game ends with the round of the wipe-out.
  values:
    rounds_played: count(a.guarded)
    round_points:
      label: {de: Siegpunkte der Runde, en: Victory points of the round}
      for_each: round
      sum:
        - label: {de: Bewachte Eingänge, en: Entrances guarded}
          by: guarded
          rows: {0: 0, 1: 1, 2: 3, 3: 5, 4: 8, 5: 11}
        - label: {de: Haupteingang bewacht, en: Main entrance guarded}
          note:
            de: Bei {entrances} Eingängen immer.
            en: Always with {entrances} entrances.
          if: main or guarded == entrances
          gives: 2
    victory_points:
      label: {de: Siegpunkte, en: Victory points}
      note: {de: Die Summe aller Runden., en: The total of all rounds.}
      gives: sum(round_points)
  ends_when: victory_points >= target
  winner: victory_points >= target
  results: [victory_points]

examples:
  - title: {de: Sieg in der dritten Runde, en: A win in the third round}
    a: {guarded: [2, 3, 4], main: [no, yes, yes]}
    b: {guarded: [2, 2, 1], main: [yes, no, no]}
    expect: {victory_points: [20, 9], winner: a}
  - title: {de: Genau am Ziel, en: Exactly on target}
    note: {de: A fehlt ein einziger Punkt., en: A is a single point short.}
    a: {guarded: [2, 3, 3, 1, 1]}
    b: {guarded: [1, 1, 1, 1, 4], main: [yes, no, no, no, yes]}
    expect: {victory_points: [15, 16], winner: b}
  - title: {de: Beide zugleich am Ziel, en: Both get there at once}
    note:
      de: Beide erreichen das Ziel in derselben Runde. Dass A mehr Punkte hat, ändert nichts.
      en: Both reach the target in the same round. A's higher score changes nothing.
    a: {guarded: [2, 2, 2, 2], main: [yes, yes, yes, yes]}
    b: {guarded: [2, 2, 3, 3]}
    expect: {victory_points: [20, 16], winner: draw}
  - title: {de: Ausgelöscht, en: Wiped out}
    note:
      de: B hat keine Figuren mehr, und A hat das Ziel nicht erreicht. Das Spiel endet unentschieden.
      en: B has no figures left, and A has not reached the target. The game ends in a draw.
    a: {guarded: [3, 3]}
    b: {guarded: [1, 0], wiped_out: yes}
    expect: {victory_points: [10, 1], winner: draw}
  - title: {de: Ausgelöscht und am Ziel, en: A wipe-out and the target at once}
    a: {guarded: [3, 5], main: [no, yes]}
    b: {guarded: [1, 0], wiped_out: yes}
    expect: {victory_points: [18, 1], winner: a}
  - title: {de: Eine Runde nach dem Spielende, en: A round after the game has ended}
    a: {guarded: [4, 4, 1]}
    b: {guarded: [0, 0, 2]}
    refused: yes
