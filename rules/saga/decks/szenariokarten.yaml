# yaml-language-server: $schema=../../../schemas/deck.schema.json
title: {de: Szenariokarten, en: Scenario Cards}
summary:
  de: Eine Karte jeder Art ergibt ein Spiel.
  en: One card of each kind makes a game.
text:
  de: >-
    Zieht je eine Karte für Gelände, Aufstellung, Spieldauer, Sonderregel und Siegbedingung. Die Tischgröße und die
    Längen der Kürzel sind redaktionell und stehen unter [[masse|Tisch und Entfernungen]]. Die Seitenzahlen bezieht
    diese Ausgabe auf das Book of Battles.
  en: >-
    Draw one card each for terrain, deployment, game length, special rule and victory condition. The table size and the
    lengths behind the symbols are editorial, and are given under [[masse|Table and distances]]. This edition takes page
    numbers to mean the Book of Battles.

kinds:
  gelaende:
    title: {de: Gelände, en: Terrain}
    text:
      - missing:
          de: Drei der sechs Geländekarten sind verloren. Der vollständige Satz hat 30 Karten.
          en: Three of the six terrain cards are lost. The full set has 30 cards.
    cards:
      wald-und-sumpf:
        title: {de: Wald und Sumpf, en: Woods and Marshes}
        editorial_title: yes
        figures: {edge_distance: SK, spacing: K}
        text:
          de: |
            Der Gegner des [[startspieler|Startspielers]] stellt 3 oder 4 Geländestücke aus der
            [[gelaendetabelle|Allgemeinen Geländetabelle]] (S. 8) auf.

            - Mindestens 2 Stücke sind Wälder oder Sümpfe.
            - Mindestens 1 Stück liegt ganz in der Hälfte des Spielers, der das Gelände aufstellt.
            - Höchstens 1 Stück liegt innerhalb von {edge_distance} um eine Spielfeldseite.
            - Alle Stücke sind weiter als {spacing} voneinander entfernt.
          en: |
            The [[startspieler|first player's]] opponent places 3 or 4 terrain pieces from the
            [[gelaendetabelle|general terrain table]] (p. 8).

            - At least 2 pieces are woods or marshes.
            - At least 1 piece lies wholly in the half of the player who places the terrain.
            - At most 1 piece lies within {edge_distance} of a table edge.
            - All pieces are more than {spacing} apart.
      sumpfland:
        title: {de: Sumpfland, en: Marshland}
        editorial_title: yes
        figures: {spacing: K}
        text:
          de: |
            Die Spieler stellen abwechselnd ein Geländestück aus der [[gelaendetabelle|Allgemeinen Geländetabelle]]
            (S. 8) auf oder passen. Der [[startspieler|Startspieler]] beginnt.

            - Das erste Stück jedes Spielers muss ein Sumpf sein.
            - Alle Stücke sind weiter als {spacing} voneinander entfernt.
            - Wer passt, stellt kein Gelände mehr auf. Der andere Spieler darf weitermachen, wirft aber nach jedem
              weiteren Stück einen Würfel.
            - Der Aufbau endet sofort, wenn der Würfel weniger Augen zeigt, als Stücke auf dem Tisch liegen. Der Aufbau
              endet auch, wenn beide Spieler gepasst haben.
          en: |
            The players take turns to place a terrain piece from the [[gelaendetabelle|general terrain table]] (p. 8) or
            to pass. The [[startspieler|first player]] starts.

            - Each player's first piece must be a marsh.
            - All pieces are more than {spacing} apart.
            - A player who passes places no more terrain. The other player may go on, but rolls a die after each further
              piece.
            - Set-up ends at once if the die shows less than the number of pieces on the table. Set-up also ends when
              both players have passed.
      uebliches-gelaende:
        title: {de: Übliches Gelände, en: Standard Terrain}
        editorial_title: yes
        text:
          - de: Baut das Gelände nach der [[universelle-methode|Universellen Methode]] (S. 8) auf.
            en: Set up the terrain by the [[universelle-methode|universal method]] (p. 8).
          - missing:
              de: Die Seite mit dieser Methode ist verloren. Schlagt im Book of Battles nach.
              en: The page with this method is lost. Look it up in the Book of Battles.

  aufstellung:
    title: {de: Aufstellung, en: Deployment}
    cards:
      kurze-seiten:
        title: {de: Von den kurzen Seiten, en: From the Short Edges}
        editorial_title: yes
        figures: {depth: L + M}
        map:
          # The first player sits at the bottom, and so deploys on the right.
          players: [{de: Gegner, en: Opponent}, {de: Startspieler, en: First player}]
          note: {de: "Die Tischgröße ist [[masse|redaktionell]].", en: "The table size is [[masse|editorial]]."}
          deployment: {at: short edges, depth: depth}
        text:
          de: |
            Ihr spielt über die Länge des Tisches. Jeder Spieler nimmt die kurze Seite rechts von seiner langen
            [[spielfeldseite|Spielfeldseite]]. Seine Einheiten stehen vollständig innerhalb von {depth} um diese kurze
            Seite.

            1. Der [[startspieler|Startspieler]] stellt die Hälfte seiner Einheiten auf.
            2. Sein Gegner stellt alle Einheiten auf.
            3. Der Startspieler stellt seine übrigen Einheiten auf.
          en: |
            Play down the length of the table. Each player takes the short edge to the right of their long
            [[spielfeldseite|table edge]]. Their units stand wholly within {depth} of that short edge.

            1. The [[startspieler|first player]] deploys half of their units.
            2. The opponent deploys all their units.
            3. The first player deploys their remaining units.
      nach-truppengattung:
        title: {de: Nach Truppengattung, en: By Troop Type}
        editorial_title: yes
        figures: {depth: L, unit_distance: K}
        map:
          players: [{de: Startspieler, en: First player}, {de: Gegner, en: Opponent}]
          note: {de: "Die Tischgröße ist [[masse|redaktionell]].", en: "The table size is [[masse|editorial]]."}
          deployment: {at: long edges, depth: depth}
        text:
          de: |
            Jede Einheit steht vollständig innerhalb von {depth} um ihre [[spielfeldseite|Spielfeldseite]]. Jede Einheit
            außer der ersten steht zudem innerhalb von {unit_distance} um eine schon aufgestellte Einheit. In jedem
            Schritt stellt erst der [[startspieler|Startspieler]] alle genannten Einheiten auf, dann sein Gegner:

            1. Berittene mit Fernkampfwaffen
            2. Übrige Berittene
            3. Infanterie mit Fernkampfwaffen
            4. Übrige Infanterie
          en: |
            Each unit stands wholly within {depth} of its [[spielfeldseite|table edge]]. Each unit but the first also
            stands within {unit_distance} of a unit already deployed. In each step the [[startspieler|first player]]
            deploys all the units named, then the opponent does:

            1. Mounted units with ranged weapons
            2. Other mounted units
            3. Infantry with ranged weapons
            4. Other infantry
      sammelpunkte:
        title: {de: Sammelpunkte, en: Rallying Points}
        editorial_title: yes
        figures: {radius: L, point_distance: L + L, enemy_distance: M}
        map:
          players: [{de: Startspieler, en: First player}, {de: Gegner, en: Opponent}]
          note: {de: "Die Tischgröße ist [[masse|redaktionell]].", en: "The table size is [[masse|editorial]]."}
          deployment: {at: edge points, radius: radius, apart: point_distance}
        text:
          de: |
            1. Der [[startspieler|Startspieler]] bestimmt einen Punkt an irgendeiner [[spielfeldseite|Spielfeldseite]].
               Seine ganze Armee steht vollständig innerhalb von {radius} um diesen Punkt.
            2. Sein Gegner bestimmt einen Punkt an einer Spielfeldseite, mindestens {point_distance} vom ersten Punkt
               entfernt. Seine ganze Armee steht innerhalb von {radius} um den zweiten Punkt. Jede seiner Einheiten hält
               mehr als {enemy_distance} Abstand zu allen feindlichen Einheiten.
          en: |
            1. The [[startspieler|first player]] picks a point on any [[spielfeldseite|table edge]] and deploys their
               whole army wholly within {radius} of that point.
            2. The opponent picks a point on a table edge, at least {point_distance} from the first point, and deploys
               their whole army within {radius} of the second point. Each of their units keeps more than
               {enemy_distance} from all enemy units.
      geteilte-armeen:
        title: {de: Geteilte Armeen, en: Divided Armies}
        editorial_title: yes
        figures: {side: L + M}
        map:
          players: [{de: Startspieler, en: First player}, {de: Gegner, en: Opponent}]
          note: {de: "Die Tischgröße ist [[masse|redaktionell]].", en: "The table size is [[masse|editorial]]."}
          deployment:
            at: all corners
            width: side
            depth: side
            corner_names: [{de: Gruppe A, en: Group A}, {de: Gruppe B, en: Group B}]
        text:
          de: |
            Jeder Spieler teilt seine Armee geheim in die Gruppen A und B mit möglichst gleich vielen Einheiten. Jede
            Gruppe steht vollständig in einem Quadrat (Kantenlänge {side}) in einer Ecke seiner
            [[spielfeldseite|Spielfeldseite]].

            1. Erst stellt der [[startspieler|Startspieler]], dann sein Gegner die Gruppe A in die eigene rechte Ecke.
            2. In derselben Reihenfolge stellen beide die Gruppe B in die eigene linke Ecke.
          en: |
            Each player secretly splits their army into groups A and B, as equal in number of units as possible. Each
            group stands wholly in a square (with sides of {side}) in a corner of that player's
            [[spielfeldseite|table edge]].

            1. The [[startspieler|first player]], and then the opponent, deploys group A in their own right-hand corner.
            2. In the same order, both deploy group B in their own left-hand corner.
      ausgewuerfelte-reihenfolge:
        title: {de: Ausgewürfelte Reihenfolge, en: Order by the Dice}
        editorial_title: yes
        figures: {depth: L}
        map:
          players: [{de: Startspieler, en: First player}, {de: Gegner, en: Opponent}]
          note: {de: "Die Tischgröße ist [[masse|redaktionell]].", en: "The table size is [[masse|editorial]]."}
          deployment: {at: long edges, depth: depth}
        text:
          de: |
            Jede Einheit steht vollständig innerhalb von {depth} um ihre [[spielfeldseite|Spielfeldseite]].

            - Vor jeder Einheit werfen beide Spieler einen Würfel. Wer höher würfelt, muss eine Einheit aufstellen. Bei
              Gleichstand muss der [[startspieler|Startspieler]] aufstellen.
            - Hat ein Spieler alle Einheiten aufgestellt, stellt der andere seine übrigen Einheiten auf.
          en: |
            Each unit stands wholly within {depth} of its [[spielfeldseite|table edge]].

            - Before each unit, both players roll a die. The higher roller must deploy a unit. On a tie, the
              [[startspieler|first player]] must deploy one.
            - Once one player has deployed all their units, the other deploys their remaining units.
      diagonale:
        title: {de: Über die Diagonale, en: Across the Diagonal}
        editorial_title: yes
        figures: {line_distance: M}
        map:
          players: [{de: Startspieler, en: First player}, {de: Gegner, en: Opponent}]
          note: {de: "Die Tischgröße ist [[masse|redaktionell]].", en: "The table size is [[masse|editorial]]."}
          deployment: {at: diagonal, from_centre: line_distance}
        text:
          de: |
            Der [[startspieler|Startspieler]] wählt eine der beiden Diagonalen. Sie teilt den Tisch in zwei Hälften.

            - Jeder Spieler stellt in der Hälfte auf, zu der seine [[spielfeldseite|Spielfeldseite]] gehört. Seine
              Einheiten halten mindestens {line_distance} Abstand zur Diagonale.
            - Zuerst stellt der Startspieler alle seine Einheiten auf, danach sein Gegner.
          en: |
            The [[startspieler|first player]] chooses one of the two diagonals. It divides the table into two halves.

            - Each player deploys in the half that has their [[spielfeldseite|table edge]]. Their units keep at least
              {line_distance} from the diagonal.
            - The first player deploys all their units, then the opponent does.

  spieldauer:
    title: {de: Spieldauer, en: Game Length}
    cards:
      sechs-spielzuege:
        title: {de: Sechs Spielzüge, en: Six Turns}
        editorial_title: yes
        text:
          de: |
            **Beginn:** Der Gegner des [[startspieler|Startspielers]] fängt an und hat in seinem ersten
            [[spielzug|Spielzug]] nur 3 [[saga-wuerfel|SAGA-Würfel]]. Seine übrigen SAGA-Würfel sind während dieses
            Spielzugs aus dem Spiel.

            **Ende:** Das Spiel endet nach dem sechsten Spielzug des Startspielers.
          en: |
            **Start:** The [[startspieler|first player's]] opponent goes first, and in that first [[spielzug|turn]] has
            only 3 [[saga-wuerfel|SAGA dice]]. Their other SAGA dice are out of the game during that turn.

            **End:** The game ends after the first player's sixth turn.
      ende-auf-ansage:
        title: {de: Ende auf Ansage, en: Calling the End}
        editorial_title: yes
        text:
          de: |
            **Beginn:** Der [[startspieler|Startspieler]] fängt an. In seinem ersten [[spielzug|Spielzug]] darf er keine
            Einheit zum Angriff oder Fernkampf aktivieren, auch nicht mit [[saga-faehigkeit|SAGA-Fähigkeiten]] oder
            Sonderregeln.

            **Ende:** Jeder Spieler darf am Ende seines vierten oder eines späteren Spielzugs das Spielende ansagen. Der
            andere Spieler darf dann noch einen Spielzug machen. Spätestens endet das Spiel, wenn beide Spieler 6
            Spielzüge hatten.
          en: |
            **Start:** The [[startspieler|first player]] goes first. In their first [[spielzug|turn]] they may not
            activate a unit to charge or shoot, not even through [[saga-faehigkeit|SAGA abilities]] or special rules.

            **End:** Either player may call the end of the game at the end of their fourth turn or a later one. The
            other player may then play one more turn. At the latest, the game ends when both players have had 6 turns.
      tod-des-kriegsherrn:
        title: {de: Tod des Kriegsherrn, en: Death of a Warlord}
        editorial_title: yes
        text:
          de: |
            **Beginn:** Der [[startspieler|Startspieler]] fängt an. In seinem ersten [[spielzug|Spielzug]] hat er nur 3
            [[saga-wuerfel|SAGA-Würfel]]. Seine übrigen SAGA-Würfel sind während dieses Spielzugs aus dem Spiel.

            **Ende:** Stirbt ein [[kriegsherr|Kriegsherr]], spielt ihr den laufenden Spielzug zu Ende. Danach endet das
            Spiel. Spätestens endet das Spiel, wenn beide Spieler 6 Spielzüge hatten.
          en: |
            **Start:** The [[startspieler|first player]] goes first. In their first [[spielzug|turn]] they have only 3
            [[saga-wuerfel|SAGA dice]]. Their other SAGA dice are out of the game during that turn.

            **End:** If a [[kriegsherr|warlord]] is killed, finish the current turn. The game then ends. At the latest,
            the game ends when both players have had 6 turns.
      unbekannte-dauer:
        title: {de: Unbekannte Dauer, en: Unknown Duration}
        text:
          de: |
            **Beginn:** Der [[startspieler|Startspieler]] fängt an. In seinem ersten [[spielzug|Spielzug]] darf er keine
            [[saga-faehigkeit|SAGA-Sonderfähigkeiten]] nutzen.

            **Ende:** Wenn beide Spieler 5 Spielzüge hatten, würfelt der Startspieler. Bei 4 oder mehr hat jeder Spieler
            noch einen sechsten und letzten Spielzug. Sonst endet das Spiel sofort.
          en: |
            **Start:** The [[startspieler|first player]] goes first. In their first [[spielzug|turn]] they may not use
            [[saga-faehigkeit|advanced SAGA abilities]].

            **End:** When both players have had 5 turns, the first player rolls a die. On 4 or more, each player has a
            sixth and final turn. Otherwise the game ends at once.
      offene-feldschlacht:
        title: {de: Offene Feldschlacht, en: Pitched Battle}
        text:
          de: |
            **Beginn:** Vor der ersten [[befehlsphase|Befehlsphase]] des [[startspieler|Startspielers]] darf sein Gegner
            4 [[saga-wuerfel|SAGA-Würfel]] werfen. Der Gegner legt diese Würfel auf beliebige SAGA-Fähigkeiten seines
            eigenen [[schlachtplan|Schlachtplans]].

            **Ende:** Das Spiel endet, sobald beide Spieler 5 [[spielzug|Spielzüge]] hatten.
          en: |
            **Start:** Before the [[startspieler|first player's]] first [[befehlsphase|orders phase]], the opponent may
            roll 4 [[saga-wuerfel|SAGA dice]]. The opponent places these dice on SAGA abilities of their choice on their
            own [[schlachtplan|battle board]].

            **End:** The game ends once both players have had 5 [[spielzug|turns]].
      vorsicht:
        title: {de: Vorsicht, en: Caution}
        text:
          de: |
            **Beginn:** Der Gegner des [[startspieler|Startspielers]] fängt an. In diesem ersten [[spielzug|Spielzug]]
            darf jede Einheit höchstens einmal aktiviert werden.

            **Ende:** Das Spiel endet, sobald beide Spieler 5 Spielzüge hatten.
          en: |
            **Start:** The [[startspieler|first player's]] opponent goes first. In that first [[spielzug|turn]] no unit
            may be activated more than once.

            **End:** The game ends once both players have had 5 turns.

  sonderregel:
    title: {de: Sonderregel, en: Special Rule}
    cards:
      gewaltmarsch:
        title: {de: Gewaltmarsch, en: Forced March}
        text:
          de: >-
            Während der ersten 2 [[spielzug|Spielzüge]] jedes Spielers bewegt sich jede Einheit so, als hätte der Gegner
            eine [[ermuedungsmarke|Ermüdungsmarke]] dieser Einheit gegen sie genutzt.
          en: >-
            During each player's first 2 [[spielzug|turns]], every unit moves as if the opponent had used one of that
            unit's [[ermuedungsmarke|fatigue markers]] against it.
      ein-hauch-nostalgie:
        title: {de: Ein Hauch Nostalgie, en: A Touch of Nostalgia}
        text:
          de: >-
            Jeder [[kriegsherr|Kriegsherr]] liefert 1 zusätzlichen [[saga-wuerfel|SAGA-Würfel]]. [[soeldner|Söldner]]
            liefern keine SAGA-Würfel.
          en: >-
            Each [[kriegsherr|warlord]] generates 1 extra [[saga-wuerfel|SAGA die]]. [[soeldner|Mercenaries]] generate
            no SAGA dice.
      nachtkampf:
        title: {de: Nachtkampf, en: Night Fight}
        figures: {distance: K}
        text:
          de: >-
            Prüfe zu Beginn jeder deiner [[aktivierungsphase|Aktivierungsphasen]] alle deine Einheiten. Eine Einheit
            bekommt 1 [[ermuedungsmarke|Ermüdungsmarke]], wenn innerhalb von {distance} keine befreundete Einheit steht.
          en: >-
            At the start of each of your [[aktivierungsphase|activation phases]], check all your units. A unit takes 1
            [[ermuedungsmarke|fatigue marker]] if there is no friendly unit within {distance} of it.
      feindliches-gebiet:
        title: {de: Feindliches Gebiet, en: Hostile Land}
        text:
          de: >-
            Alles [[schwieriges-gelaende|schwierige Gelände]] ist zugleich
            [[gefaehrliches-gelaende|gefährliches Gelände]]. Gelände, das schon gefährlich war, bleibt unverändert.
          en: >-
            All [[schwieriges-gelaende|uneven terrain]] is also [[gefaehrliches-gelaende|dangerous]]. Terrain that was
            already dangerous does not change.
      ein-guter-tag-zum-sterben:
        title: {de: Ein guter Tag zum Sterben, en: A Good Day to Die}
        text: {de: Ihr spielt ohne Sonderregel., en: Play without a special rule.}
      nebel:
        title: {de: Nebel, en: Fog}
        figures: {sight: M}
        text:
          de: >-
            Während der ersten 3 [[spielzug|Spielzüge]] jedes Spielers kann eine Einheit nur gegnerische Einheiten
            beschießen oder angreifen, die höchstens {sight} von ihr entfernt stehen.
          en: >-
            During each player's first 3 [[spielzug|turns]], a unit can shoot at or charge only enemy units that are
            within {sight} of it.

  siegbedingung:
    title: {de: Siegbedingung, en: Victory Condition}
    text:
      - missing:
          de: >-
            Wie Vernichtungs- und Überlebenspunkte gezählt werden (S. 6 und 7), fehlt in der Quelle. Zählt sie nach dem
            Book of Battles und tragt sie in den Rechner ein.
          en: >-
            The source lacks the rules for counting massacre and survival points (pp. 6 and 7). Count them by the Book of
            Battles and enter them in the calculator.
      - ruling:
          title: {de: Wer gewinnt, en: Who wins}
          source:
            de: Die Karten ermitteln den Sieger durch Zählen und verweisen dafür auf die fehlenden Seiten.
            en: The cards find the winner by counting, and refer to the missing pages for it.
          decision:
            de: >-
              [[bonuspunkte|Bonuspunkte]] kommen zu den gezählten Punkten hinzu. Wer die höhere Summe hat, gewinnt. Bei
              gleicher Summe endet das Spiel unentschieden.
            en: >-
              Add [[bonuspunkte|bonus points]] to the points counted. The player with the higher total wins. With equal
              totals, the game is a draw.
          reason:
            de: Das ist die einfachste Lesart. Sagt euer Book of Battles etwas anderes, geht es vor.
            en: It is the simplest reading. If your Book of Battles says otherwise, it takes precedence.
    cards:
      ueberzahl:
        title: {de: Überzahl, en: Strength in Numbers}
        editorial_title: yes
        figures: {per_unit: 2}
        text:
          de: >-
            Zählt [[vernichtungspunkte|Vernichtungspunkte]] (S. 6). Wer am Spielende mehr Einheiten auf dem Tisch hat,
            bekommt {per_unit} Bonuspunkte für jede Einheit, die er mehr hat als sein Gegner.
          en: >-
            Count [[vernichtungspunkte|massacre points]] (p. 6). The player with more units on the table at the end gets
            {per_unit} bonus points for each unit that they have more than the opponent.
        scoring:
          inputs:
            massacre_points: {type: decimal, needed_when: yes}
            units:
              label: {de: Eigene Einheiten am Spielende, en: Own units at the end}
              needed_when: yes
          values:
            total:
              sum:
                - {label: {de: Vernichtungspunkte, en: Massacre points}, gives: massacre_points}
                - label: {de: Jede Einheit mehr als der Gegner, en: Each unit more than the opponent}
                  note: {de: Es zählt das Spielende., en: Count at the end.}
                  each: max(0, units - opponent.units)
                  gives: per_unit
          winner: total
        examples:
          - title: {de: Die Überzahl dreht das Spiel, en: Numbers turn the game}
            a: {massacre_points: 12, units: 6}
            b: {massacre_points: 15, units: 3}
            expect: {total: [18, 15], winner: a}
          - title: {de: Unentschieden, en: A draw}
            a: {massacre_points: 14, units: 4}
            b: {massacre_points: 12, units: 5}
            expect: {total: [14, 14], winner: draw}
          - title: {de: Gleich viele Einheiten, en: Equal numbers of units}
            a: {massacre_points: 10, units: 4}
            b: {massacre_points: 11, units: 4}
            expect: {total: [10, 11], winner: b}
      ferne-ecken:
        title: {de: Die fernen Ecken, en: The Far Corners}
        editorial_title: yes
        figures: {per_unit: 2, distance: K}
        text:
          de: >-
            Zählt [[ueberlebenspunkte|Überlebenspunkte]] (S. 7). Die fernen Ecken sind die beiden Ecken gegenüber deiner
            [[spielfeldseite|Spielfeldseite]]. Du bekommst {per_unit} Bonuspunkte für jede deiner Einheiten, die am
            Spielende höchstens {distance} von einer fernen Ecke entfernt steht.
          en: >-
            Count [[ueberlebenspunkte|survival points]] (p. 7). The far corners are the two corners opposite your
            [[spielfeldseite|table edge]]. You get {per_unit} bonus points for each of your units that ends the game
            within {distance} of a far corner.
        scoring:
          inputs:
            survival_points: {type: decimal, needed_when: yes}
            corner_units:
              label: {de: Einheiten an den fernen Ecken, en: Units at the far corners}
              note:
                de: Höchstens {distance} von der Ecke entfernt.
                en: Within {distance} of the corner.
          values:
            total:
              sum:
                - {label: {de: Überlebenspunkte, en: Survival points}, gives: survival_points}
                - label: {de: Jede Einheit an einer fernen Ecke, en: Each unit at a far corner}
                  each: corner_units
                  gives: per_unit
          winner: total
        examples:
          - title: {de: Drei Einheiten kommen durch, en: Three units get through}
            a: {survival_points: 14, corner_units: 3}
            b: {survival_points: 15, corner_units: 1}
            expect: {total: [20, 17], winner: a}
          - title: {de: Unentschieden, en: A draw}
            a: {survival_points: 12, corner_units: 2}
            b: {survival_points: 16}
            expect: {total: [16, 16], winner: draw}
          - title: {de: Eine Einheit genügt knapp, en: One unit is just enough}
            a: {survival_points: 13}
            b: {survival_points: 12, corner_units: 1}
            expect: {total: [13, 14], winner: b}
      durchbruch:
        title: {de: Nahkampf und Durchbruch, en: Melee and Breakthrough}
        editorial_title: yes
        figures: {per_melee: 1, for_breakthrough: 3, models: 4, distance: M}
        text:
          de: |
            Zählt [[ueberlebenspunkte|Überlebenspunkte]] (S. 7). Dazu bekommst du sofort:

            - {per_melee} Bonuspunkt für jeden Nahkampf, den eine deiner Einheiten gewinnt.
            - {for_breakthrough} Bonuspunkte für den Durchbruch, einmal pro Spiel, sobald eine deiner Einheiten mit
              {models} oder mehr Modellen vollständig innerhalb von {distance} um die [[spielfeldseite|Spielfeldseite]]
              des Gegners steht.
          en: |
            Count [[ueberlebenspunkte|survival points]] (p. 7). In addition you get, at once:

            - {per_melee} bonus point for each melee that one of your units wins.
            - {for_breakthrough} bonus points for the breakthrough, once per game, as soon as one of your units with
              {models} or more models is wholly within {distance} of the opponent's [[spielfeldseite|table edge]].
        scoring:
          inputs:
            survival_points: {type: decimal, needed_when: yes}
            melees_won:
              label: {de: Gewonnene Nahkämpfe, en: Melees won}
            broke_through:
              label: {de: Durchbruch geschafft, en: Breakthrough made}
              note:
                de: >-
                  Eine deiner Einheiten mit {models} oder mehr Modellen stand vollständig innerhalb von {distance} um die
                  Spielfeldseite des Gegners.
                en: One of your units with {models} or more models was wholly within {distance} of the opponent's table edge.
              type: yes/no
          values:
            total:
              sum:
                - {label: {de: Überlebenspunkte, en: Survival points}, gives: survival_points}
                - label: {de: Jeder gewonnene Nahkampf, en: Each melee won}
                  each: melees_won
                  gives: per_melee
                - label: {de: Durchbruch geschafft, en: Breakthrough made}
                  if: broke_through
                  gives: for_breakthrough
          winner: total
        examples:
          - title: {de: Sieg durch Angriff, en: A win by attacking}
            a: {survival_points: 11, melees_won: 5, broke_through: yes}
            b: {survival_points: 13, melees_won: 2}
            expect: {total: [19, 15], winner: a}
          - title: {de: Unentschieden, en: A draw}
            a: {survival_points: 12, melees_won: 1, broke_through: yes}
            b: {survival_points: 12, melees_won: 4}
            expect: {total: [16, 16], winner: draw}
          - title: {de: Beide brechen durch, en: Both break through}
            a: {survival_points: 10, broke_through: yes}
            b: {survival_points: 10, melees_won: 1, broke_through: yes}
            expect: {total: [13, 14], winner: b}
      vormarsch:
        title: {de: Vormarsch, en: Advance}
        editorial_title: yes
        figures: {per_unit: 2, models: 4, distance: L}
        text:
          de: >-
            Zählt [[ueberlebenspunkte|Überlebenspunkte]] (S. 7). Du bekommst {per_unit} Bonuspunkte für jede deiner
            Einheiten mit {models} oder mehr Modellen, die am Spielende weiter als {distance} von deiner
            [[spielfeldseite|Spielfeldseite]] entfernt steht.
          en: >-
            Count [[ueberlebenspunkte|survival points]] (p. 7). You get {per_unit} bonus points for each of your units with
            {models} or more models that ends the game more than {distance} from your [[spielfeldseite|table edge]].
        scoring:
          inputs:
            survival_points: {type: decimal, needed_when: yes}
            advanced_units:
              label: {de: Vorgerückte Einheiten, en: Units advanced}
              note:
                de: >-
                  Es zählen nur Einheiten mit {models} oder mehr Modellen, die weiter als {distance} von deiner
                  Spielfeldseite entfernt stehen.
                en: Only units with {models} or more models that are more than {distance} from your table edge count.
          values:
            total:
              sum:
                - {label: {de: Überlebenspunkte, en: Survival points}, gives: survival_points}
                - label: {de: Jede vorgerückte Einheit, en: Each unit advanced}
                  each: advanced_units
                  gives: per_unit
          winner: total
        examples:
          - title: {de: Auf breiter Front, en: On a broad front}
            a: {survival_points: 13, advanced_units: 4}
            b: {survival_points: 15, advanced_units: 1}
            expect: {total: [21, 17], winner: a}
          - title: {de: Unentschieden, en: A draw}
            a: {survival_points: 10, advanced_units: 3}
            b: {survival_points: 14, advanced_units: 1}
            expect: {total: [16, 16], winner: draw}
          - title: {de: Ein Punkt zu wenig, en: One point short}
            a: {survival_points: 12, advanced_units: 1}
            b: {survival_points: 15}
            expect: {total: [14, 15], winner: b}
      erklaertes-ziel:
        title: {de: Das erklärte Ziel, en: The Chosen Target}
        editorial_title: yes
        figures: {factor: 2}
        text:
          de: >-
            Zählt [[vernichtungspunkte|Vernichtungspunkte]] (S. 6). Nach der Aufstellung wählt jeder Spieler eine
            Einheit seines Gegners als Ziel. Wenn du deine Vernichtungspunkte zählst, gilt jedes Modell der Einheit, die
            du gewählt hast, als {factor} Modelle desselben Typs.
          en: >-
            Count [[vernichtungspunkte|massacre points]] (p. 6). After deployment, each player picks one of the
            opponent's units as their target. When you count your massacre points, each model of the unit that you
            picked counts as {factor} models of its type.
        scoring:
          text:
            - ruling:
                title: {de: Doppelte Modelle, en: Double models}
                source:
                  de: Die Karte verdoppelt Modelle. Wie aus Modellen Punkte werden, steht auf der fehlenden S. 6.
                  en: The card doubles models. How models turn into points is on the missing p. 6.
                decision:
                  de: Die Modelle der gewählten Einheit bringen doppelte Punkte.
                  en: The models of the chosen unit earn double points.
                reason:
                  de: So kommt der Rechner ohne die Seite aus. Ergibt euer Book of Battles etwas anderes, geht es vor.
                  en: >-
                    The calculator can then do without the page. If your Book of Battles gives another result, it takes
                    precedence.
          inputs:
            massacre_points:
              label: {de: Übrige Vernichtungspunkte, en: Other massacre points}
              note:
                de: Alles außer den Punkten für die Modelle der gewählten Einheit.
                en: Everything except the points for the chosen unit's models.
              type: decimal
              needed_when: yes
            target_points:
              label: {de: Punkte für Modelle der gewählten Einheit, en: Points for the chosen unit's models}
              note:
                de: Trage die einfachen Punkte ein. Der Rechner verdoppelt sie.
                en: Enter the points counted once. The calculator doubles them.
              type: decimal
          values:
            total:
              sum:
                - {label: {de: Übrige Vernichtungspunkte, en: Other massacre points}, gives: massacre_points}
                - label: {de: Jeder Punkt für Modelle der gewählten Einheit, en: Each point for the chosen unit's models}
                  each: target_points
                  gives: factor
          winner: total
        examples:
          - title: {de: Das Ziel fällt, en: The target falls}
            a: {massacre_points: 8, target_points: 4}
            b: {massacre_points: 11, target_points: 1}
            expect: {total: [16, 13], winner: a}
          - title: {de: Unentschieden, en: A draw}
            a: {massacre_points: 6, target_points: 3}
            b: {massacre_points: 10, target_points: 1}
            expect: {total: [12, 12], winner: draw}
          - title: {de: Das Ziel bleibt unberührt, en: The target is untouched}
            a: {massacre_points: 9}
            b: {massacre_points: 8, target_points: 1}
            expect: {total: [9, 10], winner: b}
      fern-vom-nahkampf:
        title: {de: Fern vom Nahkampf, en: Away from the Melee}
        editorial_title: yes
        figures: {per_unit: 1}
        text:
          de: >-
            Zählt [[vernichtungspunkte|Vernichtungspunkte]] (S. 6). Wird eine deiner **eigenen** Einheiten anders als im
            Nahkampf vernichtet, bekommst du sofort {per_unit} Bonuspunkt. Das gilt bei Fernkampf ebenso wie bei einer
            [[saga-faehigkeit|SAGA-Aktivierungsfähigkeit]] oder einer Sonderregel.
          en: >-
            Count [[vernichtungspunkte|massacre points]] (p. 6). When one of your **own** units is destroyed other than
            in melee, you get {per_unit} bonus point at once. This applies to shooting as well as to a
            [[saga-faehigkeit|SAGA activation ability]] or a special rule.
        scoring:
          inputs:
            massacre_points: {type: decimal, needed_when: yes}
            lost_outside_melee:
              label: {de: Eigene Einheiten außerhalb des Nahkampfs verloren, en: Own units lost outside melee}
          values:
            total:
              sum:
                - {label: {de: Vernichtungspunkte, en: Massacre points}, gives: massacre_points}
                - label: {de: Jede außerhalb des Nahkampfs verlorene Einheit, en: Each unit lost outside melee}
                  each: lost_outside_melee
                  gives: per_unit
          winner: total
        examples:
          - title: {de: Sieg im Nahkampf, en: A win in melee}
            a: {massacre_points: 16, lost_outside_melee: 2}
            b: {massacre_points: 13}
            expect: {total: [18, 13], winner: a}
          - title: {de: Unentschieden, en: A draw}
            a: {massacre_points: 11, lost_outside_melee: 3}
            b: {massacre_points: 13, lost_outside_melee: 1}
            expect: {total: [14, 14], winner: draw}
          - title: {de: Ein Verlust entscheidet, en: One loss decides}
            a: {massacre_points: 12}
            b: {massacre_points: 12, lost_outside_melee: 1}
            expect: {total: [12, 13], winner: b}
