# Editions, their changes, and the answer to "Is my card current?".
editions.dated: {de: "Ausgabe {edition} vom {date}", en: "Edition {edition} of {date}"}
editions.changes: {de: Was sich geändert hat, en: What has changed}
editions.changes_in: {de: "Änderungen in Ausgabe {edition}", en: "Changes in edition {edition}"}
editions.compared:
  de: Diese Seite vergleicht Ausgabe {new} mit Ausgabe {old}.
  en: This page compares edition {new} with edition {old}.
editions.first:
  de: Zu Ausgabe {edition} ist keine frühere Ausgabe aufbewahrt.
  en: No edition before edition {edition} has been kept.
editions.earlier: {de: Frühere Ausgaben, en: Earlier editions}
editions.reason: {de: Grund, en: Reason}
editions.technical: {de: Änderungen am Rechner, en: Changes to the calculator}
editions.key: {de: "So sind die Änderungen markiert:", en: "The changes are marked like this:"}
editions.key_gone: {de: alter Wortlaut, en: old wording}
editions.key_come: {de: neuer Wortlaut, en: new wording}
editions.read_in: {de: "In Ausgabe {edition} lesen", en: "Read it in edition {edition}"}
editions.old:
  de: Du liest die alte Ausgabe {edition}. Heute gilt Ausgabe {today}.
  en: You are reading the old edition {edition}. The current one is edition {today}.
editions.kept:
  de: Du liest die aufbewahrte Ausgabe {edition}. Sie bleibt so, auch wenn sie einmal alt ist.
  en: You are reading the kept edition {edition}. It stays as it is, even once it is old.
editions.to_today: {de: Diese Stelle in der aktuellen Ausgabe, en: This place in the current edition}
editions.moved: {de: "Was dieser Link meint, steht jetzt hier:", en: "What this link refers to is now here:"}
editions.moved_title: {de: Diese Seite gibt es nicht mehr, en: This page no longer exists}
editions.removed:
  de: Was dieser Link meint, steht in Ausgabe {edition} nicht mehr.
  en: What this link refers to is no longer in edition {edition}.
editions.near: {de: "„{title}“ in der aktuellen Ausgabe lesen", en: "Read “{title}” in the current edition"}
editions.mark.added: {de: neu, en: new}
editions.mark.changed: {de: geändert, en: changed}
editions.mark.old: {de: alt, en: old}
editions.mark.removed: {de: entfällt, en: removed}
editions.mark.added_in: {de: "neu in {edition}", en: "new in {edition}"}
editions.mark.changed_in: {de: "geändert in {edition}", en: "changed in {edition}"}
editions.marks_in_print:
  de: Was sich seit Ausgabe {edition} geändert hat, trägt den Vermerk „geändert“ oder „neu“.
  en: Whatever differs from edition {edition} carries the mark “changed” or “new”.
editions.card.question: {de: "Ist meine Karte aktuell?", en: "Is my card current?"}
editions.card.how:
  de: Am Fuß der Karte steht ihr „Stand“ aus sechs Zeichen. Tippe ihn in die Suche, oder scanne den QR-Code, wenn die Karte einen hat.
  en: Type the six-character stamp at the foot of the card into the search, or scan its QR code if it has one.
editions.card.current:
  de: Deine Karte „{title}“ ist aktuell. Sie entspricht Ausgabe {edition}.
  en: Your card “{title}” is current. It matches edition {edition}.
editions.card.outdated:
  de: Deine Karte „{title}“ ist veraltet. Sie stammt aus Ausgabe {edition}.
  en: Your card “{title}” is out of date. It is from edition {edition}.
editions.card.withdrawn:
  de: Deine Karte stammt aus Ausgabe {edition} und gehört nicht mehr zum Spiel.
  en: Your card is from edition {edition} and is no longer part of the game.
editions.card.unknown:
  de: Deine Karte trägt einen Stand, den diese Seite nicht kennt. Vergleiche die Karte mit den Regeln unten.
  en: Your card has a stamp that this page does not know. Compare the card with the rules below.
editions.card.wording: {de: Alter und neuer Wortlaut, en: Old and new wording}
editions.card.read: {de: Die aktuelle Karte lesen, en: Read the current card}
editions.card.none:
  de: Alle Karten aus Ausgabe {edition} gelten weiter.
  en: All cards from edition {edition} are still current.
