# The interface's own words. Languages that are not here fall back to English; see `wording` in library.yaml.
decimal_mark: {de: ",", en: "."}
die_letter: {de: W, en: D}
"yes": {de: ja, en: "yes"}
"no": {de: nein, en: "no"}
and: {de: "{first} und {last}", en: "{first} and {last}"}
otherwise: {de: sonst, en: otherwise}
player: {de: "Spieler {letter}", en: "Player {letter}"}
round: {de: "Runde {number}", en: "Round {number}"}
entry: {de: "Nr. {number}", en: "no. {number}"}
unit.cm: {de: "{amount} cm", en: "{amount} cm"}
unit.mm: {de: "{amount} mm", en: "{amount} mm"}
unit.in: {de: "{amount} Zoll", en: "{amount}″"}
untranslated: {de: nicht übersetzt, en: not translated}

setup: {de: Aufbau, en: Set-up}
special_rules: {de: Sonderregeln, en: Special rules}
objective: {de: Ziel, en: Objective}
scoring: {de: Wertung, en: Scoring}
examples: {de: Beispiele, en: Worked examples}
glossary: {de: Glossar, en: Glossary}
rulings: {de: Entscheidungen dieser Ausgabe, en: Rulings of this edition}
edition: {de: "Ausgabe {edition}", en: "Edition {edition}"}
unofficial: {de: Inoffizielle Ausgabe, en: Unofficial edition}
editorial_title: {de: Titel der Redaktion, en: Editorial title}
replaces_page: {de: "Ersetzt {rulebook}, S. {page}", en: "Replaces {rulebook}, p. {page}"}
changes_page: {de: "Ändert {rulebook}, S. {page}", en: "Changes {rulebook}, p. {page}"}
rulebook: {de: Regelbuch, en: the rulebook}

aside.note: {de: Hinweis, en: Note}
aside.example: {de: Beispiel, en: Example}
aside.missing: {de: Fehlt in der Quelle, en: Missing from the source}
ruling.mark: {de: Redaktionell, en: Editorial}
ruling.source: {de: Quelle, en: Source}
ruling.decision: {de: Diese Ausgabe, en: This edition}
ruling.reason: {de: Grund, en: Why}
example.published: {de: Beispiel der Quelle, en: From the source}
example.editorial: {de: Beispiel dieser Ausgabe, en: This edition's example}
example.given: {de: "Angenommen, es steht so:", en: "Suppose things stand like this:"}
example.steps: {de: "Dann wird so gerechnet:", en: "Then work it out step by step:"}
example.comes_to: {de: "{player} kommt auf {reckoning}.", en: "{player} gets {reckoning}."}
example.for_player: {de: "Bei {player}: {reckoning}.", en: "For {player}: {reckoning}."}
example.entry_value: {de: "{reckoning} ({label})", en: "{reckoning} ({label})"}
example.player: {de: Spieler, en: Player}
example.number: {de: Nr., en: No.}
example.round: {de: Runde, en: Round}
example.refused: {de: "Die Regeln schließen das aus: {reason}", en: "The rules exclude this: {reason}"}

score.each: {de: "je {amount}", en: "{amount} each"}
score.in_full: {de: voller Wert, en: full value}
score.varies: {de: variabel, en: varies}
score.at_most: {de: "höchstens {amount}", en: "at most {amount}"}
score.at_least: {de: "mindestens {amount}", en: "at least {amount}"}
score.first: {de: Es gilt der erste zutreffende Fall., en: The first case that fits applies.}

working.row: {de: "{keys} liegt in Zeile {row}", en: "{keys} is in row {row}"}
working.exact_row: {de: "Zeile {row}", en: "row {row}"}
working.floor: {de: "{of}, abgerundet", en: "{of}, rounded down"}
working.ceil: {de: "{of}, aufgerundet", en: "{of}, rounded up"}
working.round: {de: "{of}, gerundet", en: "{of}, rounded"}
working.gap: {de: "der Abstand zwischen {of}", en: "the gap between {of}"}
working.min: {de: "der kleinste Wert von {of}", en: "the lowest of {of}"}
working.max: {de: "der größte Wert von {of}", en: "the highest of {of}"}
working.min_of_two: {de: "der kleinere Wert von {of}", en: "the lower of {of}"}
working.max_of_two: {de: "der größere Wert von {of}", en: "the higher of {of}"}
working.equals: {de: "{of} = {value}", en: "{of} = {value}"}
working.is: {de: "{of} ist {value}", en: "{of} is {value}"}
working.then_is: {de: "{of}, ergibt {value}", en: "{of}, is {value}"}
working.row_gives: {de: "{of} ergibt {value}", en: "{of} gives {value}"}
working.which_gives: {de: "{of}, das ergibt {value}", en: "{of}, which gives {value}"}
working.at_most: {de: "{of}, gedeckelt auf {value}", en: "{of}, capped at {value}"}
working.at_least: {de: "{of}, angehoben auf {value}", en: "{of}, raised to {value}"}

told.nothing: {de: Nichts ist eingetragen., en: Nothing is entered.}
told.share: {de: "{value} bei {player}", en: "{value} for {player}"}
told.by_one: {de: "{label}: nur bei {player}.", en: "{label}: only for {player}."}
told.by_both: {de: "{label}: bei beiden.", en: "{label}: for both."}
told.by_neither: {de: "{label}: bei keinem.", en: "{label}: for neither."}
told.by_round: {de: "{label}, Runde für Runde", en: "{label}, round by round"}
told.in_rounds: {de: "in Runde {rounds}", en: "in round {rounds}"}
told.in_several_rounds: {de: "in den Runden {rounds}", en: "in rounds {rounds}"}
told.never: {de: nie, en: never}
told.result: {de: "Ergebnis: {facts}.", en: "Result: {facts}."}
told.win: {de: "{player} gewinnt {score} ({label}).", en: "{player} wins {score} ({label})."}
told.draw: {de: "Unentschieden, {score} ({label}).", en: "A draw, {score} ({label})."}
told.win_without_score: {de: "{player} gewinnt ({label}: {score}).", en: "{player} wins ({label}: {score})."}
told.draw_without_score: {de: "Unentschieden ({label}: {score}).", en: "A draw ({label}: {score})."}
told.open_without_score:
  de: "Endet das Spiel so, ist es unentschieden ({label}: {score})."
  en: "If the game ends like this, it is a draw ({label}: {score})."
told.only: {de: "{label}: {player}.", en: "{label}: {player}."}
told.neither: {de: "{label}: keine Seite vorn.", en: "{label}: neither side ahead."}
told.open:
  de: "Es steht {score} ({label}). Endet das Spiel so, ist es unentschieden."
  en: "It stands at {score} ({label}). If the game ends like this, it is a draw."

refusal.unknown_input:
  de: "Die Eingabe {name} gibt es nicht. Möglich sind: {known}."
  en: "There is no input {name}. Possible are: {known}."
refusal.misspelt_input:
  de: "Die Eingabe {name} gibt es nicht. Ist {nearest} gemeint?"
  en: "There is no input {name}. Did you mean {nearest}?"
refusal.not_a_record:
  de: "{name} braucht Eingaben mit Namen und Wert."
  en: "{name} needs inputs, each with a name and a value."
refusal.not_a_number:
  de: "{label} ({name}): „{value}“ ist keine Zahl."
  en: "{label} ({name}): “{value}” is not a number."
refusal.ambiguous_number:
  de: "{label} ({name}): {value} ist mehrdeutig. Lass das Tausenderzeichen weg oder hänge an die Nachkommastellen eine 0."
  en: "{label} ({name}): {value} is ambiguous. Leave out the thousands mark, or add a 0 to the decimals."
refusal.number_too_large:
  de: "{label} ({name}): {value} hat zu viele Stellen."
  en: "{label} ({name}): {value} has too many digits."
refusal.not_whole:
  de: "{label} ({name}): {value} ist keine ganze Zahl."
  en: "{label} ({name}): {value} is not a whole number."
refusal.out_of_range:
  de: "{label} ({name}): {value} ist nicht möglich, erlaubt ist {range}."
  en: "{label} ({name}): {value} is not possible; allowed is {range}."
refusal.off_step:
  de: "{label} ({name}): {value} ist nicht möglich, erlaubt ist {range} in Schritten von {step}."
  en: "{label} ({name}): {value} is not possible; allowed is {range} in steps of {step}."
refusal.not_an_answer:
  de: "{label} ({name}): „{value}“ ist weder ja noch nein."
  en: "{label} ({name}): “{value}” is neither yes nor no."
refusal.not_a_choice:
  de: "{label} ({name}): „{value}“ steht nicht zur Wahl. Möglich sind: {choices}."
  en: "{label} ({name}): “{value}” is not on offer. Possible are: {choices}."
refusal.not_a_text:
  de: "{label} ({name}) muss ein kurzer Text sein."
  en: "{label} ({name}) must be a short text."
refusal.too_many_entries:
  de: "{name} darf höchstens {most} Einträge haben."
  en: "{name} may have at most {most} entries."
refusal.uneven_rounds:
  de: "Die Eingaben haben verschieden viele Runden ({counts})."
  en: "The inputs have different numbers of rounds ({counts})."
refusal.after_the_end:
  de: "Das Spiel war nach Runde {last} zu Ende; eine Runde {next} gibt es nicht."
  en: "The game ended after round {last}; there is no round {next}."
