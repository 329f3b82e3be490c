# A results sheet is read with the `sheet` words of every language, whichever the library has.
sheet.round: {de: Runde, en: Round}
sheet.player: {de: Spieler, en: Player}
sheet.bye: {de: Freilos, en: Bye}
sheet.table: {de: Tisch, en: Table}
sheet.penalty: {de: Strafe, en: Penalty}
sheet.status: {de: Status, en: Status}
sheet.winner: {de: Sieger, en: Winner}
sheet.concession: {de: aufgegeben, en: conceded}
sheet.no_show: {de: nicht erschienen, en: no show}
sheet.disqualification: {de: disqualifiziert, en: disqualified}
# Each of these lists several words, with commas between them.
sheet.draw: {de: "unentschieden, remis", en: "draw, tie"}
sheet.other_words_for_bye:
  de: spielfrei, Freirunde, Freispiel, kein Gegner, ohne Gegner
  en: no opponent
sheet.notes:
  de: Notiz, Notizen, Bemerkung, Bemerkungen, Anmerkung, Kommentar, Szenario, Mission, Nr, Datum, Uhrzeit
  en: Note, Notes, Remark, Remarks, Comment, Comments, Scenario, No, Date, Time
sign_up.name:
  de: Name, Namen, Spieler, Spielerin, Spieler/in, Spielername, Teilnehmer, Teilnehmerin, Teilnehmende, Teilnehmerliste, Spielerliste, Anmeldungen
  en: Names, Player, Players, Player name, Full name, Participant, Participants, Entrant, Entrants, Attendees, Sign-ups
sign_up.first_name: {de: Vorname, en: "First name, Given name"}
sign_up.last_name: {de: "Nachname, Familienname", en: "Last name, Surname, Family name"}
sign_up.nickname: {de: Spitzname, en: "Nickname, Username"}
sign_up.club: {de: "Verein, Klub, Gruppe, Mannschaft", en: "Club, Team, Group"}
sign_up.table: {de: "Tisch, Fester Tisch", en: "Table, Fixed table"}

default_ranking.title: {de: Standardwertung, en: Default ranking}
default_ranking.note:
  de: "Das Buch hat keine eigene Turnierwertung, daher gilt die Standardwertung: {win} für einen Sieg, {draw} für ein Unentschieden, {loss} für eine Niederlage."
  en: "The book has no ranking of its own, so the default ranking applies: {win} for a win, {draw} for a draw, {loss} for a loss."
default_ranking.points: {de: Punkte, en: Points}
default_ranking.headings: {de: "Punkte, VP, SP, Siegpunkte", en: "Points, VP, Score, Victory points"}
default_ranking.ranking_points: {de: Turnierpunkte, en: Tournament points}
default_ranking.opponents: {de: Turnierpunkte der Gegner, en: Opponents' tournament points}
default_ranking.difference: {de: Punktedifferenz, en: Points difference}

standings.title: {de: "Rangliste nach Runde {round}", en: "Standings after round {round}"}
standings.so_far: {de: "Zwischenstand in Runde {round}", en: "Standings so far in round {round}"}
standings.empty: {de: Noch keine Ergebnisse, en: No results yet}
standings.rank: {de: Platz, en: Rank}
standings.games: {de: Spiele, en: Games}
standings.order: {de: "Es entscheiden der Reihe nach: {order}.", en: "Ranked by, in this order: {order}."}
pairing.title: {de: "Paarungen für Runde {round}", en: "Pairings for round {round}"}

tie_break.total: {de: "Die Summe von „{value}“ aus allen Runden.", en: "The sum of “{value}” from all rounds."}
tie_break.mean: {de: "Der Durchschnitt von „{value}“ je Runde.", en: "The mean of “{value}” per round."}
tie_break.ratio:
  de: "Die Summe von „{value}“, geteilt durch die Summe von „{divisor}“. Ist diese 0, wird durch 1 geteilt."
  en: "The sum of “{value}” divided by the sum of “{divisor}”. If that is 0, it counts as 1."
tie_break.wins:
  de: "Die Zahl der Spiele, die nach „{value}“ gewonnen wurden."
  en: "The number of games that were won by “{value}”."
tie_break.direct_game:
  de: "Die Siege gegen die Spieler, die bis hier gleichauf liegen. Sie zählen nur, wenn alle davon gegeneinander gespielt haben."
  en: The wins against those who are level so far. They only count if all of those have met.
tie_break.opponents_total:
  de: "Die Summe von „{value}“, die alle bisherigen Gegner erspielt haben. Ein Freilos ist kein Gegner."
  en: "The sum of “{value}” that all opponents so far have earned. A bye is no opponent."
tie_break.opponents_mean:
  de: "Was die bisherigen Gegner im Durchschnitt je Runde an „{value}“ erspielt haben. Ein Freilos ist kein Gegner."
  en: "The mean of “{value}” that the opponents so far have earned per round. A bye is no opponent."
tie_break.extended_opponents_mean:
  de: "Was die Gegner der Gegner im Durchschnitt je Runde an „{value}“ erspielt haben."
  en: "The mean of “{value}” that the opponents' opponents have earned per round."
tie_break.lowest_first: {de: Die kleinere Zahl liegt vorn., en: The lower number ranks higher.}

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
event.no_scenario: {de: Kein festes Szenario, en: No fixed scenario}
event.drawn_from: {de: "Gezogen aus: {deck}", en: "Drawn from: {deck}"}
event.invitation: {de: Einladung zum Turnier, en: You are invited}
event.mode: {de: Modus, en: Format}
event.swiss: {de: "Schweizer System, Runden: {rounds}", en: "Swiss system, rounds: {rounds}"}
event.all_against_all: {de: "Jeder gegen jeden, Runden: {rounds}", en: "All against all, rounds: {rounds}"}
event.ranking: {de: Wertung, en: Ranking}

event.part.announcement: {de: Ankündigung und Zeitplan, en: Announcement and timetable}
event.part.cards: {de: Karten aller Runden, en: Cards for all rounds}
event.part.slips: {de: Ergebniszettel, en: Score slips}
event.part.decks: {de: Kartensatz, en: Deck}
event.part.army_sheets: {de: Armeeblatt, en: Army sheet}
event.use.announcement: {de: Aushängen., en: Pin it up.}
event.use.cards:
  de: In der Mitte schneiden, vierseitige Karten falten. Jeder Tisch bekommt in jeder Runde eine Karte.
  en: Cut down the middle, or fold a four-sided card. Each table gets one card in each round.
event.use.decks:
  de: An den Kreuzen schneiden. Ziehe vor der Runde eine Karte jeder Art für alle Tische.
  en: Cut at the crosses. Before the round, draw one card of each kind for all tables.
event.use.slips:
  de: In der Mitte schneiden. Runde und Tisch stehen schon darauf.
  en: Cut down the middle. The round and the table are filled in.
event.use.army_sheets: {de: Jeder Spieler bekommt eines., en: Each player gets one.}
event.printing: {de: So druckst du dieses Paket, en: How to print this pack}
event.part: {de: Teil, en: Part}
event.pages: {de: Seiten, en: Pages}
event.after_printing: {de: Nach dem Druck, en: After printing}
event.print_once:
  de: >-
    Drucke die ganze Datei einmal, beidseitig über die kurze Kante und in tatsächlicher Größe (100 %). Sie enthält alle
    Exemplare für alle Tische und Spieler. Die leeren Seiten sind die Rückseiten der einseitigen Blätter.
  en: >-
    Print the whole file once, two-sided on the short edge and at actual size (100 %). It holds every copy for all
    tables and players. The empty pages are the backs of the one-sided sheets.

print.kind.event: {de: Turnierpaket, en: Event pack}
print.hint.event:
  de: Ankündigung, Zeitplan, Karten, Ergebniszettel und Armeeblatt. Einmal drucken, beidseitig über die kurze Kante.
  en: Announcement, timetable, cards, score slips and army sheet. Print it once, two-sided on the short edge.
print.kind.results: {de: Ergebnistabelle (CSV), en: Results sheet (CSV)}
print.hint.results:
  de: Leere Tabelle für Excel oder LibreOffice, ein Spiel je Zeile.
  en: An empty sheet for Excel or LibreOffice, one game in each row.
