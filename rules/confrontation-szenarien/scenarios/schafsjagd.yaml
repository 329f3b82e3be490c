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
  fright_range: 10 cm
  sheep_move: 12.5 cm
  herder_move: 10 cm

setup:
  - de: >-
      Stellt {sheep} Schafe auf die Mittellinie: eines in die Tischmitte, die beiden anderen je {edge_distance} von
      einer langen Kante entfernt. Jedes Schaf bekommt eine eigene Karte und eine [[huetemarke|Hütemarke]] (eine
      spezielle Marke).
    en: >-
      Put {sheep} sheep on the centre line: one at the centre of the table, the others {edge_distance} from each long
      edge. Each sheep gets its own card and a [[huetemarke|herding marker]] (a special marker).
  - de: >-
      Der Tisch misst hier nur {small_table_width} × {table_depth} ([[spieltisch|redaktionell]]). Die Aufstellungszonen
      liegen an den kurzen Seiten. Jede Zone beginnt {zone_start} von der Mittellinie entfernt und ist {zone_depth}
      tief. Jeder Spieler stellt sein [[lager|Lager]] mitten in seine Zone.
    en: >-
      Here the table measures only {small_table_width} × {table_depth} ([[spieltisch|editorial]]). The deployment zones
      lie on the short sides. Each zone starts {zone_start} from the centre line and is {zone_depth} deep. Each player
      puts their [[lager|camp]] in the middle of their zone.
  - profile:
      title: {de: Schaf, en: Sheep}
      stats:
        - [{de: Größe, en: Size}, {de: groß, en: large}]
        - [{de: Basis, en: Base}, {de: Kreatur, en: creature}]
      text:
        de: >-
          Ein Schaf lässt sich weder angreifen noch verletzen. Es ist nie Ziel von Zaubern, Wundern oder anderen
          Effekten.
        en: A sheep cannot be attacked or wounded. It is never the target of spells, miracles or other effects.
  - missing:
      de: Das Profil des Lagers und die Abweichungsschablone sind verloren.
      en: The camp's profile and the scatter template are lost.

map:
  table: {width: small_table_width, depth: table_depth}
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
    de: Die Basenmaße sind [[spieltisch|redaktionell]].
    en: The base sizes are [[spieltisch|editorial]].

rules:
  ungehuetete-schafe:
    title: {de: Ungehütete Schafe, en: Unherded sheep}
    text:
      de: >-
        Ein Schaf ist ungehütet, solange es seine Hütemarke selbst hat. Wer die Karte des Schafs spielt, aktiviert es
        und wirft zwei unterscheidbare W6. Der eine Würfel zeigt auf der [[abweichungsschablone|Abweichungsschablone]]
        die Richtung. Das Schaf läuft doppelt so viele cm, wie der andere Würfel zeigt. Es hält an Hindernissen an und
        geht nie in Basenkontakt mit Figuren.
      en: >-
        A sheep is unherded while it has its own herding marker. Whoever plays the sheep's card activates it and rolls
        two distinguishable D6. One die gives the direction on the [[abweichungsschablone|scatter template]]. The sheep
        moves twice as many cm as the other die shows. It stops at obstacles and never moves into base contact with
        figures.
  schreckensbewegung:
    title: {de: Schreckensbewegung, en: Fright move}
    text:
      de: |
        Ein ungehütetes Schaf erschrickt, wenn eine Figur ihre Bewegung mehr als {fright_range} vom Schaf entfernt
        beginnt und höchstens {fright_range} von ihm entfernt beendet. Eine Figur, die diese Bewegung im Flug beendet, erschreckt
        es nicht. Das Schaf läuft {sheep_move} geradewegs von der **Endposition** der Figur fort. Es kann beliebig oft
        pro Runde erschrecken. Die üblichen Fluchtregeln gelten dafür nicht.

        - Trifft das Schaf auf ein Hindernis, versucht es, auf der Seite vorbeizulaufen, die am weitesten von der Figur
          wegführt. Dabei läuft es die vollen {sheep_move}. Käme es so in Basenkontakt mit einer Figur, hält es kurz vor
          ihr an.
        - An einer kurzen Tischkante bleibt das Schaf stehen.
        - Läuft das Schaf über eine lange Tischkante, wird es entfernt. Genau gegenüber erscheint an der anderen langen
          Kante ein neues Schaf.
      en: |
        An unherded sheep takes fright when a figure starts its move more than {fright_range} from the sheep and ends it
        within {fright_range} of the sheep. A figure that ends this move in flight does not frighten it. The sheep runs
        {sheep_move} straight away from the figure's **final position**. It can take fright any number of times a round.
        The usual rules for fleeing do not apply.

        - If the sheep meets an obstacle, it tries to pass on the side that takes it furthest from the figure. In doing
          so it runs the full {sheep_move}. If this would bring it into base contact with a figure, it stops just short
          of that figure.
        - The sheep stops at a short table edge.
        - If the sheep runs off a long table edge, remove it. A new sheep appears at the opposite point of the other
          long edge.
  schafe-hueten:
    title: {de: Schafe hüten, en: Herding sheep}
    text:
      de: |
        Eine Figur kann die Hütemarke eines Schafs nehmen, wenn sie ihre Bewegung am Boden höchstens {fright_range} vom
        Schaf entfernt beginnt und in Basenkontakt mit ihm zieht. Die Figur ist dann der [[hueter|Hüter]], und das Schaf
        ist gehütet. Eine Figur kann für jeden Punkt ihrer [[kampfkraft|Kampfkraft]] eine Hütemarke halten.

        - Ein Hüter zieht höchstens {herder_move} weit und darf keinen Sturmangriff ausführen.
        - Nach der Aktivierung des Hüters rücken alle seine Schafe in Basenkontakt mit ihm nach. Jedes Schaf zieht dabei
          höchstens {sheep_move} weit.
        - Hat ein gehütetes Schaf Basenkontakt mit Gegnern, muss sein Hüter vor seiner Bewegung eine
          [[losloesenprobe|Loslösenprobe]] auf STÄ bestehen. Für die Schwierigkeit der Probe gilt das Schaf nie als
          verwickelt oder im Sturm angegriffen.
        - Misslingt die Probe, bleibt der Hüter stehen, auch wenn er selbst Basenkontakt mit Gegnern hat. Einen
          [[passierschlag|Passierschlag]] erleidet er nur, wenn er selbst einen Gegner berührt.
        - Ein Hüter darf nicht so zwischen seinem Schaf und Hindernissen eingeklemmt werden, dass große Figuren ihn
          nicht mehr erreichen. Figuren zählen dabei nicht als Hindernisse.
      en: |
        A figure can take a sheep's herding marker if it starts its move on the ground within {fright_range} of the
        sheep and moves into base contact with it. The figure is then the [[hueter|herder]], and the sheep is herded. A
        figure can hold one herding marker for each point of its [[kampfkraft|force]].

        - A herder moves {herder_move} at most and may not charge.
        - After the herder's activation, all their sheep follow into base contact with the herder. Each sheep moves
          {sheep_move} at most.
        - If a herded sheep is in base contact with enemies, its herder must pass a
          [[losloesenprobe|disengagement test]] on STR before moving. For the difficulty of the test, the sheep never
          counts as engaged or charged.
        - If the test fails, the herder stays put, even if in base contact with enemies too. The herder suffers a
          [[passierschlag|parting blow]] only if they touch an enemy themselves.
        - A herder may not be wedged between their sheep and obstacles so that large figures can no longer reach them.
          Figures do not count as obstacles for this.
  huetemarke-verlieren:
    title: {de: Die Hütemarke verlieren, en: Losing the herding marker}
    text:
      de: >-
        Lässt der Hüter die Hütemarke fallen, ob gewollt oder nicht, macht das Schaf sofort eine Schreckensbewegung von
        der Marke fort. Danach bekommt das Schaf die Marke zurück und ist wieder ungehütet.
      en: >-
        If the herder drops the herding marker, willingly or not, the sheep at once makes a fright move away from the
        marker. The sheep then gets the marker back and is unherded again.

objective:
  - de: >-
      Ein Schaf steht am Lager, wenn eine Kante seiner Basis mindestens zur Hälfte an der Basis des Lagers anliegt.
      Gehütete Schafe zählen an deinem Lager auch dann, wenn es zerstört ist.
    en: >-
      A sheep is at the camp if at least half of one edge of its base touches the camp's base. Herded sheep count at
      your camp even if it is destroyed.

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
      label: {de: Gehütete Schafe am eigenen Lager, en: Herded sheep at your own camp}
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
        - label: {de: Zusätzlich jedes gehütete Schaf am eigenen Lager, en: "In addition, each herded sheep at your own camp"}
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
