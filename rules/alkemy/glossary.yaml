# yaml-language-server: $schema=../../schemas/glossary.schema.json
terms:
  aktionspunkt:
    name: {de: Aktionspunkt, en: Action point}
    abbreviations: {de: [AP], en: [AP]}
    definition:
      de: Siehe Regelbuch. Einen Eingang zu bewachen oder einen Tunnel zu nutzen kostet je einen.
      en: See the rulebook. Guarding an entrance and using a tunnel cost one each.
    rule: eingang-bewachen
  alchemist:
    name: {de: Alchemist, en: Alchemist}
    synonyms: {de: [Alchimist]}
    definition:
      de: >-
        Kommt nie dort aus dem Tunnel, wo er eingestiegen ist, und darf seinen Ausgang öfter wählen als andere Figuren.
      en: Never comes out of a tunnel where they went in, and may choose the exit more often than other figures.
    rule: tunnel-nutzen
  angereichertes-gelaende:
    name: {de: Angereichertes Gelände, en: Enriched terrain}
    definition:
      de: Ein Geländestück mit einem Marker, der die Essenz eines Volkes trägt.
      en: A terrain piece with a marker that bears the essence of a people.
    rule: katakomben
  aufstellungszone:
    name: {de: Aufstellungszone, en: Deployment zone}
    definition:
      de: >-
        Der Bereich, in dem ein Spieler seine Figuren aufstellt; in dieser Ausgabe ein Streifen an seiner kurzen Kante.
      en: The area in which a player deploys their figures; in this edition a strip at their short edge.
    rule: katakomben
  basekontakt:
    name: {de: Basekontakt, en: Base contact}
    synonyms: {de: [Basenkontakt, Basis, Base]}
    definition:
      de: Die Basen zweier Figuren berühren sich.
      en: The bases of two figures touch.
    rule: eingang-bewachen
  essenz:
    name: {de: Essenz, en: Essence}
    synonyms: {de: [Element], en: [Element]}
    definition:
      de: Jedes Volk hat eine, siehe Regelbuch. Mit ihr wird Gelände angereichert.
      en: Each people has one; see the rulebook. Terrain is enriched with it.
    rule: katakomben
  geist:
    name: {de: Geist, en: Mind}
    synonyms: {de: [Geistesprobe, Geist-Attribut], en: [Mind test]}
    definition:
      de: Ein Attribut der Figuren. Es entscheidet mit, wer Marker und Figuren zuerst aufstellt.
      en: An attribute of figures. It helps to decide who places markers and figures first.
    rule: katakomben
  haupteingang:
    name: {de: Haupteingang, en: Main entrance}
    definition:
      de: Der Eingang in der Tischmitte. Er hat keine Nummer und bringt bewacht zusätzliche Siegpunkte.
      en: The entrance at the centre of the table. It has no number and earns extra victory points when guarded.
    rule: katakomben
  profilkarte:
    name: {de: Profilkarte, en: Profile card}
    definition:
      de: Die Karte einer oder mehrerer Figuren, siehe Regelbuch. Wer mehr davon hat, beginnt die Aufstellung.
      en: The card of one or more figures; see the rulebook. The player with more of them deploys first.
    rule: katakomben
  runde:
    name: {de: Runde, en: Round}
    synonyms: {de: [Spielrunde, Zug], en: [Turn]}
    definition:
      de: An ihrem Ende werden die bewachten Eingänge gewertet. Die Quelle sagt dafür einmal „Zug“.
      en: At its end the guarded entrances are scored. The source once calls it a “turn”.
    rule: katakomben
  siegpunkte:
    name: {de: Siegpunkte, en: Victory points}
    abbreviations: {de: [SP], en: [VP]}
    definition:
      de: >-
        Siegpunkte gibt es an jedem Rundenende für bewachte Eingänge. In dieser Ausgabe summieren sie sich über das
        Spiel.
      en: >-
        Victory points are earned at the end of every round for guarded entrances. In this edition they add up over the
        game.
    rule: katakomben
  tunneleingang:
    name: {de: Tunneleingang, en: Tunnel entrance}
    synonyms: {de: [Höhleneingang, Eingang], en: [Cave entrance, Entrance]}
    definition:
      de: Ein Zugang zu den Tunneln. Figuren können ihn bewachen oder durch ihn zu einem anderen gelangen.
      en: A way into the tunnels. Figures can guard it, or travel through it to another one.
    rule: tunnel-nutzen
  waechter:
    name: {de: Wächter, en: Guard}
    definition:
      de: Die eine Figur, die einen Eingang bewacht.
      en: The one figure that guards an entrance.
    rule: eingang-bewachen
  waechteraktion:
    name: {de: Wächteraktion, en: Guard action}
    definition:
      de: >-
        Die kostenlose Aktion, mit der ein Wächter einmal pro Runde seinen Eingang verteidigt oder einen Angriff
        erwidert.
      en: The free action with which a guard, once a round, defends the entrance or attacks back.
    rule: eingang-bewachen

players_words:
  de:
    Ausgang: [rauskommen, herauskommen, raus, auftauchen]
    bewachen: [halten, besetzen, verteidigen, kontrollieren]
    Tunnel: [Gang, Höhle, Stollen, unterirdisch]
    Wächter: [Wache, Wachposten]
  en:
    exit: [come out, emerge, pop up]
    guard: [sentry, defend]
    tunnel: [cave, passage, underground]

players_names:
  katakomben: {de: [Alkemy gewinnen, Punkte für Eingänge], en: [winning Alkemy, points for entrances]}
  eingang-bewachen: {de: [Wächter werden, Eingang halten], en: [becoming a guard, holding an entrance]}
  tunnel-nutzen: {de: [durch den Tunnel gehen, Tunnel betreten, teleportieren], en: [going through a tunnel, entering a tunnel, teleport]}
