# yaml-language-server: $schema=../../../schemas/chapter.schema.json
number: A
title: {de: Für alle Szenarien, en: For All Scenarios}
text:
  de: Die Szenarien setzen die Grundregeln von Confrontation voraus. Dieses Kapitel gilt in allen sechs Szenarien.
  en: The scenarios assume the core rules of Confrontation. This chapter applies in all six scenarios.

rules:
  ergebnis:
    title: {de: Das Ergebnis ablesen, en: Reading the result}
    text:
      - de: |
          1. Jeder Spieler zählt seine [[wertungspunkte|Wertungspunkte]] zusammen.
          2. Schlagt die Differenz der beiden Summen in der Tabelle des Szenarios nach. Sie ergibt den
             [[sp-vorsprung|SP-Vorsprung]] des Siegers.
          3. Schlagt die niedrigere Summe in der nächsten Tabelle nach. Sie ergibt die [[siegpunkte|Siegpunkte]] des
             Unterlegenen.
        en: |
          1. Each player adds up their [[wertungspunkte|scoring points]].
          2. Look up the difference between the two totals in the scenario's table. It gives the winner's
             [[sp-vorsprung|VP lead]].
          3. Look up the lower total in the next table. It gives the loser's [[siegpunkte|victory points]].
      - ruling:
          title: {de: Siegpunkte des Siegers, en: The winner's victory points}
          source:
            de: Von der letzten Tabelle jedes Szenarios gibt es nur die Überschrift.
            en: Each scenario's last table is a heading only.
          decision:
            de: Der Sieger erhält die Siegpunkte des Unterlegenen plus den SP-Vorsprung.
            en: The winner gets the loser's victory points plus the VP lead.
          reason:
            de: Alle sechs Beispiele der Quelle gehen so auf.
            en: All six of the source's examples work out this way.
      - de: Wann diese Ausgabe ein Spiel als unentschieden wertet, steht in jedem Szenario bei der Wertung.
        en: Each scenario's scoring says when this edition counts a game as a draw.

  bonus-ap:
    title: {de: Bonus-AP, en: Bonus AP}
    text:
      - de: >-
          Jedes Szenario vergibt für Nebenziele einen Bonus in [[armeepunkte|AP]]. Als gegnerischer
          [[anfuehrer|Anführer]] zählt dabei nur die Figur, die ihre Armee zu Spielbeginn angeführt hat.
        en: >-
          Each scenario awards a bonus in [[armeepunkte|AP]] for side objectives. Only the figure that led at the start
          of the game counts as the enemy [[anfuehrer|leader]].
      - ruling:
          title: {de: Wofür der Bonus zählt, en: What the bonus counts for}
          source:
            de: Die Quelle vergibt den Bonus in AP, sagt aber nicht, wofür er zählt.
            en: The source awards the bonus in AP but does not say what it counts for.
          decision:
            de: Bonus-AP werden getrennt notiert. Sie zählen nicht als vernichtete AP und ändern die Siegpunkte nicht.
            en: Bonus AP are noted separately. They do not count as AP destroyed and do not change the victory points.
          reason:
            de: Keine Tabelle und kein Beispiel der Quelle rechnet den Bonus ein.
            en: None of the source's tables or examples includes the bonus.

  spieltisch:
    title: {de: Spieltisch und Basen, en: Table and bases}
    text:
      - ruling:
          title: {de: Tischgröße, en: Table size}
          source: {de: Die Quelle nennt keine Tischgröße., en: The source gives no table size.}
          decision:
            de: >-
              [[kuerbisernte|Kürbisernte]] und [[schafsjagd|Schafsjagd]] werden auf einem Tisch von {small_table_width}
              × {table_depth} gespielt, die anderen vier Szenarien auf {table_width} × {table_depth}.
            en: >-
              [[kuerbisernte|Pumpkin Harvest]] and [[schafsjagd|Sheep Hunt]] are played on a table of
              {small_table_width} × {table_depth}, the other four scenarios on {table_width} × {table_depth}.
          reason:
            de: >-
              So enden die Aufstellungszonen in jedem Szenario genau an der Tischkante. Die Schafsjagd nennt die Kante
              einer Aufstellungszone selbst Spielfeldkante.
            en: >-
              In every scenario the deployment zones then end exactly at the table edge. Sheep Hunt itself calls the
              edge of a deployment zone the edge of the field.
      - ruling:
          title: {de: Größe der Basen, en: Base sizes}
          source:
            de: Die Quelle nennt drei Arten von Basen, aber keine Maße.
            en: The source names three kinds of base but gives no sizes.
          decision:
            de: >-
              Eine Infanteriebasis hat {infantry_base} Kantenlänge, eine Kreaturenbasis {creature_base}, eine große
              Kreaturenbasis {large_base}.
            en: >-
              An infantry base is {infantry_base} square, a creature base {creature_base} and a large creature base
              {large_base}.
          reason:
            de: >-
              Die Kreaturenbasis hat dieses Maß in den Turnierregeln von 2008. Mit dem Maß der großen Kreaturenbasis
              gehen in der [[kuerbisernte|Kürbisernte]] die Abstände zur Tischkante genau auf. Das Maß der
              Infanteriebasis ist eine Annahme.
            en: >-
              The creature base has this size in the 2008 tournament rules. With this size for the large creature base,
              the distances to the table edge add up exactly in [[kuerbisernte|Pumpkin Harvest]]. The size of the
              infantry base is an assumption.

  fehlendes:
    title: {de: Was der Quelle fehlt, en: What the source has lost}
    text:
      - missing:
          de: Alle Abbildungen sind verloren. Die Aufbaupläne dieser Ausgabe sind nach dem Text gezeichnet.
          en: All pictures are lost. The maps of this edition are drawn from the text.
      - de: |
          Einigt euch vor dem Spiel über das, was eurem Szenario fehlt:

          - [[eskorte|Eskorte]]: das Profil der Diplomaten
          - [[kuerbisernte|Kürbisernte]]: die Regeln für [[sammelbare-marke|sammelbare Marken]]
          - [[schafsjagd|Schafsjagd]]: das Profil des Lagers und die [[abweichungsschablone|Abweichungsschablone]]
          - [[baum-faellt|Baum fällt!]]: die [[baumflaeche|Baumfläche]] und die Regeln für sammelbare Marken
        en: |
          Before the game, agree on whatever your scenario lacks:

          - [[eskorte|Escort]]: the diplomats' profile
          - [[kuerbisernte|Pumpkin Harvest]]: the rules for [[sammelbare-marke|collectable markers]]
          - [[schafsjagd|Sheep Hunt]]: the camp's profile and the [[abweichungsschablone|scatter template]]
          - [[baum-faellt|Timber!]]: the [[baumflaeche|tree area]] and the rules for collectable markers

  im-turnier:
    title: {de: Im Turnier, en: In a tournament}
    text:
      - de: >-
          Diese Szenarien und die Turnierregeln von 2008 sind getrennte Regelwerke. Sie regeln Grenzsteine, Eskorten,
          Kontrolle, Geländeabstand und Kontakt verschieden. SP heißt hier Siegpunkte, dort Schnitterpunkte.
        en: >-
          These scenarios and the 2008 tournament rules are separate rule sets. They differ on boundary stones,
          escorts, control, terrain clearance and contact. The German SP means victory points here and reaper points
          there.
      - note:
          de: >-
            Die Ranglistentabelle von 2008 passt nicht zu diesen Szenarien. Von den 21 hier möglichen Ergebnissen
            haben 15 dort keine Zeile, etwa das 6:3.
          en: >-
            The 2008 ranking table does not fit these scenarios. Of the 21 results possible here, 15 have no row
            there, 6:3 for one.
