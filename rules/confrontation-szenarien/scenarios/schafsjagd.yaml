# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: 5
title: {de: Schafsjagd, en: Sheep Hunt}
summary:
  de: Hüte die Schafe, bringe sie zu deinem Lager und zerstöre das des Gegners.
  en: Herd the sheep, bring them to your camp and destroy the enemy's.

figures:
  sheep: 3
  edge_distance: 10 cm
  zone_start: 25 cm
  zone_depth: 15 cm
  zone_to_edge: table_width / 2 - zone_start - zone_depth
  fright_range: 10 cm
  sheep_move: 12.5 cm
  herder_move: 10 cm

setup:
  - de: >-
      Stellt {sheep} Schafe auf die Mittellinie: eines in die Tischmitte, die anderen je {edge_distance} von einer langen
      Kante. Jedes bekommt eine eigene Karte und eine [[huetemarke|Hütemarke]] (eine spezielle Marke).
    en: >-
      Put {sheep} sheep on the centre line: one at the centre of the table, the others {edge_distance} from each long
      edge. Each gets its own card and a [[huetemarke|herding marker]] (a special marker).
  - de: >-
      Aufgestellt wird an den kurzen Seiten, ab {zone_start} von der Mittellinie und {zone_depth} tief. Mitten in jeder
      Zone steht das [[lager|Lager]] ihres Spielers.
    en: >-
      Deploy on the short sides, from {zone_start} off the centre line and {zone_depth} deep. Each player's
      [[lager|camp]] stands in the middle of their zone.
  - profile:
      title: {de: Schaf, en: Sheep}
      stats:
        - [{de: Größe, en: Size}, {de: groß, en: large}]
        - [{de: Basis, en: Base}, {de: Kreatur, en: creature}]
      text:
        de: Lässt sich weder angreifen noch verletzen und ist nie Ziel von Zaubern, Wundern oder anderen Effekten.
        en: Cannot be attacked or wounded, and is never the target of spells, miracles or other effects.
  - ruling:
      title: {de: Aufstellungszonen der Schafsjagd, en: Deployment zones in Sheep Hunt}
      source:
        de: Die Quelle misst die Zonen von der Mittellinie aus und nennt keine Tischgröße.
        en: The source measures the zones from the centre line and gives no table size.
      decision:
        de: Die Zonen enden {zone_to_edge} vor der kurzen Kante.
        en: The zones end {zone_to_edge} short of the edge.
      reason:
        de: Die Maße bleiben wie angegeben, denn sie bestimmen den Weg zu den Schafen und zum Gegner.
        en: The measurements stay as written, because they set the distance to the sheep and to the enemy.
  - missing:
      de: Das Profil des Lagers und die Abweichungsschablone sind verloren.
      en: The camp's profile and the scatter template are lost.

map:
  deployment: {at: short edges, from_centre: zone_start, depth: zone_depth}
  objects:
    schaf:
      name: {de: Schaf, en: Sheep}
      size: creature_base
      look: open
      row: {count: sheep, runs: top to bottom, from_edge: edge_distance}
    lager:
      name: {de: Lager, en: Camp}
      look: solid
      from_centre: {left: zone_start + zone_depth / 2}
      mirrored: left to right
      note: {de: Größe nicht überliefert, en: its size is lost}
  note:
    de: Tisch- und Basenmaße sind [[spieltisch|redaktionell]].
    en: Table and base sizes are [[spieltisch|editorial]].

rules:
  ungehuetete-schafe:
    title: {de: Ungehütete Schafe, en: Unherded sheep}
    text:
      de: >-
        Ein Schaf ist ungehütet, solange es seine Hütemarke selbst hat. Wer seine Karte spielt, aktiviert es und wirft
        zwei unterscheidbare W6: Einer zeigt auf der [[abweichungsschablone|Abweichungsschablone]] die Richtung, das
        Doppelte des anderen ist die Strecke in cm. Das Schaf hält an Hindernissen an und geht nie in Basenkontakt mit Figuren.
      en: >-
        A sheep is unherded while it has its own herding marker. Whoever plays its card activates it and rolls two
        distinguishable D6: one gives the direction on the [[abweichungsschablone|scatter template]], the other,
        doubled, the distance in cm. The sheep stops at obstacles and never moves into base contact with figures.
  schreckensbewegung:
    title: {de: Schreckensbewegung, en: Fright move}
    text:
      de: |
        Ein ungehütetes Schaf erschrickt, wenn eine Figur ihre Bewegung mehr als {fright_range} entfernt beginnt und
        nicht fliegend innerhalb von {fright_range} beendet. Es läuft dann {sheep_move} geradewegs von ihrer
        **Endposition** fort, beliebig oft pro Runde. Die üblichen Fluchtregeln gelten dafür nicht.

        - Es versucht, Hindernisse auf der Seite zu umgehen, die es am weitesten von dieser Figur wegführt, und läuft
          dabei die vollen {sheep_move}. Käme es so in Basenkontakt mit einer Figur, hält es kurz davor.
        - An einer kurzen Tischkante bleibt es stehen.
        - Läuft es über eine lange Kante, wird es entfernt. Genau gegenüber an der anderen erscheint ein neues.
      en: |
        An unherded sheep takes fright when a figure starts its move more than {fright_range} away and ends it within
        {fright_range}, not flying. The sheep then runs {sheep_move} straight away from the figure's **final position**,
        any number of times a round. The usual rules for fleeing do not apply.

        - It tries to pass an obstacle on the side that takes it furthest from that figure, and runs the full
          {sheep_move}. If this would bring it into base contact with a figure, it stops just short.
        - It stops at a short table edge.
        - If it runs off a long edge, remove it. A new one appears at the opposite point of the other edge.
  schafe-hueten:
    title: {de: Schafe hüten, en: Herding sheep}
    text:
      de: |
        Beginnt eine Figur ihre Bewegung am Boden höchstens {fright_range} von einem Schaf und zieht in Basenkontakt,
        kann sie seine Hütemarke nehmen. Sie ist dann sein [[hueter|Hüter]], das Schaf ist gehütet. Je Punkt
        [[kampfkraft|Kampfkraft]] kann sie eine Hütemarke halten.

        - Ein Hüter zieht höchstens {herder_move} und führt keine Sturmangriffe aus.
        - Nach seiner Aktivierung rücken alle seine Schafe in Basenkontakt mit ihm nach, jedes höchstens {sheep_move}.
        - Hat sein Schaf Basenkontakt mit Gegnern, braucht er vor dem Bewegen eine [[losloesenprobe|Loslösenprobe]] auf
          STÄ. Für ihre Schwierigkeit gilt das Schaf nie als verwickelt oder im Sturm angegriffen.
        - Misslingt sie, bleibt er stehen, auch wenn er selbst Basenkontakt mit Gegnern hat. Nur bei eigenem Kontakt
          erleidet er einen [[passierschlag|Passierschlag]].
        - Ein Hüter darf nicht so zwischen seinem Schaf und Hindernissen (Figuren zählen nicht) eingeklemmt werden, dass
          große Figuren ihn nicht mehr erreichen.
      en: |
        A figure that starts its move on the ground within {fright_range} of a sheep and moves into base contact can take
        its herding marker. It is then the sheep's [[hueter|herder]], and the sheep is herded. It can hold one herding
        marker per point of [[kampfkraft|force]].

        - A herder moves {herder_move} at most and cannot charge.
        - After the herder's activation, all their sheep follow into base contact, each moving {sheep_move} at most.
        - If their sheep is in base contact with enemies, the herder must pass a [[losloesenprobe|disengagement test]]
          on STR before moving. For its difficulty, the sheep never counts as engaged or charged.
        - On a failure the herder stays put, even if in base contact with enemies too. Only a herder in such contact
          suffers a [[passierschlag|parting blow]].
        - A herder may not be wedged between their sheep and obstacles (figures do not count) so that large figures can
          no longer reach them.
  huetemarke-verlieren:
    title: {de: Die Hütemarke verlieren, en: Losing the herding marker}
    text:
      de: >-
        Lässt der Hüter die Marke fallen, ob gewollt oder nicht, macht das Schaf sofort eine Schreckensbewegung von der
        Marke fort. Danach bekommt es sie zurück und ist wieder ungehütet.
      en: >-
        If the herder drops the marker, willingly or not, the sheep at once makes a fright move away from the marker.
        It then gets the marker back and is unherded again.

objective:
  - de: >-
      Ein Schaf steht am Lager, wenn eine Kante seiner Basis mindestens zur Hälfte an der Basis des Lagers anliegt. Das
      zählt auch an einem zerstörten Lager.
    en: >-
      A sheep is at the camp if at least half of one edge of its base touches the camp's base. This counts at a
      destroyed camp too.

tables:
  vorsprung:
    rows: {0-1: 0, 2-3: 1, 4-6: 2, 7-8: 3, 9-11: 4, 12+: 5}
  unterlegener:
    rows: {0-2: 0, 3-5: 1, 6-8: 2, 9+: 3}

scoring:
  use: [ergebnis]
  inputs:
    herded:
      label: {de: Gehütete Schafe, en: Sheep herded}
      range: 0-sheep
    at_camp:
      label: {de: Davon am eigenen Lager, en: "Of those, at your own camp"}
      range: 0-sheep
    camp_damage:
      label: {de: Schaden am gegnerischen Lager, en: Damage to the enemy camp}
      range: 0-6
    camp_destroyed:
      label: {de: Gegnerisches Lager zerstört, en: Enemy camp destroyed}
      type: yes/no
    first_pickups:
      label: {de: Als Erster aufgenommene Hütemarken, en: Herding markers picked up first}
      range: 0-sheep
      wanted_when: a.herded + b.herded > a.first_pickups + b.first_pickups
  require:
    - that: a.herded + b.herded <= sheep
      otherwise:
        de: Es gibt nur {sheep} Schafe.
        en: There are only {sheep} sheep.
    - that: at_camp <= herded
      otherwise:
        de: Am Lager zählen nur gehütete Schafe. Trage sie auch bei den gehüteten ein.
        en: Only herded sheep count at the camp. Enter them as herded too.
    - that: a.first_pickups + b.first_pickups <= sheep
      otherwise:
        de: Jede der {sheep} Hütemarken wird nur einmal zum ersten Mal aufgenommen.
        en: Each of the {sheep} herding markers is picked up for the first time only once.
    - that: >-
        a.herded + b.herded <= a.first_pickups + b.first_pickups
        or not (entered(a.first_pickups) and entered(b.first_pickups))
      otherwise:
        de: Die Hütemarke jedes gehüteten Schafs hat einer von euch als Erster aufgenommen.
        en: One of you was the first to pick up the marker of each sheep that is herded.
  values:
    score:
      sum:
        - label: {de: Jedes gehütete Schaf, en: Each sheep herded}
          each: herded
          gives: 3
        - label: {de: Zusätzlich für jedes davon am eigenen Lager, en: Extra for each of those at your own camp}
          each: at_camp
          gives: 2
        - label: {de: Gegnerisches Lager, en: Enemy camp}
          first:
            - label: {de: Lager zerstört, en: Camp destroyed}
              if: camp_destroyed
              gives: 4
            - label: {de: Schaden am Lager, en: Damage to the camp}
              by: camp_damage
              rows: {0: 0, 1-3: 1, 4-6: 2}
    bonus:
      sum:
        - label:
            de: Jedes Schaf, dessen Hütemarke du als Erster aufgenommen hast
            en: Each sheep whose herding marker you picked up first
          each: first_pickups
          gives: 20
        - label: {de: Ursprünglichen Anführer des Gegners ausgeschaltet, en: Enemy's original leader eliminated}
          if: killed_leader
          gives: 40

examples:
  - title: {de: Schafe gegen Lager, en: Sheep against camp}
    published: yes
    a: {herded: 2, at_camp: 1}
    b: {camp_destroyed: yes}
    expect: {score: [8, 4], difference: 4, lead: 2, loser_points: 1, victory_points: [3, 1], winner: a}
  - title: {de: Unentschieden trotz eines Punktes mehr, en: A draw despite one more point}
    note:
      de: Beide lesen ihre Siegpunkte bei den 5 Wertungspunkten von B ab.
      en: Both players read their victory points at B's 5 scoring points.
    a: {herded: 2, first_pickups: 2}
    b: {herded: 1, at_camp: 1, first_pickups: 1}
    expect: {score: [6, 5], difference: 1, lead: 0, victory_points: [1, 1], bonus: [40, 20], winner: draw}
  - title: {de: Drei gegen vier Punkte Schaden, en: Three points of damage against four}
    a: {herded: 1, camp_damage: 3}
    b: {herded: 1, at_camp: 1, camp_damage: 4, killed_leader: yes}
    expect: {score: [4, 7], difference: 3, lead: 1, loser_points: 1, victory_points: [1, 2], bonus: [0, 40], winner: b}
  - title: {de: Mehr Schafe am Lager als gehütet, en: More sheep at the camp than herded}
    a: {herded: 1, at_camp: 2}
    b: {herded: 1}
    refused: yes
