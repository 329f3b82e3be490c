army.sheet: {de: Armeeblatt, en: Army sheet}
army.player: {de: Spieler, en: Player}
army.name: {de: Name der Armee, en: Army name}
army.legal: {de: Die Liste ist gültig., en: The list is legal.}
army.illegal: {de: Die Liste ist ungültig., en: The list is illegal.}
army.illegal_mark: {de: UNGÜLTIG, en: ILLEGAL}
army.rule: {de: "Regel {rule}", en: "Rule {rule}"}
army.also_in: {de: "Weitere Zeilen: {lines}", en: "Further lines: {lines}"}
army.details: {de: "Wo es zutrifft, beim Eintrag vermerken: {details}.", en: "Where it applies, note with the entry: {details}."}
army.checked_by: {de: Geprüft von, en: Checked by}
army.written: {de: "Armeeblatt: {file}", en: "Army sheet: {file}"}
army.intro:
  de: Deine Liste wird beim Tippen geprüft und bleibt auf diesem Gerät gespeichert.
  en: Your list is checked as you type, and stays saved on this device.
army.open: {de: Armeeliste prüfen und drucken, en: Check and print an army list}
army.print: {de: Armeeblatt drucken, en: Print the army sheet}
army.rules: {de: Regeln und Beispiele zur Liste, en: Rules and examples for the list}
