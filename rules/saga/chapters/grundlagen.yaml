# yaml-language-server: $schema=../../../schemas/chapter.schema.json
number: 1
title: {de: Für alle Karten, en: For All Cards}
text:
  de: Die [[szenariokarten|Szenariokarten]] setzen die Grundregeln von SAGA voraus.
  en: The [[szenariokarten|scenario cards]] assume the core rules of SAGA.

tables:
  entfernungen:
    title: {de: Entfernungen (Längen redaktionell), en: Distances (lengths editorial)}
    columns:
      name: {de: Kürzel, en: Symbol}
      meaning: {de: Entfernung, en: Distance}
      size: {de: Länge, en: Length}
    rows:
      - [{de: SK, en: VS}, {de: sehr kurz, en: very short}, "{very_short_size}"]
      - [{de: K, en: S}, {de: kurz, en: short}, "{short_size}"]
      - [{de: M, en: M}, {de: mittel, en: medium}, "{medium_size}"]
      - [{de: L, en: L}, {de: lang, en: long}, "{long_size}"]

rules:
  masse:
    title: {de: Tisch und Entfernungen, en: Table and distances}
    text:
      - de: >-
          Jedem Spieler gehört eine lange [[spielfeldseite|Spielfeldseite]]. Die Karten nennen Entfernungen mit den
          Kürzeln dieser Tabelle.
        en: Each player has one long [[spielfeldseite|table edge]]. The cards name distances by the symbols in this table.
      - table: entfernungen
      - ruling:
          title: {de: Tischgröße und Längen, en: Table size and lengths}
          source:
            de: >-
              Die Karten nennen Entfernungen nur mit ihren Kürzeln. Sie geben weder deren Längen noch die Größe des
              Tisches an.
            en: The cards name distances only by their symbols. They give neither their lengths nor the size of the table.
          decision:
            de: >-
              Der Tisch misst {table_width} × {table_depth}. Die Kürzel SK, K, M und L stehen für die Längen in der
              Tabelle der Entfernungen.
            en: >-
              The table measures {table_width} × {table_depth}. The symbols VS, S, M and L stand for the lengths in the
              table of distances.
          reason:
            de: Das sind die üblichen Maße in SAGA.
            en: These are the usual sizes in SAGA.

  fehlendes:
    title: {de: Was der Quelle fehlt, en: What the source has lost}
    text:
      - missing:
          de: >-
            Die Seiten 6 bis 8, auf die die Karten verweisen, fehlen: [[vernichtungspunkte|Vernichtungspunkte]] (S. 6),
            [[ueberlebenspunkte|Überlebenspunkte]] (S. 7), die [[gelaendetabelle|Allgemeine Geländetabelle]] und die
            [[universelle-methode|Universelle Methode]] (S. 8). Schlagt sie im Book of Battles nach.
          en: >-
            Pages 6 to 8, to which the cards refer, are missing: [[vernichtungspunkte|massacre points]] (p. 6),
            [[ueberlebenspunkte|survival points]] (p. 7), the [[gelaendetabelle|general terrain table]] and the
            [[universelle-methode|universal method]] (p. 8). Look them up in the Book of Battles.
      - missing:
          de: Alle Abbildungen sind verloren. Die Aufstellungspläne dieser Ausgabe sind nach dem Text gezeichnet.
          en: All pictures are lost. The deployment diagrams of this edition are drawn from the text.
      - missing:
          de: >-
            Nur neun Karten haben ihren Titel behalten. Die übrigen tragen beschreibende Titel dieser Ausgabe und sind
            so gekennzeichnet.
          en: >-
            Only nine cards have kept their titles. The others bear descriptive titles of this edition and are marked as
            such.
