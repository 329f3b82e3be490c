# The tournament desk. It also uses the words of tournament.yaml.
desk.title: {de: Turnierleitung, en: Tournament desk}
desk.intro:
  de: "Leite ein ganzes Turnier im Browser: anmelden, paaren, Ergebnisse eintragen. Du brauchst weder ein Konto noch Netz, und alles bleibt auf diesem Gerät."
  en: "Run a whole event in the browser: check players in, pair them and enter results. You need no account and no connection, and everything stays on this device."
desk.task:
  de: "Ein Turnier leiten, Karten und Ergebniszettel drucken"
  en: "Run a tournament, and print cards and score slips"
desk.needs_script:
  de: Die Turnierleitung braucht JavaScript. Schalte es für diese Seite ein.
  en: The tournament desk needs JavaScript. Turn it on for this site.
desk.downloads:
  de: "Karten, Ergebniszettel und Regelhefte als PDF drucken"
  en: "Print cards, score slips and rulebooks as PDFs"
desk.hand_over: {de: Ergebnis in mein Turnier übernehmen, en: Take this result into my event}
desk.unnamed: {de: Turnier ohne Namen, en: Unnamed event}
desk.all_events: {de: Alle Turniere, en: All events}
desk.players_count: {de: "Spieler: {count}", en: "Players: {count}"}
desk.rounds_count: {de: "Runden: {count}", en: "Rounds: {count}"}
desk.round_of: {de: "Runde {round} von {rounds}", en: "Round {round} of {rounds}"}
desk.tab.setup: {de: Planung, en: Setup}
desk.tab.players: {de: Spieler, en: Players}
desk.tab.rounds: {de: Runden, en: Rounds}
desk.tab.standings: {de: Rangliste, en: Standings}

# Buttons.
desk.cancel: {de: Abbrechen, en: Cancel}
desk.close: {de: Schließen, en: Close}
desk.save: {de: Speichern, en: Save}
desk.next: {de: Weiter, en: Next}
desk.choose: {de: Bitte wählen, en: Please choose}
desk.edit: {de: Bearbeiten, en: Edit}
desk.understood: {de: Verstanden, en: I understand}
desk.undo: {de: Rückgängig, en: Undo}
desk.redo: {de: Wiederholen, en: Redo}
desk.save_file: {de: Als Datei sichern, en: Save as a file}
desk.open_file: {de: Turnierdatei öffnen, en: Open an event file}
desk.restore: {de: Zurückholen, en: Bring back}
desk.erase: {de: Endgültig löschen, en: Delete for good}
desk.delete_event: {de: Turnier löschen, en: Delete the event}
desk.add_round: {de: Runde hinzufügen, en: Add a round}
desk.remove_round: {de: Runde entfernen, en: Remove the round}
desk.print_announcement: {de: Ausschreibung drucken, en: Print the announcement}
desk.to_players: {de: Weiter zu den Spielern, en: On to the players}
desk.to_rounds: {de: Weiter zu den Runden, en: On to the rounds}
desk.to_results: {de: Zu den offenen Spielen, en: To the open games}
desk.to_standings: {de: Zur Rangliste, en: To the standings}
desk.add_player: {de: Hinzufügen, en: Add}
desk.add_players: {de: Spieler hinzufügen, en: Add the players}
desk.paste_players: {de: Liste einfügen, en: Paste a list}
desk.import_players: {de: Anmeldeliste öffnen, en: Open a sign-up list}
desk.check_in_all: {de: Alle sind da, en: Everyone is here}
desk.remove_player: {de: Spieler entfernen, en: Remove the player}
desk.open_army_file: {de: Datei der Liste öffnen, en: "Open the list's file"}
desk.remove_army: {de: Entfernen, en: Remove}
desk.pair: {de: "Runde {round} paaren", en: "Pair round {round}"}
desk.pair_now: {de: Paaren, en: Pair}
desk.pair_again: {de: Neu auslosen, en: Draw new lots}
desk.unpair: {de: Paarungen aufheben, en: Cancel the pairings}
desk.swap: {de: Spieler tauschen, en: Swap players}
desk.swap_now: {de: Tauschen, en: Swap}
desk.seat: {de: In diese Runde setzen, en: Seat them in this round}
desk.draw: {de: Karten ziehen, en: Draw the cards}
desk.draw_again: {de: Neu ziehen, en: Draw again}
desk.by_table: {de: Nach Tisch, en: By table}
desk.by_name: {de: Nach Namen, en: By name}
desk.print_pairings: {de: Paarungen drucken, en: Print the pairings}
desk.print_slips: {de: Ergebniszettel drucken, en: Print the score slips}
desk.print_cards: {de: Szenariokarten (PDF), en: Scenario cards (PDF)}
desk.projector: {de: Beamer-Ansicht, en: Projector view}
desk.full_screen: {de: Vollbild, en: Full screen}
desk.own_window: {de: In eigenem Fenster, en: In its own window}
desk.directly: {de: Ergebnis eintippen, en: Type the result}
desk.by_calculator: {de: Ausrechnen lassen, en: Work it out}
desk.clear_result: {de: Ergebnis löschen, en: Clear the result}
desk.take_link: {de: Ergebnis vom Handy, en: Result from a phone}
desk.take_result: {de: Übernehmen, en: Take it}
desk.scan: {de: QR-Code scannen, en: Scan the QR code}
desk.publish: {de: Als Webseite speichern, en: Save as a web page}
desk.print_standings: {de: Rangliste drucken, en: Print the standings}
desk.save_sheet: {de: Ergebnistabelle speichern (CSV), en: Save the results sheet (CSV)}
desk.open_sheet: {de: Ergebnistabelle einlesen, en: Read a results sheet}
desk.take_sheet: {de: Spiele übernehmen, en: Take the games}
desk.save_t3: {de: Für T3 speichern (.gep), en: Save for T3 (.gep)}
desk.clock.start: {de: Uhr starten, en: Start the clock}
desk.clock.stop: {de: Anhalten, en: Pause}
desk.clock.reset: {de: Zurücksetzen, en: Reset}
desk.clock.left: {de: Verbleibende Zeit, en: Time left}

# What was done. Each can be undone.
desk.did.setup: {de: Planung geändert, en: Setup changed}
desk.did.remove_round: {de: "Runde {number} entfernt", en: "Round {number} removed"}
desk.did.add_player: {de: "{name} hinzugefügt", en: "{name} added"}
desk.did.add_players: {de: "Spieler hinzugefügt: {count}", en: "Players added: {count}"}
desk.did.edit_player: {de: "{name} bearbeitet", en: "{name} edited"}
desk.did.remove_player: {de: "{name} entfernt", en: "{name} removed"}
desk.did.check_in: {de: "{name} ist da", en: "{name} is here"}
desk.did.check_out: {de: "{name} ist nicht da", en: "{name} is not here"}
desk.did.check_in_all: {de: Alle sind da, en: Everyone is here}
desk.did.drop: {de: "{name} wird nicht mehr gepaart", en: "{name} will not be paired again"}
desk.did.pair: {de: "Runde {round} gepaart", en: "Round {round} paired"}
desk.did.pair_again: {de: "Runde {round} neu ausgelost", en: "New lots drawn for round {round}"}
desk.did.unpair: {de: "Paarungen von Runde {round} aufgehoben", en: "Pairings of round {round} cancelled"}
desk.did.swap: {de: "{one} und {other} getauscht", en: "{one} and {other} swapped"}
desk.did.seat: {de: "In die Runde gesetzt: {names}", en: "Seated in the round: {names}"}
desk.did.draw: {de: Karten gezogen, en: Cards drawn}
desk.did.result: {de: "Gespeichert: {names}", en: "Saved: {names}"}
desk.did.clear_result: {de: "Ergebnis gelöscht: {names}", en: "Result cleared: {names}"}
desk.did.move: {de: "Tisch geändert: {names}", en: "Table changed: {names}"}
desk.did.sheet: {de: Ergebnistabelle eingelesen, en: Results sheet read}
desk.did.edition: {de: Neue Ausgabe übernommen, en: New edition accepted}
desk.did.clock_start: {de: Uhr gestartet, en: Clock started}
desk.did.clock_stop: {de: Uhr angehalten, en: Clock paused}
desk.did.clock_reset: {de: Uhr zurückgesetzt, en: Clock reset}
desk.did.undo: {de: "Rückgängig gemacht: {label}", en: "Undone: {label}"}
desk.did.redo: {de: "Wiederholt: {label}", en: "Redone: {label}"}
desk.did.save: {de: "„{name}“ wird heruntergeladen.", en: "“{name}” is being downloaded."}
desk.did.delete: {de: "„{name}“ gelöscht", en: "“{name}” deleted"}

# The first view.
desk.start.yours: {de: Deine Turniere, en: Your events}
desk.start.new: {de: Neues Turnier, en: A new event}
desk.start.which_book: {de: "Nach welchem Regelbuch wird gespielt?", en: "Which rulebook will you play by?"}
desk.start.own_ranking: {de: Mit der Turnierwertung des Buchs, en: "With the book's own ranking"}
desk.start.default_ranking:
  de: "Mit der Standardwertung nach Sieg, Unentschieden und Niederlage"
  en: "With the default ranking by win, draw and loss"
desk.start.shipped: {de: "Oder beginne mit einer fertigen Vorlage:", en: "Or start from a ready-made event:"}
desk.start.from_file: {de: Von einem anderen Gerät, en: From another device}
desk.start.file_hint:
  de: "Öffne eine Datei, die du mit „Als Datei sichern“ angelegt hast."
  en: Open a file that you made with “Save as a file”.
desk.start.not_begun: {de: noch nicht begonnen, en: not begun yet}
desk.start.changed: {de: "geändert am {when}", en: "changed on {when}"}
desk.start.deleted: {de: Gelöschte Turniere, en: Deleted events}
desk.start.damaged:
  de: "Ein gespeichertes Turnier ist beschädigt oder stammt von einer neueren Fassung dieser Seite. Es bleibt unverändert. Lade die Seite neu, oder öffne deine letzte Turnierdatei."
  en: "A stored event is damaged, or comes from a newer version of this page. It is left as it is. Reload the page, or open your latest event file."
desk.erase_hint:
  de: Das Turnier wird von diesem Gerät gelöscht. Das lässt sich nicht rückgängig machen.
  en: The event will be deleted from this device. This cannot be undone.
desk.not_possible: {de: Das geht nicht, en: That is not possible}
desk.not_stored:
  de: "Dieser Browser speichert deine Änderungen nicht, weil sein Speicher voll oder gesperrt ist. Du kannst weiterarbeiten, aber sichere das Turnier als Datei, bevor du diesen Tab schließt."
  en: "This browser is not storing your changes, because its storage is full or blocked. You can carry on, but save the event as a file before you close this tab."
desk.changed_elsewhere:
  de: "Das Turnier wurde inzwischen in einem anderen Fenster geändert. Sieh dir den neuen Stand an, und versuche es noch einmal."
  en: "The event has been changed in another window. Look at how it stands now, and try again."
desk.other_edition:
  de: "Das Turnier wurde mit Ausgabe {then} des Buchs angelegt, diese Seite hat Ausgabe {now}. Alle Ergebnisse bleiben erhalten, gewertet wird nach Ausgabe {now}."
  en: "The event was set up with edition {then} of the book, and this site has edition {now}. All results are kept, and are ranked by edition {now}."
desk.book_gone:
  de: "Diese Seite hat das Buch „{book}“ nicht. Öffne die Datei des Turniers auf einer Seite, die es hat."
  en: "This site does not have the book “{book}”. Open the event's file on a site that has it."
desk.bad_table: {de: "Gib den Tisch als Zahl an, zum Beispiel 3.", en: "Give the table as a number, such as 3."}
desk.not_a_number: {de: "Gib bei „{label}“ eine Zahl an.", en: "Enter a number for “{label}”."}

# Setting an event up.
desk.setup.name: {de: Name des Turniers, en: Name of the event}
desk.setup.name_example: {de: z. B. Frühjahrsturnier, en: e.g. Spring Cup}
desk.setup.swiss: {de: Schweizer System, en: Swiss system}
desk.setup.swiss_hint:
  de: "Ähnlich platzierte Spieler treffen aufeinander, und niemand scheidet aus."
  en: "Players of similar rank meet, and nobody is knocked out."
desk.setup.all_against_all: {de: Jeder gegen jeden, en: All against all}
desk.setup.all_hint:
  de: "Für kleine Felder: 4 Spieler brauchen 3 Runden, 5 oder 6 Spieler brauchen 5."
  en: "For small fields: 4 players need 3 rounds, and 5 or 6 players need 5."
desk.setup.variants: {de: "{title} (gewählt: {count})", en: "{title} (chosen: {count})"}
desk.setup.game_minutes: {de: Minuten je Spiel, en: Minutes per game}
desk.setup.break_minutes: {de: Minuten Pause, en: Minutes of break}
desk.setup.round_more: {de: "Beginn ändern, entfernen …", en: "Change its start, remove it …"}
desk.setup.later_start: {de: Beginnt erst um, en: Starts only at}
desk.setup.new_day: {de: Am nächsten Tag, en: On the next day}
desk.setup.announcement: {de: Ausschreibung, en: Announcement}
desk.setup.text: {de: Dein Text für die Ausschreibung, en: Your words for the announcement}
desk.setup.text_example: {de: "z. B. Startgeld, Anmeldung, Verpflegung", en: "e.g. entry fee, how to sign up, food"}
desk.setup.other: {de: "Ergebnistabelle, Turnier löschen", en: "Results sheet, deleting the event"}
desk.problem.overlap:
  de: "Runde {round} beginnt, bevor Runde {before} zu Ende ist."
  en: "Round {round} starts before round {before} is over."
desk.problem.midnight: {de: "Runde {round} endet nach Mitternacht.", en: "Round {round} ends after midnight."}
desk.problem.no_length:
  de: Ohne die Minuten je Spiel gibt es weder Zeitplan noch Uhr.
  en: "Without the minutes per game, there is no timetable and no clock."
desk.problem.scenario_gone:
  de: "Das Szenario von Runde {round} steht nicht mehr im Buch. Wähle ein anderes."
  en: "The scenario of round {round} is no longer in the book. Choose another."
desk.problem.no_note:
  de: "„{title}“ überlässt dir eine Entscheidung. Trage sie dort ein."
  en: "“{title}” leaves a decision to you. Enter it there."
desk.problem.days:
  de: "Das Buch sieht kein Turnier mit so vielen Tagen vor ({days})."
  en: "The book has no event with this number of days ({days})."
desk.problem.games:
  de: "Das Buch sieht für diese Dauer {fewest} bis {most} Runden vor, nicht {games}. Du kannst trotzdem so spielen."
  en: "For an event of this length, the book has {fewest} to {most} rounds, not {games}. You can still play it this way."

# Players.
desk.players.empty:
  de: "Tippe die Namen einzeln ein, füge eine Liste ein, oder öffne eine Anmeldeliste (Excel, CSV oder die .gip-Datei von T3)."
  en: "Type the names one by one, paste a list, or open a sign-up list (Excel, CSV or T3's .gip file)."
desk.players.present: {de: "{count} von {all} sind da", en: "{count} of {all} are here"}
desk.players.playing: {de: "{count} von {all} spielen mit", en: "{count} of {all} are playing"}
desk.players.check_in_hint:
  de: "Hake ab, wer da ist. Nur diese Spieler werden gepaart."
  en: Tick those who are here. Only they will be paired.
desk.players.drop_hint:
  de: "Nimm den Haken weg, wenn jemand aussteigt. Seine Ergebnisse bleiben in der Rangliste."
  en: Remove the tick when somebody drops out. Their results stay in the standings.
desk.players.paste_hint:
  de: "Ein Name je Zeile, oder eine Tabelle mit Überschriften wie „Name“ und „Verein“"
  en: "One name on each line, or a table with headings such as “Name” and “Club”"
desk.player.name: {de: Name, en: Name}
desk.player.club: {de: Verein (optional), en: Club (optional)}
desk.player.club_hint:
  de: Spieler eines Vereins treffen in Runde 1 möglichst nicht aufeinander.
  en: Club mates are kept apart in round 1 where that is possible.
desk.player.table: {de: Fester Tisch (optional), en: Fixed table (optional)}
desk.player.table_hint:
  de: "Für jemanden, der den Tisch nicht wechseln kann."
  en: For somebody who cannot change tables.
desk.player.at_table: {de: "Tisch {table}", en: "Table {table}"}
desk.player.dropped: {de: ausgestiegen, en: dropped out}
desk.player.stays:
  de: "Wer schon gepaart wurde, bleibt im Turnier. Zum Aussteigen nimm in der Spielerliste den Haken weg."
  en: "A player who has been paired stays in the event. To drop them, remove their tick in the list of players."
desk.player.no_name: {de: Gib einen Namen an., en: Enter a name.}
desk.player.long_name:
  de: "Ein Name darf höchstens {most} Zeichen haben."
  en: "A name can have at most {most} characters."
desk.player.bye_name:
  de: "„{name}“ steht für das Freilos, und das wird von selbst vergeben."
  en: "“{name}” stands for the bye, which is given automatically."
desk.player.too_many:
  de: "Ein Turnier kann höchstens {most} Spieler haben."
  en: "An event can have at most {most} players."
desk.player.twice:
  de: "„{name}“ steht schon auf der Liste. Ein zweiter Spieler dieses Namens braucht einen Zusatz."
  en: "“{name}” is on the list already. A second player of that name needs something added to it."
desk.player.too_many_points:
  de: "Für „{heading}“ gibt es höchstens {most} Punkte."
  en: "The most for “{heading}” is {most} points."
desk.army.title: {de: Armeeliste, en: Army list}
desk.army.link: {de: Link zur Liste einfügen, en: Paste the link to the list}
desk.army.hint:
  de: Spieler finden den Link und die Datei unter ihrer Armeeliste auf dieser Seite.
  en: Players find the link and the file below their army list on this site.
desk.army.legal: {de: Liste gültig, en: List is legal}
desk.army.illegal: {de: Liste ungültig, en: List is illegal}
desk.army.options:
  de: "Die Liste setzt voraus: {options}. Prüfe, ob das in deinem Turnier gilt."
  en: "The list assumes: {options}. Check that this applies in your event."
desk.army.view: {de: Ansehen, en: View}
desk.army.no_link:
  de: "Das ist kein Link zu einer Armeeliste dieses Buchs, oder er ist unvollständig."
  en: "This is no link to an army list of this book, or it is incomplete."
desk.army.damaged:
  de: Ein Teil der Liste passt nicht zu dieser Ausgabe des Buchs.
  en: A part of the list does not fit this edition of the book.

# Rounds.
desk.rounds.open:
  de: "Offene Spiele: {count}. Tippe auf ein Spiel, um sein Ergebnis einzutragen."
  en: "Open games: {count}. Tap a game to enter its result."
desk.rounds.finished: {de: "Runde {round} hat alle Ergebnisse.", en: "Round {round} has all its results."}
desk.rounds.please_save:
  de: Sichere das Turnier jetzt als Datei. Dann kannst du notfalls auf einem anderen Gerät weitermachen.
  en: Save the event as a file now. Then you can carry on with another device if you have to.
desk.rounds.results_missing:
  de: "In Runde {round} fehlen noch Ergebnisse. Die nächsten Paarungen hängen davon ab."
  en: "Round {round} still lacks results. The next pairings depend on them."
desk.rounds.too_few:
  de: Für eine Runde müssen mindestens zwei Spieler da sein.
  en: A round needs at least two players who are here.
desk.rounds.not_drawn:
  de: "Ziehe die Karten für alle Tische, oder lass jeden Tisch selbst ziehen."
  en: "Draw the cards for all tables, or let each table draw its own."
desk.rounds.late:
  de: "Ohne Spiel in dieser Runde: {names}. Ab der nächsten Runde wird von selbst mitgepaart."
  en: "Without a game in this round: {names}. They will be paired from the next round on."
desk.rounds.all_against_all:
  de: "Damit jeder einmal gegen jeden spielt, brauchst du {needed} Runden. Unter „Planung“ stehen {planned}."
  en: "For everyone to meet everyone once, you need {needed} rounds. “Setup” has {planned}."
desk.rounds.rematch: {de: Wiederholung, en: Rematch}
desk.rounds.against: {de: "gegen {opponent}", en: "against {opponent}"}
desk.rounds.opponent: {de: Gegner, en: Opponent}
desk.rounds.show: {de: Aushängen und austeilen, en: Show and hand out}
desk.rounds.change: {de: Paarungen ändern, en: Change the pairings}
desk.pairing.not_checked_in:
  de: "Diese Spieler sind noch nicht als anwesend abgehakt. Wer einen Haken hat, spielt mit."
  en: These players have not been checked in yet. Whoever has a tick will play.
desk.pairing.were_absent:
  de: "Diese Spieler sind zur letzten Runde nicht erschienen. Setze einen Haken, wenn sie wieder mitspielen."
  en: These players did not appear for the last round. Tick those who will play again.
desk.pairing.unpair_hint:
  de: "Die Ergebnisse von Runde {round} werden dabei gelöscht."
  en: "This deletes the results of round {round}."
desk.pairing.swap_one: {de: Dieser Spieler, en: This player}
desk.pairing.swap_other: {de: tauscht den Platz mit, en: changes places with}
desk.pairing.no_game: {de: ohne Spiel, en: no game}
desk.pairing.choose_two: {de: Wähle zwei verschiedene Spieler., en: Choose two different players.}
desk.pairing.loses_result:
  de: Ein schon eingetragenes Ergebnis wird dabei gelöscht.
  en: This deletes a result that has been entered.
desk.slip.game: {de: Spielverlauf, en: The game}
desk.slip.winner: {de: Sieger (bei Unentschieden beide ankreuzen), en: Winner (tick both for a draw)}
desk.slip.signature: {de: "Unterschrift {name}", en: "Signature of {name}"}

# Results.
desk.result.title: {de: Ergebnis, en: Result}
desk.result.enter: {de: Eintragen, en: Enter}
desk.result.check: {de: Bitte prüfen, en: Please check}
desk.result.draw: {de: Unentschieden, en: Draw}
desk.result.by_points: {de: Wer mehr Punkte hat, en: Whoever has more points}
desk.result.more: {de: "Aufgabe, Nichterscheinen, Strafe, Tisch", en: "Concession, no-show, penalty, table"}
desk.result.played: {de: gespielt, en: played}
desk.result.penalty: {de: "Strafe (Abzug: {label})", en: "Penalty (taken off: {label})"}
desk.result.card: {de: "Karte, nach der gewertet wird", en: Card that scores the game}
desk.result.missing:
  de: "Es fehlt noch „{label}“ für {name}. Trage 0 ein, wenn es nichts gab."
  en: "“{label}” is still missing for {name}. Enter 0 if there was nothing."
desk.result.nothing: {de: Es ist noch nichts eingetragen., en: Nothing has been entered yet.}
desk.result.not_saved: {de: Das Ergebnis wurde nicht gespeichert., en: The result was not saved.}
desk.result.bad_penalty: {de: Gib die Strafe als Zahl ohne Minus an., en: Give the penalty as a number without a minus.}
desk.result.unusual:
  de: "{heading} {value}: Mehr als {most} ist ungewöhnlich. Stimmt die Zahl?"
  en: "{heading} {value}: more than {most} is unusual. Is the number right?"
desk.result.changed_elsewhere:
  de: "In einem anderen Fenster wurde für dieses Spiel inzwischen {score} eingetragen. Speichere noch einmal, um das zu ersetzen."
  en: "In another window, {score} has been entered for this game. Save again to replace that."
desk.link.how:
  de: Die Spieler tragen ihr Spiel im Rechner des Szenarios ein und zeigen dir den QR-Code oder schicken dir den Link.
  en: "The players enter their game in the scenario's calculator, and show you the QR code or send you the link."
desk.link.field: {de: Link hier einfügen, en: Paste the link here}
desk.link.camera:
  de: Du kannst den QR-Code auch mit der Kamera-App dieses Geräts öffnen und dann „Ergebnis in mein Turnier übernehmen“ antippen.
  en: "You can also open the QR code with this device's camera app, and then tap “Take this result into my event”."
desk.link.none:
  de: Darin steht kein vollständiger Link zu einem Spiel. Lass ihn dir noch einmal schicken.
  en: This holds no complete link to a game. Have it sent to you again.
desk.link.other_scenario:
  de: "Der Link gehört zu einem Szenario, das in keiner gepaarten Runde gespielt wird."
  en: The link is for a scenario that no paired round is playing.
desk.link.other_edition:
  de: Die Einträge passen nicht zu dieser Ausgabe des Szenarios. Tippe das Ergebnis selbst ein.
  en: The entries do not fit this edition of the scenario. Type the result yourself.
desk.link.no_event:
  de: "Auf diesem Gerät ist kein Turnier geöffnet. Öffne eines, und rufe den Link dann noch einmal auf."
  en: "No event is open on this device. Open one, and then follow the link again."
desk.link.no_camera:
  de: Die Kamera ist nicht verfügbar. Füge stattdessen den Link ein.
  en: The camera is not available. Paste the link instead.
desk.link.which: {de: "Zu welchem Spiel gehört das?", en: "Which game is this?"}
desk.link.seating: {de: "Tisch {table}: A ist {a}, B ist {b}", en: "Table {table}: A is {a}, B is {b}"}
desk.link.side: {de: "Spieler {letter}", en: "Player {letter}"}
desk.link.no_names:
  de: "Wenn die Spieler ihre Namen im Rechner eintragen, wird das Spiel von selbst gefunden."
  en: "If the players enter their names in the calculator, the game is found automatically."
desk.link.replaces:
  de: "Für dieses Spiel ist schon {score} eingetragen. Das wird ersetzt."
  en: "This game already has the result {score}, which will be replaced."

# Standings.
desk.standings.final: {de: Endstand, en: Final standings}
desk.standings.none:
  de: "Die Rangliste erscheint, sobald die erste Runde gepaart ist."
  en: The standings appear once the first round is paired.
desk.standings.hint:
  de: "Tippe auf einen Namen, um zu sehen, wie der Platz zustande kommt."
  en: Tap a name to see how that rank comes about.
desk.standings.publish_hint:
  de: Die Webseite ist eine einzige Datei mit der Rangliste und allen Ergebnissen. Du kannst sie verschicken oder hochladen.
  en: The web page is a single file with the standings and all results. You can send it or upload it.
desk.standings.not_on_t3:
  de: "In der Datei für T3 fehlen, weil dort nicht angemeldet: {names}."
  en: "Left out of the file for T3, as they did not sign up there: {names}."
desk.standings.how: {de: So entsteht die Rangliste, en: How players are ranked}
desk.standings.shared:
  de: "Jedes Kriterium zählt nur bei Gleichstand in allen früheren. Wer in allen gleichauf liegt, teilt sich den Platz."
  en: Each criterion only counts where players are level in all earlier ones. Those who are level in all of them share a rank.
desk.standings.game: {de: Spiel, en: Game}
desk.standings.ahead:
  de: "{ahead} liegt vor {behind}. {label}: {more} zu {less}."
  en: "{ahead} is ahead of {behind}. {label}: {more} to {less}."
desk.standings.ahead_by_tie_break:
  de: "{ahead} und {behind} liegen zunächst gleichauf. Für {ahead} entscheidet „{label}“ mit {more} zu {less}."
  en: "{ahead} and {behind} are level at first. “{label}” decides for {ahead}, by {more} to {less}."
desk.standings.level:
  de: "{ahead} und {behind} liegen in allem gleichauf und teilen sich den Platz."
  en: "{ahead} and {behind} are level in everything, and share the rank."
desk.standings.disqualified:
  de: "{behind} ist disqualifiziert und steht deshalb hinter {ahead}."
  en: "{behind} is disqualified, and so ranks behind {ahead}."

# Files.
desk.file.opened: {de: Turnier geöffnet, en: Event opened}
desk.file.opened_as_copy:
  de: Als weiteres Turnier geöffnet. Der andere Stand auf diesem Gerät bleibt erhalten.
  en: Opened as a further event. The other state on this device is kept.
desk.file.no_event:
  de: "Das ist keine Turnierdatei. Eine Anmeldeliste öffnest du in einem Turnier unter „Spieler“, eine Ergebnistabelle unter „Planung“."
  en: "This is no event file. Within an event, open a sign-up list under “Players”, and a results sheet under “Setup”."
desk.file.damaged:
  de: Die Datei ist beschädigt oder unvollständig. Es wurde nichts geändert. Versuche es mit einer anderen Kopie.
  en: The file is damaged or incomplete. Nothing was changed. Try another copy.
desk.file.newer:
  de: Die Datei stammt von einer neueren Fassung dieser Seite. Lade die Seite mit Netz neu.
  en: The file comes from a newer version of this page. Reload the page while you are online.
desk.file.too_large: {de: Die Datei ist zu groß., en: The file is too large.}
desk.file.no_spreadsheet:
  de: Die Datei ist nicht lesbar. Speichere sie als CSV oder als Excel-Arbeitsmappe (.xlsx) ohne Passwort.
  en: "The file cannot be read. Save it as CSV or as an Excel workbook (.xlsx), without a password."
desk.file.no_players:
  de: "Darin steht keine Spielerliste. Schreibe einen Namen in jede Zeile, oder gib der Spalte die Überschrift „Name“."
  en: "This holds no list of players. Write one name on each line, or head the column “Name”."
desk.sheet.hint:
  de: Die Ergebnistabelle hat ein Spiel je Zeile und lässt sich in Excel oder LibreOffice bearbeiten. Beim Einlesen ersetzt sie alle Spiele des Turniers.
  en: "The results sheet has one game in each row, and can be edited in Excel or LibreOffice. Reading one replaces all games of the event."
desk.sheet.refused:
  de: "Es wurde nichts geändert. Berichtige diese Stellen, und lies die Datei noch einmal ein."
  en: "Nothing was changed. Correct these places, and read the file again."
desk.sheet.found:
  de: "Spiele in der Tabelle: {count}. Sie ersetzen alle Spiele des Turniers."
  en: "Games in the sheet: {count}. They replace all games of the event."
desk.sheet.new_players: {de: "Neue Spieler: {names}.", en: "New players: {names}."}
desk.sheet.more_rounds:
  de: "Die Tabelle hat mehr Runden als geplant. Das Turnier wird auf {count} Runden verlängert."
  en: "The sheet has more rounds than were planned. The event will be extended to {count} rounds."
desk.sheet.no_header:
  de: "Keine Zeile enthält die Überschriften. Sie lauten: {headings}"
  en: "No row holds the headings. They are: {headings}"
desk.sheet.no_games: {de: Die Tabelle enthält keine Spiele., en: The sheet holds no games.}
desk.sheet.missing_column:
  de: "Die Spalte „{heading}“ fehlt oder kommt doppelt vor."
  en: "The column “{heading}” is missing, or is there twice."
desk.sheet.missing_round:
  de: "Runde {round} fehlt, obwohl es eine spätere gibt."
  en: "Round {round} is missing, although there is a later one."
desk.sheet.bad_quotes:
  de: "Zeile {row}: Ein Anführungszeichen wird geöffnet, aber nicht geschlossen."
  en: "Row {row}: a quotation mark is opened, and not closed."
desk.sheet.too_many_cells:
  de: "Zeile {row} hat mehr Zellen als Überschriften."
  en: "Row {row} has more cells than headings."
desk.sheet.bad_round:
  de: "Zeile {row}: Die Runde muss eine Zahl von 1 bis {most} sein."
  en: "Row {row}: the round has to be a number from 1 to {most}."
desk.sheet.in_row: {de: "Zeile {row}: {problem}", en: "Row {row}: {problem}"}
desk.sheet.half_filled:
  de: "Zeile {row}: Das Ergebnis ist unvollständig. Trage 0 ein, wo es nichts gab."
  en: "Row {row}: the result is incomplete. Enter 0 where there was nothing."
desk.sheet.no_opponent:
  de: "Zeile {row} hat ein Ergebnis, aber keinen Gegner."
  en: "Row {row} has a result, but no opponent."
desk.sheet.bad_winner:
  de: "Zeile {row}: Der Sieger ist keiner der beiden Spieler."
  en: "Row {row}: the winner is neither of the two players."
desk.sheet.player_twice:
  de: "Zeile {row}: {name} spielt in Runde {round} schon."
  en: "Row {row}: {name} is already playing in round {round}."
desk.sheet.absent:
  de: "Zeile {row}: {name} hat keinen Gegner und das Ergebnis 0 und zählt als nicht erschienen."
  en: "Row {row}: {name} has no opponent and a result of 0, and counts as a no-show."
desk.sheet.row_left_out: {de: "Zeile {row} wurde ausgelassen.", en: "Row {row} was left out."}
desk.sheet.cell_left_out:
  de: "Zeile {row}: „{cell}“ wurde nicht verstanden und ausgelassen."
  en: "Row {row}: “{cell}” was not understood, and was left out."
desk.sheet.column_left_out:
  de: "Die Spalte „{heading}“ wird nicht gezählt."
  en: "The column “{heading}” is not counted."
desk.sheet.tab_left_out: {de: "Das Tabellenblatt „{name}“ wurde ausgelassen.", en: "The tab “{name}” was left out."}
desk.sheet.first_column_only:
  de: Nur die erste Spalte wurde gelesen. Mit Überschriften wie „Name“ und „Verein“ werden weitere erkannt.
  en: "Only the first column was read. With headings such as “Name” and “Club”, further ones are recognised."
