# yaml-language-server: $schema=../../schemas/glossary.schema.json
terms:
  aktivierungsphase:
    name: {de: Aktivierungsphase, en: Activation phase}
    definition:
      de: Eine Phase des Spielzugs, siehe Regelbuch. Zu ihrem Beginn wirkt [[nachtkampf|Nachtkampf]].
      en: A phase of the turn; see the rulebook. [[nachtkampf|Night Fight]] takes effect at its start.
  befehlsphase:
    name: {de: Befehlsphase, en: Orders phase}
    definition:
      de: Eine Phase des Spielzugs, siehe Regelbuch. Die Karte [[offene-feldschlacht|Offene Feldschlacht]] nennt sie.
      en: A phase of the turn; see the rulebook. The card [[offene-feldschlacht|Pitched Battle]] refers to it.
  bonuspunkte:
    name: {de: Bonuspunkte, en: Bonus points}
    definition:
      de: Punkte, die eine Siegbedingung zusätzlich zu den Vernichtungs- oder Überlebenspunkten vergibt.
      en: Points that a victory condition awards on top of the massacre or survival points.
    rule: siegbedingung
  einheit:
    name: {de: Einheit, en: Unit}
    definition:
      de: Ein Teil der Armee, der aus Modellen besteht; siehe Regelbuch.
      en: A part of an army, made up of models; see the rulebook.
  ermuedungsmarke:
    name: {de: Ermüdungsmarke, en: Fatigue marker}
    synonyms: {de: [Ermüdung], en: [Fatigue]}
    definition:
      de: Eine Marke, die eine Einheit erhält und die der Gegner einsetzen kann. Die Wirkung steht im Regelbuch.
      en: A marker that a unit takes and that the opponent can use. The rulebook gives its effect.
  gefaehrliches-gelaende:
    name: {de: Gefährliches Gelände, en: Dangerous terrain}
    definition:
      de: >-
        Eine Geländeart der Grundregeln. Mit [[feindliches-gebiet|Feindliches Gebiet]] gehört auch schwieriges Gelände
        dazu.
      en: A terrain type of the core rules. With [[feindliches-gebiet|Hostile Land]] it includes uneven terrain.
  gelaendetabelle:
    name: {de: Allgemeine Geländetabelle, en: General terrain table}
    definition:
      de: Die Liste der wählbaren Geländestücke auf S. 8 des Book of Battles. Die Quelle enthält sie nicht.
      en: The list of terrain pieces to choose from, on p. 8 of the Book of Battles. The source does not include it.
    rule: fehlendes
  kriegsherr:
    name: {de: Kriegsherr, en: Warlord}
    definition:
      de: >-
        Jeder Spieler hat einen, siehe Regelbuch. Mit [[tod-des-kriegsherrn|Tod des Kriegsherrn]] beendet sein Tod das
        Spiel.
      en: >-
        Each player has one; see the rulebook. With [[tod-des-kriegsherrn|Death of a Warlord]], a warlord's death ends
        the game.
  kurz:
    name: {de: Kurz, en: Short}
    automatic_links: abbreviations
    abbreviations: {de: [K], en: [S]}
    definition:
      de: In dieser Ausgabe eine Entfernung von {short_size}.
      en: In this edition, a distance of {short_size}.
    rule: masse
  lang:
    name: {de: Lang, en: Long}
    automatic_links: abbreviations
    abbreviations: {de: [L], en: [L]}
    definition:
      de: In dieser Ausgabe eine Entfernung von {long_size}.
      en: In this edition, a distance of {long_size}.
    rule: masse
  mittel:
    name: {de: Mittel, en: Medium}
    automatic_links: abbreviations
    abbreviations: {de: [M], en: [M]}
    definition:
      de: In dieser Ausgabe eine Entfernung von {medium_size}.
      en: In this edition, a distance of {medium_size}.
    rule: masse
  saga-faehigkeit:
    name: {de: SAGA-Fähigkeit, en: SAGA ability}
    synonyms: {de: [SAGA-Sonderfähigkeit, SAGA-Aktivierungsfähigkeit], en: [Advanced SAGA ability, SAGA activation ability]}
    definition:
      de: >-
        Eine Fähigkeit auf dem Schlachtplan, auf die SAGA-Würfel gelegt werden. Sonder- und Aktivierungsfähigkeiten
        erklärt das Regelbuch.
      en: >-
        An ability on the battle board, on which SAGA dice are placed. The rulebook explains advanced and activation
        abilities.
  saga-wuerfel:
    name: {de: SAGA-Würfel, en: SAGA dice}
    definition:
      de: Würfel, die ein Spieler wirft und auf die SAGA-Fähigkeiten seines Schlachtplans legt; siehe Regelbuch.
      en: Dice that a player rolls and places on the SAGA abilities of their battle board; see the rulebook.
  schlachtplan:
    name: {de: Schlachtplan, en: Battle board}
    definition:
      de: Auf ihm stehen die SAGA-Fähigkeiten eines Spielers, siehe Regelbuch.
      en: It holds a player's SAGA abilities; see the rulebook.
  schwieriges-gelaende:
    name: {de: Schwieriges Gelände, en: Uneven terrain}
    synonyms: {de: [Schweres Gelände], en: [Difficult terrain]}
    definition:
      de: Eine Geländeart aus dem Regelbuch. Mit [[feindliches-gebiet|Feindliches Gebiet]] ist sie auch gefährlich.
      en: A terrain type from the rulebook. With [[feindliches-gebiet|Hostile Land]] it is dangerous too.
  sehr-kurz:
    name: {de: Sehr kurz, en: Very short}
    automatic_links: abbreviations
    abbreviations: {de: [SK], en: [VS]}
    definition:
      de: In dieser Ausgabe eine Entfernung von {very_short_size}.
      en: In this edition, a distance of {very_short_size}.
    rule: masse
  soeldner:
    name: {de: Söldner, en: Mercenaries}
    definition:
      de: Siehe Regelbuch. Mit [[ein-hauch-nostalgie|Ein Hauch Nostalgie]] liefern sie keine SAGA-Würfel.
      en: See the rulebook. With [[ein-hauch-nostalgie|A Touch of Nostalgia]] they generate no SAGA dice.
  spielfeldseite:
    name: {de: Spielfeldseite, en: Table edge}
    synonyms: {de: [Tischkante, Spielfeldkante]}
    definition:
      de: Eine Kante des Tisches. Die eigene ist die lange Seite, die einem Spieler zugewiesen wurde.
      en: An edge of the table. A player's own is the long edge assigned to them.
    rule: masse
  spielzug:
    name: {de: Spielzug, en: Turn}
    synonyms: {de: [Zug]}
    definition:
      de: Der Zug eines einzelnen Spielers. Die Karten zählen die Spielzüge für jeden Spieler getrennt.
      en: The turn of a single player. The cards count each player's turns separately.
    rule: spieldauer
  startspieler:
    name: {de: Startspieler, en: First player}
    synonyms: {en: [Starting player]}
    definition:
      de: >-
        Eine Rolle, die vor dem Aufbau vergeben wird; wie, sagen die Karten nicht. Wer den ersten Spielzug hat, bestimmt
        die Karte für die Spieldauer.
      en: A role assigned before set-up; the cards do not say how. The game length card decides who has the first turn.
  ueberlebenspunkte:
    name: {de: Überlebenspunkte, en: Survival points}
    definition:
      de: Eine der zwei Zählweisen für den Sieg. Ihre Regeln (S. 7) enthält die Quelle nicht; siehe Book of Battles.
      en: One of the two ways of counting for victory. The source lacks its rules (p. 7); see the Book of Battles.
    rule: siegbedingung
  universelle-methode:
    name: {de: Universelle Methode, en: Universal method}
    definition:
      de: Das Verfahren für den Geländeaufbau auf S. 8 des Book of Battles. Die Quelle enthält es nicht.
      en: The procedure for setting up terrain on p. 8 of the Book of Battles. The source does not include it.
    rule: fehlendes
  vernichtungspunkte:
    name: {de: Vernichtungspunkte, en: Massacre points}
    synonyms: {en: [Slaughter points]}
    definition:
      de: Eine der zwei Zählweisen für den Sieg. Ihre Regeln (S. 6) enthält die Quelle nicht; siehe Book of Battles.
      en: One of the two ways of counting for victory. The source lacks its rules (p. 6); see the Book of Battles.
    rule: siegbedingung

players_words:
  de:
    beritten: [Reiter, Kavallerie, Reiterei, Pferde]
    Einheit: [Trupp, Regiment]
    Ermüdung: [Erschöpfung, Fatigue, müde]
    Infanterie: [Fußtruppen, zu Fuß, Fußvolk]
    Kriegsherr: [Warlord, Anführer, General]
    Modell: [Figur, Mini]
    Nebel: [Dunst]
    Spielzug: [Runde]
    Sumpf: [Moor, Morast]
  en:
    fatigue: [tired, exhausted, exhaustion]
    fog: [mist]
    infantry: [on foot, foot troops]
    marsh: [swamp, bog]
    melee: [close combat, hand to hand]
    mounted: [cavalry, riders, horse]
    turn: [round]
    warlord: [leader, general, chief]

players_names:
  masse: {de: [Maßstäbe, Messstäbe, Längen in Zoll, Tischgröße], en: [measuring sticks, range rulers, lengths in inches, table size]}
  szenariokarten: {de: [Karten ziehen, zufälliges Szenario], en: [drawing cards, random scenario, scenario generator]}
  sechs-spielzuege: {de: [feste Spiellänge], en: [fixed game length]}
  ende-auf-ansage: {de: [Spielende ansagen], en: [declaring the last turn]}
  tod-des-kriegsherrn: {de: [Kriegsherr stirbt], en: [warlord dies]}
  unbekannte-dauer: {de: [zufälliges Spielende, Spielende auswürfeln], en: [random game length, rolling for an extra turn]}
  gewaltmarsch: {de: [langsamer bewegen], en: [slower movement]}
  nachtkampf: {de: [Dunkelheit, allein stehende Einheit], en: [darkness, isolated unit]}
  nebel: {de: [Sichtweite], en: [limited visibility]}
  siegbedingung: {de: [SAGA gewinnen], en: [winning SAGA]}
  ueberzahl: {de: [mehr Einheiten], en: [outnumber, more units]}
  erklaertes-ziel: {de: [doppelte Punkte, Kopfgeld], en: [double points, marked unit, bounty]}
