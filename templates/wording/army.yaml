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
  de: Deine Listen werden beim Tippen geprüft und bleiben auf diesem Gerät gespeichert.
  en: Your lists are checked as you type, and stay saved on this device.
army.open: {de: Armeeliste prüfen und drucken, en: Check and print an army list}
army.print: {de: Armeeblatt drucken, en: Print the army sheet}
army.rules: {de: Regeln und Beispiele zur Liste, en: Rules and examples for the list}
army.faulty_entry: {de: Fehler in diesem Eintrag, en: Fault in this entry}
army.only_named:
  de: "Zählt „{name}“ wirklich als {choice}? Bisher steht hier nur der Name. Prüfe die anderen Felder."
  en: "Does “{name}” really count as {choice}? So far only its name is entered. Check the other fields."
army.legal_if:
  de: "Gültig, falls „{name}“ als {choice} zählt. Stimmt das?"
  en: "Legal if “{name}” counts as {choice}. Is that right?"

# Several lists, and their files.
army.lists: {de: Meine Listen, en: My lists}
army.new: {de: Neue Liste, en: New list}
army.unnamed: {de: Liste ohne Namen, en: Unnamed list}
army.short_legal: {de: gültig, en: legal}
army.short_illegal: {de: ungültig, en: illegal}
army.keep: {de: Zu meinen Listen hinzufügen, en: Add to my lists}
army.copy: {de: Kopie anlegen, en: Make a copy}
army.copy_of: {de: "{name} (Kopie)", en: "{name} (copy)"}
army.delete: {de: Löschen, en: Delete}
army.bring_back: {de: Zurückholen, en: Bring back}
army.save_file: {de: Als Datei speichern, en: Save as a file}
army.open_files: {de: Dateien öffnen, en: Open files}
army.may_be_deleted:
  de: >-
    Dieser Browser darf gespeicherte Listen von sich aus löschen, Safari schon nach einer Woche ohne Besuch.
    Speichere jede Liste, die du behalten willst, als Datei.
  en: >-
    This browser may delete saved lists by itself, and Safari does so after a week without a visit.
    Save each list that you want to keep as a file.
army.file.opened: {de: "Geöffnete Listen: {count}.", en: "Lists opened: {count}."}
army.file.other_book:
  de: "{file} wurde für das Buch „{book}“ geschrieben. Hier gelten die Grenzen dieses Buchs."
  en: "{file} was written for the book “{book}”. Here, the limits of this book apply."
army.file.refused: {de: "{file} wurde nicht geöffnet.", en: "{file} was not opened."}
army.file.no_list:
  de: Die Datei ist keine Armeeliste. Wähle eine, die mit „Als Datei speichern“ angelegt wurde.
  en: The file is not an army list. Choose one that was made with “Save as a file”.
army.file.too_large: {de: Die Datei ist zu groß für eine Armeeliste., en: The file is too large for an army list.}
army.file.unreadable:
  de: "Zeile {line} ist nicht lesbar. Falls die Datei eine Armeeliste ist, prüfe dort Einrückung, Klammern und Anführungszeichen."
  en: "Line {line} cannot be read. If the file is an army list, check the indentation, brackets and quotes there."
army.file.twice:
  de: "In Zeile {line} steht „{word}“ zum zweiten Mal. Entferne eines von beiden."
  en: "Line {line} has “{word}” for the second time. Remove one of the two."
army.file.unknown_key:
  de: "„{word}“ in Zeile {line} gibt es in dieser Armeeliste nicht. Prüfe die Schreibweise und das Buch."
  en: "This army list has nothing called “{word}”, as in line {line}. Check the spelling and the book."
army.file.bad_value:
  de: "Der Wert für „{word}“ in Zeile {line} ist nicht möglich. Berichtige oder entferne ihn."
  en: "The value for “{word}” in line {line} is not possible. Correct it or remove it."
