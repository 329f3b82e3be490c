# yaml-language-server: $schema=../../../schemas/chapter.schema.json
number: 3
title: {de: Szenarien, en: Scenarios}
text:
  de: Diese Regeln gelten in allen acht Missionen.
  en: These rules apply in all eight missions.

figures:
  default_carry: 1
  serious_wound_ap: 5
  critical_wound_ap: 10
  min_terrain: 4
  max_terrain_size: 30 cm
  terrain_clearance: 6 cm
  sight_penalty: 1
  light_wood_sight: 7.5 cm
  dense_wood_sight: 2.5 cm
  wall_cost: 4 cm
  hill_cost: 4 cm
  killed_outright_loss: 4

tables:
  kampfkraft-nach-groesse:
    title: {de: Kampfkraft nach Größe, en: Force by size}
    columns:
      size: {de: Größe, en: Size}
      force: {de: Kampfkraft, en: Force}
    rows:
      - [{de: Klein oder normal, en: Small or normal}, 1]
      - [{de: Groß, en: Large}, 2]
      - [{de: Sehr groß („enorm“), en: Very large (“enormous”)}, 3]
  gelaendetypen:
    title: {de: Geländetypen, en: Terrain types}
    columns:
      kind: {de: Gelände, en: Terrain}
      movement: {de: Bewegung, en: Movement}
      sight: {de: Sichtbehinderung, en: Sight penalty}
      special: {de: Sonderregel, en: Special rule}
    rows:
      - - {de: "Ebene (in der Regel überall, wo nichts anderes liegt)", en: "Plain (as a rule, wherever nothing else lies)"}
        - {de: frei, en: free}
        - {de: keine, en: none}
        - {de: keine, en: none}
      - - de: Schwieriges Gelände 1 (etwa frisch gepflügter Acker, holprige Wiese, Geröll)
          en: Difficult terrain 1 (such as a freshly ploughed field, a bumpy meadow, scree)
        - {de: halbiert, en: halved}
        - {de: keine, en: none}
        - {de: keine, en: none}
      - - de: Schwieriges Gelände 2 (etwa Büsche, niedriges Getreide)
          en: Difficult terrain 2 (such as bushes, low crops)
        - {de: frei, en: free}
        - "+{sight_penalty}"
        - de: Wer darin steht, hat selbst keine Sichtbehinderung.
          en: A figure inside suffers no sight penalty itself.
      - - {de: Lichter Wald, en: Light wood}
        - {de: frei, en: free}
        - de: +{sight_penalty} bis {light_wood_sight} Sichtweite, darüber voll
          en: +{sight_penalty} up to {light_wood_sight} of sight, blocked beyond
        - {de: keine, en: none}
      - - {de: Dichter Wald oder Maisfeld, en: Dense wood or maize field}
        - {de: halbiert, en: halved}
        - de: +{sight_penalty} bis {dense_wood_sight} Sichtweite, darüber voll
          en: +{sight_penalty} up to {dense_wood_sight} of sight, blocked beyond
        - {de: keine, en: none}
      - - {de: Mauer, en: Wall}
        - {de: "Überwinden kostet {wall_cost}", en: "crossing costs {wall_cost}"}
        - de: >-
            +{sight_penalty}; insgesamt +{full_cover}, wenn das Ziel direkt an der Mauer steht
            ([[deckung|redaktionell]])
          en: +{sight_penalty}; +{full_cover} in all if the target stands right at the wall ([[deckung|editorial]])
        - de: Wer direkt an der Mauer steht, hat selbst keine Sichtbehinderung.
          en: A figure right at the wall suffers no sight penalty itself.
      - - {de: Tiefes Wasser, en: Deep water}
        - {de: nicht betretbar, en: cannot be entered}
        - {de: keine, en: none}
        - {de: keine, en: none}
      - - {de: Flaches Wasser, en: Shallow water}
        - {de: halbiert, en: halved}
        - {de: keine, en: none}
        - de: Gegen eine Figur im Wasser haben andere Sichtbehinderung +{sight_penalty}.
          en: Others have a sight penalty of +{sight_penalty} against a figure in the water.
      - - de: Blockierendes Gelände 1 (etwa Fels, Haus, Festungsmauer)
          en: Blocking terrain 1 (such as a rock, a house, a fortress wall)
        - de: weder zu durchqueren noch zu betreten, selbst aus dem Flug
          en: cannot be crossed or entered, even from flight
        - {de: voll, en: blocked}
        - de: Das Geländeteil ist mindestens so hoch wie die größte Figur. Eine Sonderregel hat es nicht.
          en: The terrain piece is at least as tall as the largest figure. It has no special rule.
      - - {de: Blockierendes Gelände 2 (Hügel), en: Blocking terrain 2 (hill)}
        - {de: "Erklettern kostet {hill_cost} je Stufe", en: "climbing costs {hill_cost} per tier"}
        - de: keine, wenn mindestens eine der zwei Figuren oben steht; sonst voll für Figuren bis Größe „groß“
          en: none if at least one of the two figures is on top; otherwise blocked for figures up to size “large”
        - {de: "Siehe [[huegel]].", en: "See [[huegel]]."}
  gelaendeschaden:
    title: {de: Schaden an Gelände, en: Damage to terrain}
    columns:
      result: {de: Ergebnis, en: Result}
      loss: {de: Verlorene StP, en: Structure points lost}
    rows:
      - [{de: Betäubt, en: Stunned}, 0]
      - [{de: Leichte Verletzung, en: Light wound}, 1]
      - [{de: Schwere Verletzung, en: Serious wound}, 2]
      - [{de: Kritische Verletzung, en: Critical wound}, 3]
      - [{de: Sofort tot, en: Killed outright}, "{killed_outright_loss}"]

rules:
  missionsbeschreibungen:
    title: {de: Missionsbeschreibungen, en: Mission descriptions}
    text:
      - de: |
          Jede Mission nennt:

          - **Situation:** wie der Tisch zu Beginn aussieht, wo Gelände und Spielmarken liegen, welche Sonderregeln gelten.
          - **Aufstellung:** wie die Armeen in der Aufstellungsphase auf den Tisch kommen.
          - **Missionsziel:** was die Spieler erreichen sollen.
          - **Siegbedingungen:** wofür es [[siegpunkte]] gibt und wer damit gewinnt.
          - **Bonus:** wofür es am Spielende Bonus-AP gibt.

          Diese Ausgabe ordnet das unter Aufbau, Sonderregeln, Ziel und Wertung.
        en: |
          Every mission gives:

          - **Situation:** how the table looks at the start, where terrain and counters lie, which special rules apply.
          - **Deployment:** how the armies come onto the table in the deployment phase.
          - **Objective:** what the players are to achieve.
          - **Victory conditions:** what earns [[siegpunkte|victory points]], and so who wins.
          - **Bonus:** what earns bonus AP at the end of the game.

          This edition arranges these under set-up, special rules, objective and scoring.
      - missing:
          de: Die Lagepläne der Missionen fehlen in der Quelle. Die Pläne dieser Ausgabe sind nach dem Text gezeichnet.
          en: The source has lost the missions' maps. The maps in this edition are drawn from the text.
    rules:
      aufstellung:
        title: {de: Aufstellung, en: Deployment}
        text:
          de: |
            - Sagt das Szenario nichts anderes, werden die Armeen normal aufgestellt, und [[kundschafter]] nutzen ihre
              eigenen Regeln. Ein Kundschafter darf damit aber nicht so aufgestellt werden, dass ein Objekt oder ein
              Szenario-Geländeteil in Reichweite seiner [[bewegung|BEW]] (in cm) liegt.
            - Weder Figuren noch ein [[nexus]] dürfen auf oder in Szenario-Gelände aufgestellt werden. Dasselbe gilt für
              Standardgelände, das unpassierbar oder unerreichbar ist.
          en: |
            - Unless the scenario says otherwise, deploy as normal, and [[kundschafter|Scouts]] use their own rules. They may not use them to deploy within their [[bewegung|MOV]] (in cm) of an object or a piece of scenario terrain.
            - No figure or [[nexus|nexus]] may be deployed on or in scenario terrain. The same goes for standard terrain that is impassable or out of reach.
      zonentiefe:
        title: {de: Tiefe der Aufstellungszonen, en: Depth of the deployment zones}
        text:
          - ruling:
              title: {de: „Von der Tischkante entfernt“, en: “Away from the table edge”}
              source:
                de: In den Missionen 4.2 bis 4.6 liegen die Zonen ein bestimmtes Maß „von der Tischkante entfernt“.
                en: In missions 4.2 to 4.6 the zones lie a given distance “away from the table edge”.
              decision:
                de: >-
                  In den Missionen 4.2 bis 4.6 beginnt jede Aufstellungszone direkt an der genannten Tischkante. Das
                  Maß, das die Mission nennt, ist die Tiefe der Zone.
                en: >-
                  In missions 4.2 to 4.6, each deployment zone starts right at the table edge named. The distance that
                  the mission gives is the depth of the zone.
              reason:
                de: Als Abstand gelesen, ließe das Maß offen, wie tief die Zone ist.
                en: Read as a gap, the distance would leave the zone's depth open.
      hoechstbonus:
        title: {de: Höchstbonus, en: Maximum bonus}
        text:
          de: Ein Spieler erhält je Spiel höchstens {bonus_limit} Bonus-AP, auch wenn er mehr erspielt hat.
          en: A player gets at most {bonus_limit} bonus AP per game, even after earning more.

  ziele:
    title: {de: Ziele, en: Goals}
    text:
      - de: |
          Wer gewinnen will, verfolgt vier Ziele, das wichtigste zuerst:

          1. Szenarioziele erfüllen und so [[siegpunkte]] (VP) holen.
          2. Den Gegner daran hindern.
          3. Möglichst viele gegnerische [[armeepunkte|AP]] vernichten ([[schnitterpunkte]], SP).
          4. Selbst möglichst wenige AP verlieren.
        en: |
          To win, pursue four goals, the most important first:

          1. Meet the scenario's objectives and so earn [[siegpunkte|victory points]] (VP).
          2. Stop your opponent from doing so.
          3. Destroy as many enemy [[armeepunkte|AP]] as you can ([[schnitterpunkte|reaper points]]).
          4. Lose as few AP as you can.
      - ruling:
          title: {de: Wer ein Spiel gewinnt, en: Who wins a game}
          source:
            de: Zu den Zielen gehören auch die Verluste. Ob sie bei gleichen Siegpunkten entscheiden, steht dort nicht.
            en: The goals include losses. It does not say whether they decide when victory points are level.
          decision:
            de: Es gewinnt, wer mehr Siegpunkte hat. Bei gleich vielen endet das Spiel unentschieden.
            en: The player with more victory points wins. If they are level, the game is a draw.
          reason:
            de: Die Tabelle der [[ranglistenpunkte]] kennt nur Siegpunkte und wertet einen Gleichstand für beide gleich.
            en: The table of [[ranglistenpunkte|ranking points]] uses only victory points and scores a tie the same for both.

  ranglistenpunkte:
    title: {de: Ranglistenpunkte, en: Ranking points}
    text:
      - de: Aus den [[siegpunkte|Siegpunkten]] beider Spieler ergeben sich die Ranglistenpunkte eines Spiels.
        en: Both players' [[siegpunkte|victory points]] give the ranking points for a game.
      - table: rangliste

  schnitterpunkte:
    title: {de: Schnitterpunkte, en: Reaper points}
    text:
      - de: >-
          Schnitterpunkte sind die Bilanz aus vernichteten und verlorenen [[armeepunkte|AP]]. Sie dienen fairen
          Paarungen und der Gesamtrangliste. Am Spielende ermitteln beide Spieler deshalb neben den Siegpunkten, wie
          viele AP sie vernichtet und verloren haben; was der eine verliert, hat immer der andere vernichtet.
        en: >-
          Reaper points are the balance of [[armeepunkte|AP]] destroyed and lost. They serve fair pairings and the
          overall standings. So at the end of a game both players work out, besides victory points, how many AP they
          destroyed and lost; what one has lost, the other has always destroyed.
      - de: >-
          Ohne Bonus-AP heben sich die Schnitterpunkte beider Gegner genau auf. Die Gesamtschnitterpunkte eines Spielers
          sind die Summe aus allen seinen Spielen.
        en: >-
          Without bonus AP, the two opponents' reaper points cancel out exactly. A player's total reaper points are the
          sum over all their games.
      - ruling:
          title: {de: Bonus-AP in den Schnitterpunkten, en: Bonus AP in reaper points}
          source:
            de: Die Quelle nimmt die Bonus-AP von der Nullsumme aus, nennt aber keine Formel.
            en: The source leaves bonus AP out of the zero sum, but gives no formula.
          decision:
            de: Schnitterpunkte sind vernichtete AP minus verlorene AP plus Bonus. Der Bonus zählt bis {bonus_limit} AP.
            en: Reaper points are AP destroyed minus AP lost plus the bonus. The bonus counts up to {bonus_limit} AP.
          reason:
            de: Der Bonus wird in AP vergeben und hätte an keiner anderen Stelle eine Wirkung.
            en: The bonus is awarded in AP and would have no effect anywhere else.
    rules:
      vernichtete-ap:
        title: {de: Vernichtete AP, en: AP destroyed}
        text:
          - de: |
              Als vernichtet zählt jeder Verlust des Gegners mit seinem Wert in AP:

              - getötete Figuren samt allen Zusatzkosten (Artefakte, Solos und so weiter),
              - Figuren mit [[verstaerkung]], die ein zweites Mal getötet wurden,
              - vom Tisch geflohene Figuren,
              - getötete Kreaturen, die beschworen oder erschaffen wurden.
            en: |
              Every enemy loss counts as destroyed, at its value in AP:

              - figures killed, with all their extra costs (artefacts, solos and so on),
              - figures with [[verstaerkung|Reinforcement]] that were killed a second time,
              - figures that fled the table,
              - summoned or created creatures that were killed.
          - note:
              de: Beschworene Kreaturen zählen voll, selbst wenn die Summe dann die Startarmee (normal 400 AP) übersteigt.
              en: Summoned creatures count in full, even if the total then exceeds the starting army (normally 400 AP).
      rangfolge:
        title: {de: "Rangfolge, Paarungen und Freilos", en: "Standings, pairings and byes"}
        text:
          - ruling:
              title: {de: Rangfolge bei Gleichstand, en: Tie-breaks}
              source:
                de: Ranglisten- und Schnitterpunkte sind erklärt, ihre Reihenfolge in der Tabelle nicht.
                en: Ranking and reaper points are explained, but not their order in the standings.
              decision:
                de: >-
                  Es entscheiden die [[ranglistenpunkte]], bei Gleichstand die Schnitterpunkte, danach die Summe der
                  Ranglistenpunkte aller bisherigen Gegner. Wer in allem gleichauf liegt, teilt sich den Platz.
                en: >-
                  [[ranglistenpunkte|Ranking points]] decide, then reaper points, then the total ranking points of all
                  opponents played. Players who are level in all of these share a rank.
              reason:
                de: Das folgt dem Rang der [[ziele]]. Bei gleicher Ausbeute liegt vorn, wer stärkere Gegner hatte.
                en: This follows the order of the [[ziele|goals]]. With equal results, stronger opponents count for more.
          - ruling:
              title: {de: Paarungen, en: Pairings}
              source:
                de: Schnitterpunkte sollen faire Paarungen erlauben; ein Verfahren fehlt.
                en: Reaper points are meant to allow fair pairings; no method is given.
              decision:
                de: >-
                  Gepaart wird nach Schweizer System: Es spielen möglichst Nachbarn in der Rangfolge gegeneinander, und
                  keine Paarung wiederholt sich, solange es anders geht. In der ersten Runde und bei geteiltem Platz
                  entscheidet das Los. Wer später einsteigt, beginnt ohne Punkte; wer aussteigt, behält seine.
                en: >-
                  Pair by the Swiss system: players as close in the standings as possible meet, and no pairing is
                  repeated while that can be avoided. In the first round and within a shared rank, draw lots. A late entry
                  starts without points; a player who drops out keeps theirs.
              reason:
                de: So treffen ähnlich starke Spieler aufeinander, und niemand scheidet aus.
                en: Players of similar strength then meet, and nobody is knocked out.
          - ruling:
              title: {de: Freilos, en: Bye}
              source:
                de: Eine ungerade Teilnehmerzahl ist nicht geregelt.
                en: Nothing is said about an odd number of players.
              decision:
                de: >-
                  Das Freilos erhält der Letzte der Rangfolge, der noch keines hatte; ließe sich so eine Wiederholung
                  nicht vermeiden, der nächsthöhere ohne Freilos, bei dem es geht. Ein Freilos zählt als 1:0-Sieg
                  ({ranking_points_one_nil} Ranglistenpunkte) mit 0 Schnitterpunkten und ohne Gegner.
                en: >-
                  The bye goes to the lowest-ranked player who has not had one; if that would force a rematch, to the
                  next one up without a bye for whom it would not. A bye counts as a 1:0 win ({ranking_points_one_nil}
                  ranking points) with 0 reaper points and no opponent.
              reason:
                de: Ein knapper Sieg bestraft das Aussetzen nicht und verschenkt keinen Spitzenplatz.
                en: A narrow win does not punish sitting out, and does not give away a top place.
          - ruling:
              title: {de: Aufgabe und Nichterscheinen, en: Conceding and not appearing}
              source:
                de: Die Quelle sagt nicht, was gilt, wenn ein Spieler aufgibt oder nicht zum Spiel erscheint.
                en: The source does not say what happens when a player concedes or does not appear for a game.
              decision:
                de: >-
                  Wer aufgibt, verliert das Spiel 0:3; die AP beider Spieler zählen so, wie sie bei der Aufgabe stehen.
                  Wer nicht erscheint, erhält keine Punkte, und sein Gegner wird gewertet wie bei einem Freilos.
                en: >-
                  A player who concedes loses the game 0:3, and both players' AP count as they stand at that moment. A
                  player who does not appear gets no points, and the opponent scores as for a bye.
              reason:
                de: >-
                  Eine Aufgabe soll dem Gegner keine Punkte nehmen, die er noch hätte erspielen können. Ein Spiel, das
                  nie stattfand, soll dagegen nicht mehr einbringen als ein Freilos.
                en: >-
                  Conceding should not cost the opponent points that they might still have earned. A game that was never
                  played, on the other hand, should not give more than a bye.

  anfuehrer:
    title: {de: Anführer, en: Leader}
    text:
      - de: >-
          Manche Szenarien verlangen in jeder Armee einen Anführer. Das ist die [[persoenlichkeit]] der Liste mit den
          höchsten Gesamtkosten, Artefakte und alle Zusatzkosten eingerechnet. Sind mehrere gleich teuer, wählt der
          Spieler eine davon.
        en: >-
          Some scenarios need a leader in each army. This is the [[persoenlichkeit|character]] on the list with the
          highest total cost, artefacts and all extra costs included. If several cost the same, the player picks one.
      - de: >-
          Der Anführer wird auf dem Turnierblatt eingetragen und bleibt das ganze Turnier über derselbe. Für wechselnde
          Listen siehe [[wachsender-konflikt]].
        en: >-
          The leader is entered on the tournament sheet and stays the same for the whole tournament. For changing lists,
          see [[wachsender-konflikt]].

  pluendern:
    title: {de: Plündern, en: Looting}
    text:
      de: In manchen Szenarien liegen [[spielmarke|Spielmarken]] auf dem Tisch, die die Spieler erbeuten müssen.
      en: In some scenarios there are [[spielmarke|counters]] on the table that the players must seize.
    rules:
      spielmarken-aufnehmen:
        title: {de: Spielmarken aufnehmen, en: Picking up counters}
        text:
          de: |
            - Ein Kämpfer nimmt eine Spielmarke auf, indem er seine Bewegung an ihr beendet, in seiner Aktivierung oder
              nach einer [[nachsetzbewegung]]. Die Spielmarke kommt auf seine Base.
            - Danach darf er nicht weiterziehen. Nachsetzen darf er wie üblich.
            - In [[panik]] darf er weder eine Spielmarke aufnehmen noch seine Bewegung an einer beenden.
          en: |
            - A fighter picks up a counter by ending its movement at it, during its activation or after a [[nachsetzbewegung|pursuit movement]]. The counter goes on its base.
            - It may not move on afterwards. It may make pursuit movements as usual.
            - A fighter in [[panik|rout]] may neither pick up a counter nor end its movement at one.
      volksfiguren:
        title: {de: Volks- und Nicht-Volks-Figuren, en: Figures of a people and of none}
        text:
          - de: >-
              Volks-Figuren (etwa Krieger der Hydra) erfüllen Missionen ganz normal, auch beschworene (etwa ein
              Gargoyle).
            en: >-
              Figures of a people (such as Warriors of the Hydra) carry out missions as normal, even summoned ones (such
              as a Gargoyle).
          - de: |
              [[nicht-volks-figur|Nicht-Volks-Figuren]] (etwa Sukkubus und Glitzerchen), beschworen oder nicht,

              - tragen keine Marken und beenden ihre Bewegung an keiner,
              - verschieben keine Steine,
              - zählen in Kontrollzonen nicht mit.
            en: |
              [[nicht-volks-figur|Figures of no people]] (such as the Succubus and “Glitzerchen”), summoned or not,

              - carry no counters and may not end their movement at one,
              - push no stones,
              - do not count in control zones.
      spielmarken-tragen:
        title: {de: Spielmarken tragen, en: Carrying counters}
        text:
          - de: >-
              Jede Spielmarke hat **Tragen/X**: Mehr als X davon trägt kein Kämpfer. Nennt das Szenario nichts anderes,
              ist X gleich {default_carry}. Nur ihr Träger kann eine Spielmarke bewegen.
            en: >-
              Every counter has **Carry/X**: no fighter carries more than X of them. Unless the scenario says otherwise,
              X is {default_carry}. Only its carrier can move a counter.
          - de: |
              Für den Träger gilt:

              - Er bleibt auf [[hoehenstufe]] 0; weder sein Wille noch ein Effekt (Flug, Zurückweisung) ändert das.
              - Er kommt nie weiter als seine doppelte normale BEW, auch nicht mit Sprüchen oder Fähigkeiten.
              - Nichts erhöht seine BEW, weder Sprüche noch Fähigkeiten noch Mutagen/X.
              - Effekte, die ihm mehr als eine Bewegung je Phase erlauben oder abverlangen, betreffen ihn nicht.
              - Ein [[kundschafter]] ist mit dem Aufnehmen entdeckt.
            en: |
              For the carrier:

              - It stays at [[hoehenstufe|altitude level]] 0; neither its own will nor an effect (flight, Repulsion) changes that.
              - It never moves further than twice its normal MOV, not even with spells or abilities.
              - Nothing raises its MOV, be it spells, abilities or Mutagenic/X.
              - Effects that would let or make it move more than once in a phase do not affect it.
              - A [[kundschafter|Scout]] is revealed on picking up a counter.
          - de: >-
              Ein Kämpfer darf seine Bewegung nicht auf einer Spielmarke beenden, wenn er auf einer anderen Höhenstufe
              ist als die Marke oder wenn er die Marke nicht aufnehmen kann. Kann der Kämpfer die Marke nicht aufnehmen,
              wird sie daneben gelegt, damit andere Kämpfer an sie herankommen.
            en: >-
              A fighter that is at a different altitude level from the counter, or cannot pick it up, may not end its
              movement on the counter. If the fighter cannot pick the counter up, move the counter aside so that others
              can get at it.
      spielmarken-fallen-lassen:
        title: {de: Spielmarken fallen lassen, en: Dropping counters}
        text:
          - de: |
              - **Freiwillig:** In der [[versorgungsphase]] darf ein Kämpfer beliebig viele seiner Spielmarken ablegen.
                Sein Spieler legt die Marken in Basenkontakt zum Kämpfer oder, wenn das nicht geht, so nah wie möglich
                an ihn.
              - **In Panik:** Misslingt der Muttest eines Kämpfers, legt er sofort alle seine Spielmarken auf diese
                Weise ab.
              - **Vom Feld:** Wird ein Kämpfer aus dem Spiel genommen oder verlässt er das Feld, freiwillig oder nicht,
                bleiben seine Spielmarken möglichst dort liegen, wo die Mitte seiner Base war. Dasselbe gilt, wenn
                irgendein Effekt, nützlich oder nicht, den Kämpfer vom Feld nimmt und er vor der nächsten Runde
                zurückkehrt.
            en: |
              - **By choice:** In the [[versorgungsphase|maintenance phase]] a fighter may drop any of its counters. Its
                player puts the counters in base contact with the fighter or, failing that, as close to it as possible.
              - **In rout:** When a fighter fails its courage test, it drops all its counters at once in the same way.
              - **Off the field:** If a fighter is removed from the game or leaves the field, willingly or not, its
                counters stay as near as possible to where the centre of its base was. The same applies if any effect,
                helpful or not, takes the fighter off the field and it returns before the next round.
          - de: >-
              Fallen mehrere Spielmarken zugleich, sollten sie einen Stapel bilden. Abgelegte Spielmarken lassen sich
              wieder aufnehmen, sofern das Szenario nichts anderes sagt.
            en: >-
              Counters dropped together should form a stack. Dropped counters can be picked up again unless the scenario
              says otherwise.

  marker:
    title: {de: Marker, en: Markers}
    text:
      - de: >-
          Marker zeigen in manchen Szenarien einen Effekt an, etwa ein sich ausbreitendes Feuer. Anders als
          [[spielmarke|Spielmarken]] sind sie keine Gegenstände: Niemand kann sie tragen, aufheben oder blockieren.
        en: >-
          In some scenarios markers show an effect, such as a spreading fire. Unlike [[spielmarke|counters]] they are
          not physical objects: nobody can carry, pick up or block them.
      - de: >-
          In der [[versorgungsphase]] darf ein Kämpfer an einem Objekt oder Geländeteil, das er berührt, Marker
          anbringen oder entfernen, wie es das Szenario vorsieht: je Punkt [[kampfkraft]] einen.
          [[nicht-volks-figur|Nicht-Volks-Figuren]] und Kämpfer in [[panik]] dürfen das nie.
        en: >-
          In the [[versorgungsphase|maintenance phase]] a fighter may add markers to, or remove them from, an object or
          terrain piece it touches, as the scenario provides: one per point of [[kampfkraft|force]].
          [[nicht-volks-figur|Figures of no people]] and fighters in [[panik|rout]] never may.
    rules:
      kampfkraft:
        title: {de: Kampfkraft, en: Force}
        text:
          - de: Die Kampfkraft eines Kämpfers folgt aus seiner Größe.
            en: A fighter's force follows from its size.
          - table: kampfkraft-nach-groesse
          - missing:
              de: Die vollständigen Regeln zur Kampfkraft stehen nur im Confrontation-3-Regelbuch, S. 19.
              en: The full rules on force are only in the Confrontation 3 rulebook, p. 19.

  kontrolle:
    title: {de: Kontrolle von Objekten, en: Controlling objects}
    text:
      - de: >-
          Ein Objekt oder eine Zone kontrolliert nur, wer dort **mehr [[kampfkraft]] und zugleich mehr
          [[armeepunkte|AP]]** hat als der Gegner. Ob die Kämpfer dafür in Basenkontakt oder in einer [[kontrollzone]]
          stehen müssen, sagt das Szenario.
        en: >-
          A player controls an object or zone only with **more [[kampfkraft|force]] and also more [[armeepunkte|AP]]**
          there than the opponent. The scenario says whether fighters must be in base contact or in a
          [[kontrollzone|control zone]].
      - de: >-
          Zu den AP eines Kämpfers gehören alle Kosten, etwa für Artefakte, Behandlungen und Solos. Sein [[wundlevel]]
          mindert diese AP: um {serious_wound_ap} AP bei schwerer, um {critical_wound_ap} AP bei kritischer Verletzung.
        en: >-
          A fighter's AP include all its costs, such as artefacts, treatments and solos. Its [[wundlevel|wound level]]
          lowers them: by {serious_wound_ap} AP for a serious wound, by {critical_wound_ap} AP for a critical one.
      - calculation: objektkontrolle
      - missing:
          de: Die vollständigen Kontrollregeln stehen nur im Confrontation-3-Regelbuch, S. 124.
          en: The full rules on control are only in the Confrontation 3 rulebook, p. 124.
    rules:
      wer-kontrolliert:
        title: {de: Wer zur Kontrolle zählt, en: Who counts for control}
        text:
          - de: >-
              Ein Kämpfer zählt nur, wenn er das Objekt mit mehr als der Hälfte einer Basenkante berührt oder mit der
              ganzen Base in der Zone steht, je nach Szenario.
            en: >-
              A fighter counts only if more than half of one edge of its base touches the object, or if its whole base
              is in the zone, depending on the scenario.
          - picture:
              file: {de: pictures/kontrolle.svg, en: pictures/control.svg}
              caption:
                de: >-
                  Skizze dieser Ausgabe: Oben verlangt das Szenario Basenkontakt mit einem Objekt, unten eine
                  Kontrollzone.
                en: >-
                  Diagram by this edition: at the top the scenario asks for base contact with an object, at the bottom
                  for a control zone.
              description:
                de: >-
                  Vier Basen von oben. Eine Base, die das Objekt mit mehr als der Hälfte einer Kante berührt, zählt.
                  Eine Base, die es mit weniger berührt, zählt nicht. Eine Base, die ganz in der Zone steht, zählt. Eine
                  Base, die über den Rand der Zone ragt, zählt nicht.
                en: >-
                  Four bases from above. A base that touches the object with more than half of one edge counts. A base
                  that touches it with less does not count. A base that is wholly in the zone counts. A base that sticks
                  out over the zone's edge does not count.
          - de: |
              Weder mit Kampfkraft noch mit AP zählen:

              - Kämpfer in [[panik]],
              - Kämpfer, die nicht auf [[hoehenstufe]] 0 sind,
              - [[nicht-volks-figur|Nicht-Volks-Figuren]],
              - versteckte Kämpfer, etwa unentdeckte [[kundschafter]],
              - Kämpfer jedes Volkes, die erst in der letzten Runde beschworen oder durch einen anderen Effekt ins Spiel zurückgebracht wurden.
            en: |
              These add neither force nor AP:

              - fighters in [[panik|rout]],
              - fighters that are not at [[hoehenstufe|altitude level]] 0,
              - [[nicht-volks-figur|figures of no people]],
              - hidden fighters, such as unrevealed [[kundschafter|Scouts]],
              - fighters of any people that were summoned, or brought back into play by another effect, in the last round.

  neutrale-kaempfer:
    title: {de: Neutrale Kämpfer, en: Neutral fighters}
    text:
      - de: >-
          Manche Szenarien setzen neutrale Kämpfer ein. Für die [[schnitterpunkte]] zählen sie weder als vernichtet noch
          als verloren, auch wenn sie einen AP-Wert haben.
        en: >-
          Some scenarios use neutral fighters. For [[schnitterpunkte|reaper points]] they count neither as destroyed nor
          as lost, even if they have an AP value.
      - missing:
          de: Dies ist eine Kurzfassung. Die vollständigen Regeln stehen nur im Regelbuch *Dogs of War*, S. 98.
          en: This is a summary. The full rules are only in the *Dogs of War* rulebook, p. 98.
    rules:
      neutrale-aktivieren:
        title: {de: Neutrale Kämpfer aktivieren, en: Activating neutral fighters}
        text:
          - de: >-
              Neutrale Kämpfer, die frei von Gegnern sind, kommen vor allen anderen Kämpfern an die Reihe. Hatten sie zu
              Rundenbeginn Kontakt zu einem Gegner, kommen sie zuletzt an die Reihe.
            en: >-
              Neutral fighters that are free of opponents are activated before all other fighters. If they were in
              contact with an opponent at the start of the round, they go last.
          - note:
              de: Das weicht von den Standardregeln ab.
              en: This differs from the standard rules.
      neutrale-zielwahl:
        title: {de: Zielwahl neutraler Kämpfer, en: Targets of neutral fighters}
        text:
          - de: >-
              Wenn möglich, greifen neutrale Kämpfer den nächsten Kämpfer an, der nicht neutral ist. Strecken durch schwieriges
              Gelände zählen dabei doppelt. Wer auf einer für sie unerreichbaren [[hoehenstufe]] ist, bleibt unbeachtet.
            en: >-
              Where they can, neutral fighters attack the nearest fighter that is not neutral. Distance through difficult terrain
              counts double for this. They ignore anyone at an [[hoehenstufe|altitude level]] they cannot reach.
          - de: |
              Stehen mehrere Ziele zur Wahl, etwa für einen [[sturmangriff]] oder im Nahkampf, entscheidet der Reihe nach:

              1. der niedrigste Gesamtwert in AP,
              2. das höchste [[wundlevel]],
              3. ein Würfelwurf.
            en: |
              With a choice of targets, say for a [[sturmangriff|charge]] or in combat, decide in this order:

              1. the lowest total value in AP,
              2. the highest [[wundlevel|wound level]],
              3. a die roll.
      neutrale-im-nahkampf:
        title: {de: Neutrale Kämpfer im Nahkampf, en: Neutral fighters in combat}
        text:
          de: |
            - Neutrale Kämpfer legen eine eigene Initiativeprobe ab.
            - Alle ihre Würfel gehen in den Angriff, außer ein Effekt erzwingt etwas anderes. Reichen die Würfel nicht für alle verbliebenen Gegner, gilt die [[neutrale-zielwahl|Zielwahl]].
            - Ihre aktiven Fähigkeiten setzen sie stets ein, und bei jeder Eigenschaftsprobe würfeln sie eine 6 weiter.
            - Wann immer möglich, [[nachsetzbewegung|setzen sie nach]]: zum nächsten erreichbaren Kämpfer, der nicht neutral ist.
          en: |
            - Neutral fighters make their own initiative test.
            - All their dice go into attack, unless an effect forces otherwise. With too few dice for all remaining opponents, use the [[neutrale-zielwahl|order of targets]].
            - They always use their active abilities, and roll on after a 6 in every characteristic test.
            - Whenever they can, they [[nachsetzbewegung|pursue]]: to the nearest fighter in reach that is not neutral.

  gelaende:
    title: {de: Gelände, en: Terrain}
    rules:
      gelaendearten:
        title: {de: Arten von Geländeteilen, en: Kinds of terrain piece}
        text:
          de: |
            - **Szenario-Gelände** ist Missionsziel oder für das Szenario unentbehrlich. Meist hat es einen festen Platz.
            - **Standardgelände** stellen die Spieler auf. Meist lässt es sich weder bewegen noch zerstören.
            - **Bewegliches Gelände** sind zum Beispiel [[spielmarke|Spielmarken]].
          en: |
            - **Scenario terrain** is an objective or essential to the scenario. It usually has a set position.
            - **Standard terrain** is placed by the players. It usually cannot be moved or destroyed.
            - **Movable terrain** includes [[spielmarke|counters]], for example.
      gelaende-platzieren:
        title: {de: Gelände platzieren, en: Placing terrain}
        text:
          - de: |
              - **Anzahl:** Es sollten mindestens {min_terrain} Teile sein, sofern das Szenario nichts anderes sagt. Nach oben begrenzen nur Tischgröße und Abstände. Die Turnierleitung bestimmt die Menge; gemessen an der Fläche sollte sie auf allen Tischen gleich sein.
              - **Größe:** Ein Teil misst höchstens {max_terrain_size} × {max_terrain_size}.
              - **Abstand:** Jedes Teil hält mindestens {terrain_clearance} Abstand zu jedem anderen und zur Tischkante, außer das Szenario macht eine Ausnahme.
            en: |
              - **Number:** There should be at least {min_terrain} pieces, unless the scenario says otherwise. Only table size and clearances set an upper limit. The organisers decide the amount; relative to area, it should be the same on all tables.
              - **Size:** A piece measures at most {max_terrain_size} × {max_terrain_size}.
              - **Clearance:** Every piece keeps at least {terrain_clearance} from every other and from the table edge, unless the scenario makes an exception.
          - de: |
              Ist nichts anderes angegeben, sollte so aufgebaut werden:

              1. Das feste Szenario-Gelände kommt auf den Tisch.
              2. Beide würfeln. Wer höher würfelt, setzt das erste Teil Standardgelände, dann geht es abwechselnd weiter.
              3. Bewegliche Teile wie Spielmarken und [[neutrale-kaempfer|neutrale Kämpfer]] folgen, wie es das Szenario verlangt.
              4. Ein Spieler würfelt aus, wer welche Aufstellungszone erhält.
            en: |
              Unless stated otherwise, the table should be set up like this:

              1. Place the fixed scenario terrain.
              2. Both roll a die. The higher roll places the first piece of standard terrain, then take turns.
              3. Add movable pieces such as counters, and [[neutrale-kaempfer|neutral fighters]], as the scenario requires.
              4. One player rolls a die to see who gets which deployment zone.
      gelaendeeffekte:
        title: {de: Spieleffekte von Gelände, en: Effects of terrain}
        text:
          - de: Die Turnierleitung beschreibt am Turniertag, was als welches Gelände gilt.
            en: On the day, the organisers describe what counts as which terrain.
          - table: gelaendetypen
      huegel:
        title: {de: Hügel, en: Hills}
        text:
          de: |
            - Eine Hügelstufe ist so hoch wie die Größe „groß“. Stufen lassen sich stapeln.
            - Direkt am Hügelrand gibt es Deckung, wenn von oben herabgesehen wird.
            - Eine Figur steht ganz auf dem Hügel oder gar nicht.
            - Trennt nur der Hügelrand zwei Figuren, sind sie in Kontakt.
          en: |
            - One tier of a hill is as high as size “large”. Tiers can be stacked.
            - There is cover right at the hill's edge when looking down from above.
            - A figure is either wholly on the hill or not on it at all.
            - Two figures separated only by the hill's edge are in contact.
      gelaende-angreifen:
        title: {de: Gelände angreifen, en: Assaulting terrain}
        text:
          de: >-
            Ein Angriff auf ein Geländeteil ist eine [[verwicklung]]; ausgenommen ist ein [[sturmangriff]] auf ein Teil
            mit [[strukturpunkte|Strukturpunkten]]. Boni wie [[angriffswucht]] oder Schwur der Kylae entfallen.
          en: >-
            An assault on a terrain piece is an [[verwicklung|engagement]], except for a [[sturmangriff|charge]] at a
            piece with [[strukturpunkte|structure points]]. Bonuses such as [[angriffswucht]] or Oath of Kylae do not
            apply.
      gelaende-beschaedigen:
        title: {de: Gelände beschädigen, en: Damaging terrain}
        text:
          - de: >-
              Gelände ist [[unveraenderlich]], sofern das Szenario nichts anderes sagt. Ein Teil mit Strukturpunkten
              (StP) verliert durch einen [[schadenswurf]] oder direkten Schaden so viele StP, wie die Tabelle zeigt:
            en: >-
              Terrain is [[unveraenderlich]] unless the scenario says otherwise. A piece with structure points loses
              as many of them as the table shows to a [[schadenswurf|damage roll]] or direct damage:
          - table: gelaendeschaden
          - de: |
              - Bei 0 StP oder weniger ist das Teil zerstört. Es bleibt als neutrales Geländeteil auf dem Tisch.
              - Ein Pasch ist keine Besondere Verletzung; selbst eine Doppel-6 kostet nicht automatisch {killed_outright_loss} StP.
              - Effekte, die von einem getroffenen Körperteil abhängen, entfallen.
            en: |
              - At 0 structure points or fewer the piece is destroyed. It stays on the table as neutral terrain.
              - A double is not an exceptional wound; even a double 6 does not automatically cost {killed_outright_loss} structure points.
              - Effects that depend on hitting a particular body part do not apply.
      nahkaempfe-am-gelaende:
        title: {de: Nahkämpfe mit Gelände aufteilen, en: Splitting combats with terrain}
        text:
          de: >-
            Beim Aufteilen der Nahkämpfe spielt Gelände keine Rolle. Wer ein Geländeteil berührt, darf es immer
            attackieren, auch wenn das in dieser Nahkampfphase schon jemand getan hat.
          en: >-
            Terrain plays no part when combats are split. A fighter touching a terrain piece may always attack it, even
            if it has already been attacked in this combat phase.
      attacken-gegen-gelaende:
        title: {de: Attacken gegen Gelände, en: Attacks on terrain}
        text:
          - de: |
              - Wer nur ein Geländeteil berührt, hat seine normalen Kampfwürfel. Berührt er auch einen Gegner, bringt das Gelände keinen Würfel dazu. Kriegsrausch, Schlachtross, Geborener Kämpfer und ähnliche Fähigkeiten wirken wie sonst.
              - Wer Gelände und Gegner berührt, darf alle Attacken gegen die Gegner richten. Will er auch das Gelände treffen, führt er die Attacken gegen beide gleichzeitig aus.
              - Gelände verteidigt sich nur, wo das Szenario es vorsieht. Die Angriffsprobe ist trotzdem nötig, denn eine 1 scheitert automatisch.
            en: |
              - A fighter touching only a terrain piece has its normal combat dice. If it also touches an opponent, the terrain adds no die. War Fury, War-horse, Born Killer and similar abilities work as usual.
              - A fighter touching terrain and opponents may aim all its attacks at the opponents. To strike the terrain too, it makes its attacks on both at the same time.
              - Terrain defends itself only where the scenario says so. The attack test is still needed, because a 1 fails automatically.
          - example:
              de: Ein Greifenrekrut an einem Geländeteil hat zwei Kampfwürfel. Kommt ein Gegner hinzu, bleibt es bei zwei.
              en: A Griffin conscript at a terrain piece has two combat dice. If an opponent joins, it still has two.
      gelaende-und-nachsetzen:
        title: {de: Gelände und Nachsetzen, en: Terrain and pursuit}
        text:
          de: >-
            Ein Geländeteil attackiert nur, wer es schon zu Beginn der Nahkampfphase berührt; nach einer
            [[nachsetzbewegung]] geht das nicht mehr. Wird das Geländeteil in der Kampfphase zerstört, folgt darauf
            kein Nachsetzen.
          en: >-
            Only a fighter that touches a terrain piece at the start of the combat phase can attack it; it cannot after
            a [[nachsetzbewegung|pursuit movement]]. If the terrain piece is destroyed in the combat phase, no pursuit
            follows.
      gelaende-und-fernkampf:
        title: {de: Gelände und Fernkampf, en: Terrain and shooting}
        text:
          - de: Wird ein Schuss verteilt, bleibt Gelände außen vor, ob er nun einem Kämpfer gilt oder dem Gelände selbst.
            en: When a shot is distributed, terrain is left out, whether the target is a fighter or the terrain itself.
          - de: |
              Jeder Schuss braucht eine [[sichtlinie]]. Die [[deckung|Deckung]] hängt von der Linie zwischen beiden Basenmitten ab:

              - Die Linie ist frei: Die FER-Probe wird nicht erschwert.
              - Die Linie kreuzt Gelände oder eine Figur: [[teildeckung]], +{partial_cover}.
              - Die Linie kreuzt Gelände, das die Base des Ziels berührt: [[volldeckung]], +{full_cover}.
            en: |
              Every shot needs a [[sichtlinie|line of sight]]. [[deckung|Cover]] depends on the line between the two base centres:

              - The line is clear: the AIM test is no harder.
              - The line crosses terrain or a figure: [[teildeckung|partial cover]], +{partial_cover}.
              - The line crosses terrain that touches the target's base: [[volldeckung|full cover]], +{full_cover}.
