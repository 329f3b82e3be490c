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
      2. Stellt abwechselnd insgesamt {terrain_pieces} Geländestücke auf. Jedes Stück hält mindestens {terrain_spacing}
         Abstand zu jeder Tischkante und zu den anderen Stücken. Lost aus, wer beginnt.
      3. Legt abwechselnd {side_entrances} weitere Eingänge auf Geländestücke. Jeder Spieler legt einen Eingang in jede
         Tischhälfte. Die Eingänge liegen {entrance_spacing} voneinander und {entrance_edge} vom Tischrand entfernt.
         Nummeriert sie von 2 bis 5, etwa mit Würfeln.
      4. Jeder Spieler legt {markers} Marker für [[angereichertes-gelaende|angereichertes Gelände]] auf Geländestücke.
         Die Marker liegen mindestens {marker_spacing} voneinander und {marker_edge} vom Tischrand entfernt. Der
         Gewinner einer vergleichenden [[geist|Geistesprobe]] bestimmt, wer beginnt.
      5. Stellt eure Figuren mindestens {zone_start} von der Tischmitte entfernt auf. Der Spieler mit mehr
         [[profilkarte|Profilkarten]] beginnt. Bei gleich vielen Karten beginnt, wer die Figur mit dem höchsten Geist
         hat. Ist auch der Geist gleich, entscheidet ein Würfelwurf.
    en: |
      1. Put the [[haupteingang|main entrance]] at the centre of a table of {table_width} × {table_depth}. Every
         [[tunneleingang|entrance]] is {entrance_size} across.
      2. Take turns to place {terrain_pieces} terrain pieces in all. Each piece keeps at least {terrain_spacing} from
         every table edge and from the other pieces. Decide at random who starts.
      3. Take turns to put {side_entrances} more entrances on terrain pieces. Each player puts one entrance in each half
         of the table. The entrances lie {entrance_spacing} from each other and {entrance_edge} from the table edge.
         Number them 2 to 5, with dice for instance.
      4. Each player puts {markers} markers for [[angereichertes-gelaende|enriched terrain]] on terrain pieces. The
         markers lie at least {marker_spacing} from each other and {marker_edge} from the table edge. The winner of an
         opposed [[geist|Mind test]] chooses who starts.
      5. Deploy your figures at least {zone_start} from the centre of the table. The player with more
         [[profilkarte|profile cards]] starts. With equal numbers of cards, the player who has the figure with the
         highest Mind starts. If Mind is tied too, roll a die.
  - ruling:
      title: {de: Abstände der Eingänge, en: Spacing of the entrances}
      source:
        de: >-
          Die Eingänge liegen {entrance_spacing} voneinander und {entrance_edge} vom Rand, ohne ein „mindestens“. Ob der
          Abstand auch zum Haupteingang gilt, bleibt offen.
        en: >-
          The entrances lie {entrance_spacing} from each other and {entrance_edge} from the edge, with no “at least”.
          Whether the spacing applies to the main entrance too is left open.
      decision:
        de: Die Abstände der Eingänge sind Mindestabstände. Die {entrance_spacing} gelten auch zum Haupteingang.
        en: The distances for the entrances are minimums. The {entrance_spacing} apply to the main entrance too.
      reason:
        de: >-
          Genau lassen sich die Abstände nicht alle zugleich einhalten, und die übrigen Abstände sind ebenfalls
          Mindestwerte. Der Haupteingang ist auch ein Eingang.
        en: >-
          The distances cannot all be met exactly at once, and the other distances are minimums too. The main entrance
          is an entrance as well.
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
          Lege in jede Tischhälfte einen Marker mit der [[essenz|Essenz]] des gegnerischen Volkes. Der dritte Marker
          trägt die Essenz deines Volkes und kommt in deine Hälfte.
        en: >-
          Put one marker with the [[essenz|essence]] of the opponent's people in each half of the table. The third
          marker bears the essence of your own people and goes in your half.
      reason:
        de: Das folgt der Aufzählung der Quelle und gibt jedem Spieler {markers} Marker seiner Essenz.
        en: This follows the source's list and gives each player {markers} markers of their essence.
  - ruling:
      title: {de: Tisch und Aufstellungszonen, en: Table and deployment zones}
      source:
        de: Bei der Tischgröße ist die Einheit unleserlich. An welchen Kanten aufgestellt wird, bleibt offen.
        en: The unit of the table size is illegible. The source does not say at which edges to deploy.
      decision:
        de: Die Tischmaße gelten in Zoll. Die Aufstellungszonen liegen an den kurzen Kanten und sind {zone_depth} tief.
        en: The table's size is in inches. The deployment zones lie along the short edges and are {zone_depth} deep.
      reason:
        de: >-
          Alle anderen Maße sind in Zoll, also auch die des Tisches. Dann sind nur die kurzen Kanten auf ganzer Länge
          weiter als {zone_start} von der Mitte entfernt.
        en: >-
          All other measurements are in inches, so the table's are too. Only the short edges are then more than
          {zone_start} from the centre along their whole length.
  - missing:
      de: Die Quelle hat keine Abbildung. Der Plan ist nach dem Text gezeichnet.
      en: The source has no picture. The map is drawn from the text.

map:
  deployment: {at: short edges, from_centre: zone_start}
  objects:
    haupteingang:
      name: {de: Haupteingang, en: Main entrance}
      size: entrance_size
      shape: round
      around: {name: {de: Kein weiterer Eingang, en: No other entrance}, range: entrance_spacing}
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
        - Eine Figur kann für 1 [[aktionspunkt|AP]] zum [[waechter|Wächter]] eines Eingangs werden, wenn sie höchstens
          {reach} von ihm entfernt steht und in keinem Nahkampf gebunden ist. Jeder Eingang hat nur einen Wächter: Der
          bisherige Wächter verliert seinen Posten.
        - Jeder Wächter hat einmal pro Runde eine kostenlose [[waechteraktion|Wächteraktion]], die nur der Verteidigung
          seines Eingangs dient. Kommt eine andere Figur durch eine Bewegung oder einen Angriff bis auf {reach} an den
          Eingang heran, darf der Wächter sie mit dieser Aktion angreifen. Er zieht dazu in Basekontakt mit der Figur,
          muss aber innerhalb von {reach} um den Eingang bleiben.
        - Wird der Wächter selbst angegriffen, darf er den Angriff erwidern und erhält dann den zusätzlichen
          Angriffswürfel. Damit verbraucht er seine Wächteraktion für diese Runde. Ein Marker auf der Profilkarte zeigt
          die Wächteraktion am besten an.
      en: |
        - A figure may spend 1 [[aktionspunkt|AP]] to become the [[waechter|guard]] of an entrance if it is within
          {reach} of that entrance and not engaged in melee. An entrance has only one guard: the previous guard loses
          the post.
        - Once a round, each guard has a free [[waechteraktion|guard action]], which serves only to defend the entrance.
          When another figure comes within {reach} of the entrance by a move or an attack, the guard may use this action
          to attack it. The guard moves into base contact with the figure but must stay within {reach} of the entrance.
        - A guard who is attacked may attack back, and then gets the extra attack die. This uses up the guard action for
          that round. The guard action is best shown with a marker on the profile card.
  tunnel-nutzen:
    title: {de: Die Tunnel nutzen, en: Using the tunnels}
    text:
      - de: >-
          Jede Figur darf einmal pro Runde für 1 AP in einen Eingang steigen, der höchstens {reach} von ihr entfernt
          ist. Ein W6 bestimmt, wo sie wieder erscheint. Würfle für jede Figur einzeln, auch wenn zwei Figuren derselben
          Karte am selben Eingang einsteigen. Erscheint die Figur an einem Eingang mit einem gegnerischen Wächter, darf
          der Wächter eine Angriffsbewegung auf sie ansagen.
        en: >-
          Once a round, each figure may spend 1 AP to go down an entrance within {reach} of it. A D6 decides where the
          figure appears. Roll for each figure separately, even if two figures of the same card go down the same
          entrance. If the figure appears at an entrance with an enemy guard, that guard may declare an attack move
          against it.
      - table: tunnelwurf
      - de: >-
          Ein [[alchemist|Alchemist]] erscheint nie an dem Eingang, an dem er eingestiegen ist. Zeigt der Würfel eine 1,
          eine 6 oder die Nummer dieses Eingangs, wählst du, wo der Alchemist erscheint.
        en: >-
          An [[alchemist|alchemist]] never appears at the entrance where they went down. If the die shows a 1, a 6 or
          the number of that entrance, you choose where the alchemist appears.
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
            de: Für einen Alchemisten darfst du jeden anderen Eingang wählen, auch den Haupteingang.
            en: For an alchemist you may choose any other entrance, even the main one.
          reason:
            de: Das „nie“ der Quelle gilt ohne Ausnahme, und sie behandelt alle drei Ergebnisse gleich.
            en: The source's “never” has no exception, and it treats all three results alike.
      - ruling:
          title: {de: Abstand zum gewählten Eingang, en: Distance from a chosen entrance}
          source:
            de: Den Umkreis von {reach} nennt die Quelle nur für die Würfe 2 bis 5.
            en: The source gives the range of {reach} only for rolls of 2 to 5.
          decision:
            de: Auch an einem gewählten Eingang erscheint die Figur höchstens {reach} von ihm entfernt.
            en: At a chosen entrance too, the figure appears within {reach} of it.
          reason:
            de: Die Wahl ändert den Ausgang, nicht den Abstand zu ihm.
            en: The choice changes the exit, not the distance from it.

objective:
  - de: >-
      An jedem Rundenende erhältst du [[siegpunkte|Siegpunkte]] (SP) für die Eingänge, die deine Figuren bewachen. Wer
      dann mindestens {target} SP hat, gewinnt. Das Spiel endet unentschieden, wenn beide Spieler in derselben Runde
      {target} SP erreichen, wenn nach der letzten Runde niemand {target} SP hat oder wenn ein Spieler keine Figuren
      mehr hat.
    en: >-
      At the end of every round, you earn [[siegpunkte|victory points]] (VP) for the entrances that your figures guard.
      A player who then has at least {target} VP wins. The game ends in a draw if both players reach {target} VP in the
      same round, if nobody has {target} VP after the last round, or if a player has no figures left.
  - missing:
      de: Wie viele Runden das Spiel höchstens dauert, ist verloren. Einigt euch vor dem Spiel auf eine Rundenzahl.
      en: The game's round limit is lost. Agree on a number of rounds before the game.
  - ruling:
      title: {de: Runden und Punkte, en: Rounds and points}
      source:
        de: Gewertet wird je Spielrunde, gewonnen am Ende eines „Zuges“. Dass die Punkte sich summieren, steht nicht da.
        en: >-
          Points are scored each round, but the game is won at the end of a “turn”. The source does not say that points
          add up.
      decision:
        de: Die Siegpunkte aller Runden werden zusammengezählt. Ob jemand gewonnen hat, prüft ihr am Rundenende.
        en: The victory points of all rounds add up. Check at the end of the round whether anybody has won.
      reason:
        de: In einer Runde allein sind {target} Punkte nicht zu erreichen, und Punkte gibt es nur am Rundenende.
        en: One round alone cannot give {target} points, and points come only at the end of a round.
  - ruling:
      title: {de: Der Haupteingang zählt mit, en: The main entrance counts}
      source:
        de: Die Tabelle reicht bis fünf Eingänge und nennt den Haupteingang noch einmal gesondert.
        en: The table goes up to five entrances and lists the main entrance again on its own.
      decision:
        de: >-
          Der Haupteingang zählt bei den bewachten Eingängen mit. Die Siegpunkte für den Haupteingang kommen hinzu, auch
          wenn du alle {entrances} Eingänge bewachst.
        en: >-
          The main entrance counts among the entrances guarded. The victory points for the main entrance come on top,
          even if you guard all {entrances} entrances.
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
          Verliert ein Spieler seine letzte Figur, wird diese Runde noch gewertet, und das Spiel endet. Hat dann nur ein
          Spieler mindestens {target} SP, gewinnt er. Sonst endet das Spiel unentschieden, auch wenn ein Spieler mehr SP
          hat.
        en: >-
          When a player loses their last figure, that round is still scored, and the game ends. If only one player then
          has at least {target} VP, that player wins. Otherwise the game is a draw, even if one player has more VP.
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
      1: {de: "wieder dort, wo sie eingestiegen ist", en: back where it went down}
      2-5:
        de: höchstens {reach} vom Eingang mit der gewürfelten Nummer entfernt
        en: within {reach} of the entrance that has the number rolled
      6:
        de: an einem Eingang deiner Wahl; nur mit dieser Wahl erreicht sie den Haupteingang
        en: at an entrance of your choice; only this choice can take it to the main entrance

scoring:
  inputs:
    guarded:
      label: {de: Bewachte Eingänge, en: Entrances guarded}
      note: {de: Zähle den Haupteingang mit., en: Include the main entrance.}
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
            de: Wer alle {entrances} Eingänge bewacht, bewacht auch den Haupteingang.
            en: Whoever guards all {entrances} entrances guards the main entrance too.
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
