print.kind.book: {de: Regelheft, en: Rulebook}
print.kind.card: {de: Karte (A5), en: Card (A5)}
print.kind.sheet: {de: Druckbogen (A4), en: Print sheet (A4)}
print.kind.slip: {de: Ergebniszettel, en: Score slip}
print.kind.deck: {de: Kartensatz, en: Deck of cards}
print.hint.book:
  de: A4 hoch. Beidseitig über die lange Kante wenden.
  en: A4 portrait. For two-sided printing, flip on the long edge.
print.hint.card:
  de: Für den Bildschirm oder A5-Papier. Beidseitig über die lange Kante wenden.
  en: For the screen or A5 paper. For two-sided printing, flip on the long edge.
print.hint.sheet:
  de: >-
    A4 quer, beidseitig, über die kurze Kante wenden, tatsächliche Größe (100 %). In der Mitte schneiden ergibt zwei
    Karten; eine vierseitige Karte wird dort gefaltet.
  en: >-
    A4 landscape, two-sided, flip on the short edge, actual size (100 %). Cut down the middle for two cards; a
    four-sided card is folded there instead.
print.hint.slip:
  de: A4 hoch, einseitig. In der Mitte schneiden ergibt zwei Zettel.
  en: A4 portrait, one-sided. Cut across the middle for two slips.
print.hint.deck:
  de: >-
    A4 hoch, beidseitig, über die lange Kante wenden, tatsächliche Größe (100 %). Entlang der Kreuze schneiden; die
    Karten messen 63 × 88 mm.
  en: >-
    A4 portrait, two-sided, flip on the long edge, actual size (100 %). Cut along the crosses; the cards measure
    63 × 88 mm.

print.stamp: {de: "Stand {stamp}", en: "Stamp {stamp}"}
print.source: {de: Quelle, en: Source}
print.contents: {de: Inhalt, en: Contents}
print.scenario: {de: Szenario, en: Scenario}
print.calculations: {de: Berechnungen, en: Calculations}
print.introduction: {de: Einleitung, en: Introduction}
print.table_size: {de: "Tisch: {size}", en: "Table: {size}"}
print.editorial_key:
  de: So markierte Stellen sind Entscheidungen dieser Ausgabe, wo die Quelle schweigt oder irrt.
  en: Passages marked like this are rulings of this edition, where the source is silent or wrong.

print.slip.event: {de: Turnier, en: Event}
print.slip.round: {de: Runde, en: Round}
print.slip.table: {de: Tisch, en: Table}
print.slip.number: {de: Zettel, en: Slip}
print.slip.name: {de: Name, en: Name}
print.slip.game: {de: Spielverlauf, en: The game}
print.slip.result: {de: Ergebnis, en: Result}
print.slip.winner: {de: Sieger, en: Winner}
print.slip.draw: {de: unentschieden, en: draw}
print.slip.see_card:
  de: Die Wertung steht auf der Karte des Szenarios.
  en: The scoring is on the scenario’s card.
print.slip.signature: {de: "Unterschrift {player}", en: "Signature, {player}"}
