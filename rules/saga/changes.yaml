# yaml-language-server: $schema=../../schemas/changes.schema.json
"1.1":
  summary:
    de: >-
      Die Karten sind deutlicher formuliert; ihre Regeln bleiben gleich. Tischgröße und Längen sind jetzt als
      redaktionell gekennzeichnet. Die Rechner nennen erst dann einen Sieger, wenn die Punkte beider Spieler eingetragen
      sind.
    en: >-
      The cards are worded more clearly; their rules stay the same. The table size and the lengths are now marked as
      editorial. The calculators name a winner only once both players' points are entered.
  reasons:
    masse:
      de: Die Karten nennen weder Tischgröße noch Längen. Bisher war nur die Länge L als redaktionell gekennzeichnet.
      en: The cards give neither the table size nor any length. Until now only the length L was marked as editorial.
    erklaertes-ziel:
      de: Der alte Wortlaut ließ offen, wer die doppelten Punkte erhält. Es ist der Spieler, der die Einheit gewählt hat.
      en: The old wording left open who gets the double points. It is the player who picked the unit.
    ueberzahl:
      de: >-
        Der Rechner fragt nach den Einheiten beider Spieler, denn eine ausgelassene Zahl konnte den falschen Sieger
        ergeben.
      en: The calculator asks for both players' units, because a number that was left out could give the wrong winner.
  moved:
    ruling-masse-die-lange-l: ruling-masse-tischgrosse-und-langen
