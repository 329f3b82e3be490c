# What `regelwerk diff` says.
diff.nothing: {de: Für Spieler ändert sich nichts., en: Nothing changes for players.}
diff.added: {de: "{heading}: neu", en: "{heading}: new"}
diff.removed: {de: "{heading}: entfällt", en: "{heading}: removed"}
diff.text_added: {de: "Neu: {text}", en: "New: {text}"}
diff.text_removed: {de: "Entfällt: {text}", en: "Removed: {text}"}
diff.renumbered: {de: Neue Nummern, en: New numbers}
diff.figure: {de: "Zahl {name}: {old} → {new}", en: "Figure {name}: {old} → {new}"}
diff.table: {de: "Tabelle „{title}“", en: "Table “{title}”"}
diff.input: {de: "Eingabe „{label}“", en: "Input “{label}”"}
diff.step: {de: "Schritt „{label}“", en: "Step “{label}”"}
diff.requirement: {de: "Bedingung „{label}“", en: "Requirement “{label}”"}
diff.winner: {de: Sieger, en: Winner}
diff.ends_when: {de: Spielende, en: End of the game}
diff.examples: {de: Die Beispiele haben sich geändert., en: The worked examples have changed.}
diff.map: {de: "Spielfeld: {change}", en: "Map: {change}"}
diff.map_added: {de: Der Plan des Spielfelds ist neu., en: The map is new.}
diff.map_removed: {de: Der Plan des Spielfelds entfällt., en: The map is removed.}
diff.deployment: {de: Aufstellung, en: Deployment}
diff.game: {de: "Dieses Spiel endet jetzt anders:", en: "This game now ends differently:"}
diff.before: {de: "Vorher: {result}", en: "Before: {result}"}
diff.now: {de: "Jetzt: {result}", en: "Now: {result}"}
diff.impossible: {de: "unmöglich: {reason}", en: "impossible: {reason}"}
diff.no_result: {de: Die Regeln geben kein Ergebnis., en: The rules give no result.}
diff.no_game:
  de: Keines von {count} durchgerechneten Spielen endet anders.
  en: None of the {count} games tried ends differently.
diff.translations: {de: Zurückgebliebene Übersetzungen, en: Translations left behind}
diff.left_behind: {de: "{place}: {language} ist unverändert: {text}", en: "{place}: {language} is unchanged: {text}"}
diff.untranslated: {de: "{place}: {language} fehlt: {text}", en: "{place}: {language} is missing: {text}"}
diff.reprint: {de: Neu zu drucken, en: Cards to reprint}
diff.discard: {de: Auszusortieren, en: Cards to discard}
diff.stamp: {de: "Stempel {old} → {new}", en: "stamp {old} → {new}"}
diff.new_card: {de: neu, en: new}
diff.kind.book: {de: Buch, en: Book}
diff.kind.rule: {de: Regel, en: Rule}
diff.kind.scenario: {de: Szenario, en: Scenario}
diff.kind.deck: {de: Kartensatz, en: Deck}
diff.kind.kind: {de: Kartenart, en: Kind of card}
diff.kind.card: {de: Karte, en: Card}
diff.kind.term: {de: Begriff, en: Term}
diff.kind.calculation: {de: Berechnung, en: Calculation}
diff.kind.tournament: {de: Turnierwertung, en: Tournament ranking}
diff.fact.edition: {de: Ausgabe, en: Edition}
diff.fact.table: {de: Tisch, en: Table}
diff.fact.length: {de: "Länge {name}", en: "Length {name}"}
diff.fact.synonyms: {de: Andere Namen, en: Other names}
diff.fact.replaces: {de: Ersetzt Seite, en: Replaces page}
diff.fact.changes: {de: Ändert Seite, en: Changes page}
diff.other_inputs:
  de: Die Eingaben heißen anders, darum wurden keine Spiele verglichen.
  en: The inputs have other names, so no games were compared.
diff.fact.order: {de: Rangfolge, en: Ranked by}
diff.fact.tie_breaks: {de: Berechnung der Rangfolge, en: How the ranking is worked out}
diff.fact.concession: {de: Aufgabe, en: Concession}
diff.fact.no_show: {de: Nichterscheinen, en: No-show}
diff.fact.disqualification: {de: Disqualifikation, en: Disqualification}
diff.fact.extra_points: {de: Zusatzpunkte, en: Extra points}
diff.fact.bye: {de: Freilos, en: Bye}
diff.fact.variants: {de: Varianten, en: Variants}
