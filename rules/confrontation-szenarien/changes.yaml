# yaml-language-server: $schema=../../schemas/changes.schema.json
"1.1":
  summary:
    de: >-
      Kürbisernte und Schafsjagd werden auf einem kürzeren Tisch gespielt, und der Bonus der Kürbisernte hat keine
      Obergrenze mehr. Alle Szenarien sind deutlicher formuliert. Was diese Ausgabe ergänzt hat, ist jetzt in jedem
      Szenario gekennzeichnet.
    en: >-
      Pumpkin Harvest and Sheep Hunt are played on a shorter table, and the bonus in Pumpkin Harvest no longer has a
      cap. All scenarios are worded more clearly. What this edition has added is now marked in every scenario.
  reasons:
    spieltisch:
      de: >-
        In Kürbisernte und Schafsjagd enden die Aufstellungszonen 40 cm von der Tischmitte, und die Schafsjagd nennt
        diese Linie Spielfeldkante. Der Tisch ist dort also 80 cm lang.
      en: >-
        In Pumpkin Harvest and Sheep Hunt the deployment zones end 40 cm from the centre, and Sheep Hunt calls that line
        the edge of the field. So their table is 80 cm long.
    grenzsteine:
      de: >-
        Wer als Einziger einen Stein verschoben hat, erhält den Bonus für den weitesten Stein auch ohne eingetragene
        Weite. Der Rechner lehnt Unmögliches ab, etwa einen Stein außerhalb des Tisches oder mehr äußere Steine als
        verschobene.
      en: >-
        A player who is the only one to have pushed a stone gets the bonus for the furthest stone even without entering
        a distance. The calculator refuses what is impossible, such as a stone off the table, or more outer stones than
        stones pushed.
    brennt-alles-nieder:
      de: >-
        Die Gebäude dürfen auf jeder der beiden Diagonalen stehen. Die Quelle schreibt keine vor, und beide sind gleich
        fair.
      en: The buildings may stand on either diagonal. The source prescribes neither, and both are equally fair.
    eskorte:
      de: >-
        Wer als Einziger einen Diplomaten gerettet hat, war auch der Erste und erhält den Bonus jetzt von selbst. Wer
        keinen Diplomaten gerettet hat, kann den Bonus nicht mehr eintragen.
      en: >-
        A player who is the only one to have saved a diplomat was also the first, and now gets the bonus without
        entering it. A player who saved no diplomat can no longer enter the bonus.
    diplomat:
      de: Zur Rettung muss nur der Diplomat den Tisch verlassen. Die Quelle verlangt das nicht von seiner Eskorte.
      en: Only the diplomat has to leave the table to be saved. The source does not ask this of the escort.
    kuerbisernte:
      de: >-
        Die Quelle begrenzt den Bonus nicht, also entfällt die Obergrenze von 100 AP. Der Tisch endet jetzt dort, wo die
        Aufstellungszonen enden.
      en: >-
        The source does not limit the bonus, so the cap of 100 AP is gone. The table now ends where the deployment zones
        end.
    schafsjagd:
      de: >-
        Der Tisch endet jetzt dort, wo die Aufstellungszonen enden, denn dort hält die Quelle ein erschrecktes Schaf an.
        Der Rechner lehnt ein Spiel ab, in dem mehr Schafe gehütet sind, als Hütemarken aufgenommen wurden.
      en: >-
        The table now ends where the deployment zones end, because that is where the source stops a frightened sheep.
        The calculator refuses a game in which more sheep are herded than herding markers were picked up.
    baum-faellt:
      de: >-
        Der Rechner lehnt ein Spiel mit mehr Holzmarken als gefällten Bäumen ab, denn jede Holzmarke stammt von einem
        Baum.
      en: >-
        The calculator refuses a game with more wood markers than trees felled, because each wood marker comes from a
        tree.
  moved:
    ruling-brennt-alles-nieder-die-diagonale-der-gebaude: ruling-brennt-alles-nieder-wem-die-gebaude-gehoren
    ruling-kuerbisernte-aufstellungszonen-der-kurbisernte: ruling-spieltisch-tischgrosse
    ruling-schafsjagd-aufstellungszonen-der-schafsjagd: ruling-spieltisch-tischgrosse
