# yaml-language-server: $schema=../../schemas/changes.schema.json
"1.1":
  summary:
    de: >-
      Einigt euch vor dem Spiel auf eine Rundenzahl. Der Abstand der Eingänge gilt auch zum Haupteingang, und eine
      Auslöschung beendet das Spiel. Alle Regeln sind deutlicher formuliert.
    en: >-
      Agree on a number of rounds before the game. The spacing of the entrances applies to the main entrance too, and a
      wipe-out ends the game. All rules are worded more clearly.
  reasons:
    katakomben:
      de: >-
        Die Quelle kennt ein Spielende ohne Sieger, hatte also eine Rundenzahl; diese ist verloren. Der Haupteingang ist
        ein Eingang wie die anderen, darum gilt der Mindestabstand auch zu ihm. Die Runde einer Auslöschung wird noch
        gewertet und ist die letzte; der Rechner nahm bisher weitere Runden an.
      en: >-
        The source knows an end without a winner, so it had a round limit; that limit is lost. The main entrance is an
        entrance like the others, so the minimum distance applies to it too. The round of a wipe-out is still scored and
        is the last; the calculator used to accept further rounds.
