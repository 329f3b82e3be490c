# The calculators and the draw.
calculator.needs_script:
  de: Der Rechner braucht JavaScript. Die Tabellen auf dieser Seite führen zum selben Ergebnis.
  en: The calculator needs JavaScript. The tables on this page lead to the same result.
form.prompt: {de: "Trag unten die Werte ein.", en: Enter the values below.}
form.less: {de: "{name}: weniger", en: "{name}: less"}
form.more: {de: "{name}: mehr", en: "{name}: more"}
form.add: {de: "{name} hinzufügen", en: "Add {name}"}
form.remove: {de: Entfernen, en: Remove}
form.remove_named: {de: "Entfernen: {name}", en: "Remove: {name}"}
form.reasons: {de: "(1 von {count})", en: "(1 of {count})"}
form.applies: {de: Trifft zu, en: Applies}
form.no_result:
  de: Für diese Eingaben sehen die Regeln kein Ergebnis vor.
  en: The rules give no result for these entries.
form.details: {de: Weitere Angaben, en: More details}
form.name: {de: Name, en: Name}
form.names: {de: Namen (freiwillig), en: Names (optional)}
refusal.needed:
  de: "{label} ({name}): Diese Angabe fehlt, und das Ergebnis hängt von ihr ab."
  en: "{label} ({name}): This is not entered, and the result depends on it."
remark.wanted:
  de: "{label} ({name}): Diese Angabe fehlt. Das kann einen Bonus ändern, aber nicht den Sieger."
  en: "{label} ({name}): This is not entered. It may change a bonus, but not the winner."
remark.inferred:
  de: "{label} ({name}): Aus den anderen Angaben folgt „{value}“."
  en: "{label} ({name}): “{value}” follows from the other entries."
calculator.needed_mark: {de: Bitte nicht auslassen., en: Please do not skip.}
calculator.nothing_scored: {de: Ohne Einträge werten, en: Score with nothing entered}
calculator.met: {de: Alle geprüften Bedingungen sind erfüllt., en: All the checked conditions are met.}
calculator.results: {de: Ergebnis, en: Result}
calculator.working: {de: Rechenweg, en: Working}
calculator.reset: {de: Zurücksetzen, en: Reset}

draw.needs_script:
  de: Das Ziehen braucht JavaScript. Würfelt stattdessen je Art eine der Karten unten aus.
  en: Drawing needs JavaScript. Roll for one of the cards below of each kind instead.
draw.all: {de: Je eine Karte ziehen, en: Draw one of each}
draw.again: {de: Neu ziehen, en: Redraw}
draw.score: {de: Spiel werten, en: Score the game}
draw.print: {de: Drucken, en: Print}
