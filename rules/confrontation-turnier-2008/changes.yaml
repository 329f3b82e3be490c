# yaml-language-server: $schema=../../schemas/changes.schema.json
"1.1":
  summary:
    de: >-
      Diese Ausgabe regelt die Schlachtreihe auf dem großen Tisch, verlorene Geiseln, den Tod eines Anführers an einer
      Heilquelle, den Bonus der Zugänge sowie Aufgabe und Nichterscheinen. Die Rechner werten ausgelassene Angaben
      richtig. Alle Missionen sind deutlicher formuliert, und Skizzen zeigen Sichtlinie, Deckung und Kontrolle.
      Entscheidungen, die sich wiederholten oder nichts klärten, sind zusammengelegt oder entfallen.
    en: >-
      This edition settles the battle line on the large table, lost hostages, a leader's death at a spring, the bonus
      for the entrances, and conceding and not appearing. The calculators score skipped entries correctly. All missions
      are worded more clearly, and diagrams show line of sight, cover and control. Rulings that repeated another or
      settled nothing have been merged or dropped.
  reasons:
    bomben:
      de: >-
        Die Zonen werden jetzt von der Mittellinie aus gemessen. So ist die neutrale Zone auch auf dem großen Tisch so
        tief, wie die Quelle es verlangt. Auf dem Standardtisch ändert sich nichts.
      en: >-
        The zones are now measured from the centre line. The neutral zone is then as deep as the source requires on the
        large table too. Nothing changes on the standard table.
    eskorte:
      de: >-
        Ob eine getötete oder geflohene Geisel zu den vernichteten AP zählt, war offen. Sie zählt jetzt wie jede andere
        Figur. Wer als Einziger eine Geisel gerettet hat, erhält den Siegpunkt für die erste Rettung auch ohne
        eingetragene Runde. Haben beide Spieler eine Geisel gerettet, fragt der Rechner nach den Runden. Eine Runde ohne
        Rettung lehnt er ab.
      en: >-
        Whether a hostage that is killed or flees counts as AP destroyed was open. It now counts like any other figure.
        A player who is the only one to have rescued a hostage gets the victory point for the first rescue even without
        entering a round. If both players have rescued one, the calculator asks for the rounds. It refuses a round
        without a rescue.
    grenzkriege:
      de: >-
        Wer als Einziger einen Stein verschoben hat, erhält den Siegpunkt für den weitesten Stein auch ohne eingetragene
        Weite. Haben beide Spieler einen Stein verschoben, fragt der Rechner nach den Weiten. Eine Weite oder einen
        äußeren Stein ohne verschobenen Stein lehnt er ab. Ohne Angabe rechnet er mit derselben Armeegröße wie der Plan.
      en: >-
        A player who is the only one to have pushed a stone gets the victory point for the furthest stone even without
        entering a distance. If both players have pushed one, the calculator asks for the distances. It refuses a
        distance or an outer stone without a stone pushed. If no army size is entered, it uses the same one as the map.
    heilende-quellen:
      de: >-
        Der Originaltext verlangt, dass der eigene Anführer lebt. Der Rechner fragte aber nur, ob der Gegner ihn getötet
        hat, und übersah so einen Tod durch das Wasser. Jetzt zählt bei beiden Anführern nur, ob sie tot sind.
      en: >-
        The source requires your own leader to be alive. But the calculator asked only whether the enemy had killed that
        leader, and so missed a death from the water. Now all that counts for either leader is whether they are dead.
    haltet-die-zugaenge:
      de: >-
        Wann ein Zugang zwei volle Runden besetzt war und wie oft der Bonus zählt, war offen. Die Zonen werden wie in
        „Bomben“ von der Mittellinie aus gemessen; ihre Lage ändert sich dadurch nicht.
      en: >-
        When an entrance has been occupied for two full rounds, and how often the bonus counts, was open. The zones are
        measured from the centre line, as in “Bombs”; this does not move them.
    provokation-am-grenzzaun:
      de: >-
        Wer den Anführer getötet hat, muss auch seine vernichteten AP eintragen, denn sie entscheiden über einen
        Siegpunkt.
      en: A player who killed the leader must also enter the AP that they destroyed, because these decide a victory point.
    rangfolge:
      de: Die Quelle regelt weder Aufgabe noch Nichterscheinen, und beides kommt auf Turnieren vor.
      en: The source covers neither conceding nor not appearing, and both happen at tournaments.
    armeeliste:
      de: >-
        Verbotene Figuren und Zauber werden jetzt auch in anderer Schreibweise erkannt. Bisher galt eine solche Liste
        als gültig.
      en: Banned figures and spells are now recognised in other spellings too. Until now such a list passed as legal.
  moved:
    ruling-die-drei-bruecken-zonentiefe-in-die-drei-brucken: ruling-zonentiefe-von-der-tischkante-entfernt
    ruling-eskorte-zonentiefe-in-eskorte: ruling-zonentiefe-von-der-tischkante-entfernt
    ruling-grenzkriege-zonentiefe-in-grenzkriege: ruling-zonentiefe-von-der-tischkante-entfernt
    ruling-heilende-quellen-zonentiefe-in-heilende-quellen: ruling-zonentiefe-von-der-tischkante-entfernt
    ruling-stellung-beziehen-zonentiefe-in-stellung-beziehen: ruling-zonentiefe-von-der-tischkante-entfernt
    ruling-eskorte-mindestwert-der-begleiter: eskorte
    ruling-fluss-ueberqueren-lange-der-furt: fluss-ueberqueren
    ruling-gelaendeeffekte-deckung-an-mauern: ruling-deckung-volldeckung-nur-durch-gelande
    ruling-grenzkriege-anzahl-der-grenzsteine: grenzstein-anzahl
    ruling-grenzkriege-der-dritte-siegpunkt-in-grenzkriege: grenzkriege
    ruling-schwierigkeit-eines-schusses-grundschwierigkeit-eines-schusses: schwierigkeit-eines-schusses
