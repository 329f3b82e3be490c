# A results sheet is read with the `sheet` words of every language, whichever the library has.
sheet.round: {de: Runde, en: Round}
sheet.player: {de: Spieler, en: Player}
sheet.name: {de: Name, en: Name}
sheet.bye: {de: Freilos, en: Bye}
sheet.table: {de: Tisch, en: Table}

standings.title: {de: "Rangliste nach Runde {round}", en: "Standings after round {round}"}
standings.empty: {de: Noch keine Ergebnisse, en: No results yet}
standings.rank: {de: Platz, en: Rank}
standings.games: {de: Spiele, en: Games}
standings.order: {de: "Es entscheiden der Reihe nach: {order}.", en: "Ranked by, in this order: {order}."}
pairing.title: {de: "Paarungen für Runde {round}", en: "Pairings for round {round}"}

event.date: {de: Datum, en: Date}
event.date_format: {de: "{day}. {month} {year}", en: "{day} {month} {year}"}
event.months:
  de: Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
  en: January, February, March, April, May, June, July, August, September, October, November, December
event.time: {de: "{time} Uhr", en: "{time}"}
event.start: {de: Beginn, en: Start}
event.venue: {de: Ort, en: Venue}
event.places: {de: Plätze, en: Room for}
event.by_round: {de: je nach Runde, en: depends on the round}
event.timetable: {de: Zeitplan, en: Timetable}
event.day: {de: "Tag {number}", en: "Day {number}"}
event.scenario: {de: Szenario, en: Scenario}
event.minutes: {de: Minuten, en: Minutes}
event.no_variants: {de: keine, en: none}
event.note: {de: Für dieses Turnier, en: For this event}
event.seats: {de: "{players} Spieler", en: "{players} players"}
event.clock: {de: Uhrzeit, en: Time}
event.break: {de: Pause, en: Break}

event.part.announcement: {de: Ankündigung und Zeitplan, en: Announcement and timetable}
event.part.cards: {de: Karten aller Runden, en: Cards for all rounds}
event.part.slips: {de: Ergebniszettel, en: Score slips}
event.part.army_sheets: {de: Armeeblatt, en: Army sheet}
event.printing: {de: So druckst du dieses Paket, en: How to print this pack}
event.part: {de: Teil, en: Part}
event.pages: {de: Seiten, en: Pages}
event.copies: {de: Exemplare, en: Copies}
event.how: {de: Druck, en: Printing}
event.one_sided: {de: einseitig, en: one-sided}
event.cut: {de: "einseitig, in der Mitte schneiden", en: "one-sided, cut down the middle"}
event.two_sided:
  de: beidseitig über die kurze Kante, in der Mitte schneiden (vierseitige Karten falten)
  en: two-sided on the short edge, cut down the middle (fold a four-sided card)
event.printing_note:
  de: Drucke in tatsächlicher Größe (100 %). Die Exemplare reichen für alle Tische und Spieler.
  en: Print at actual size (100 %). The copies are enough for all tables and players.

print.kind.event: {de: Turnierpaket, en: Event pack}
print.hint.event:
  de: Ankündigung, Zeitplan, Karten, Ergebniszettel und Armeeblatt. Die letzte Seite sagt, was wie oft zu drucken ist.
  en: Announcement, timetable, cards, score slips and army sheet. The last page says what to print, and how often.
print.kind.results: {de: Ergebnistabelle (CSV), en: Results sheet (CSV)}
print.hint.results:
  de: Leere Tabelle für Excel oder LibreOffice, ein Spiel je Zeile.
  en: An empty sheet for Excel or LibreOffice, one game in each row.
