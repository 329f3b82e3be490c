# yaml-language-server: $schema=../../schemas/glossary.schema.json
terms:
  aktivierungsphase:
    name: {de: Aktivierungsphase, en: Activation phase}
    definition:
      de: Der Teil des Spielzugs, in dem ein Spieler seine Einheiten aktiviert.
      en: The part of the turn in which a player activates their units.
  befehlsphase:
    name: {de: Befehlsphase, en: Orders phase}
    definition:
      de: Der Teil des Spielzugs, in dem ein Spieler seine SAGA-Würfel wirft und auf den Schlachtplan legt.
      en: The part of the turn in which a player rolls their SAGA dice and places them on the battle board.
  bonuspunkte:
    name: {de: Bonuspunkte, en: Bonus points}
    definition:
      de: Punkte, die eine Siegbedingung zusätzlich zu den Vernichtungs- oder Überlebenspunkten vergibt.
      en: Points that a victory condition awards on top of the massacre or survival points.
    rule: siegbedingung
  einheit:
    name: {de: Einheit, en: Unit}
    definition:
      de: Ein Modell oder eine Gruppe von Modellen, die gemeinsam aktiviert wird.
      en: A model, or a group of models that is activated together.
  ermuedungsmarke:
    name: {de: Ermüdungsmarke, en: Fatigue marker}
    synonyms: {de: [Ermüdung], en: [Fatigue]}
    definition:
      de: Zeigt die Erschöpfung einer Einheit. Der Gegner kann sie nach den Grundregeln gegen die Einheit einsetzen.
      en: Shows how tired a unit is. Under the core rules the opponent can use it against the unit.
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
      de: Der Anführer einer Armee.
      en: The leader of an army.
  kurz:
    name: {de: Kurz, en: Short}
    abbreviations: {de: [K], en: [S]}
    definition:
      de: Eine Entfernung von {short_size}.
      en: A distance of {short_size}.
    rule: masse
  lang:
    name: {de: Lang, en: Long}
    abbreviations: {de: [L], en: [L]}
    definition:
      de: Eine Entfernung von {long_size}.
      en: A distance of {long_size}.
    rule: masse
  mittel:
    name: {de: Mittel, en: Medium}
    abbreviations: {de: [M], en: [M]}
    definition:
      de: Eine Entfernung von {medium_size}.
      en: A distance of {medium_size}.
    rule: masse
  saga-faehigkeit:
    name: {de: SAGA-Fähigkeit, en: SAGA ability}
    synonyms: {de: [SAGA-Sonderfähigkeit, SAGA-Aktivierungsfähigkeit], en: [Advanced SAGA ability, SAGA activation ability]}
    definition:
      de: >-
        Eine Fähigkeit auf dem Schlachtplan, die mit SAGA-Würfeln bezahlt wird. Sonder- und Aktivierungsfähigkeiten sind
        Arten davon.
      en: >-
        An ability on the battle board, paid for with SAGA dice. Advanced abilities and activation abilities are kinds
        of it.
  saga-wuerfel:
    name: {de: SAGA-Würfel, en: SAGA dice}
    definition:
      de: Die besonderen Würfel, die eine Armee liefert und mit denen ihr Spieler SAGA-Fähigkeiten bezahlt.
      en: The special dice that an army generates and with which its player pays for SAGA abilities.
  schlachtplan:
    name: {de: Schlachtplan, en: Battle board}
    definition:
      de: Die Tafel mit den SAGA-Fähigkeiten einer Armee.
      en: The board with an army's SAGA abilities.
  schwieriges-gelaende:
    name: {de: Schwieriges Gelände, en: Uneven terrain}
    synonyms: {de: [Schweres Gelände], en: [Difficult terrain]}
    definition:
      de: Eine Geländeart der Grundregeln, die Einheiten verlangsamt.
      en: A terrain type of the core rules that slows units down.
  sehr-kurz:
    name: {de: Sehr kurz, en: Very short}
    abbreviations: {de: [SK], en: [VS]}
    definition:
      de: Eine Entfernung von {very_short_size}.
      en: A distance of {very_short_size}.
    rule: masse
  soeldner:
    name: {de: Söldner, en: Mercenaries}
    definition:
      de: Angeworbene Einheiten. Mit [[ein-hauch-nostalgie|Ein Hauch Nostalgie]] liefern sie keine SAGA-Würfel.
      en: Hired units. With [[ein-hauch-nostalgie|A Touch of Nostalgia]] they generate no SAGA dice.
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
      de: >-
        Punkte für die eigenen überlebenden Truppen, gezählt nach S. 7 des Book of Battles. Die Quelle enthält die Seite
        nicht.
      en: >-
        Points for your own surviving troops, counted by p. 7 of the Book of Battles. The source does not include the
        page.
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
      de: >-
        Punkte für die Verluste des Gegners, gezählt nach S. 6 des Book of Battles. Die Quelle enthält die Seite nicht.
      en: Points for the enemy's losses, counted by p. 6 of the Book of Battles. The source does not include the page.
    rule: siegbedingung
